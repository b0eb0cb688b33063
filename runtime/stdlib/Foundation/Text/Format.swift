@_extern(c, "swc_format_word")
func _formatWord(_ out: UnsafeMutablePointer<UInt8>, _ size: Int, _ format: UnsafePointer<UInt8>, _ value: Int) -> Int32
@_extern(c, "swc_format_double")
func _formatDouble(
  _ out: UnsafeMutablePointer<UInt8>, _ size: Int, _ format: UnsafePointer<UInt8>, _ value: Double
) -> Int32

extension String: CVarArg {
  public var _variadicArgument: _VariadicArgument { .text(self) }

  public init(format: String, _ arguments: any CVarArg...) { self.init(format: format, arguments: arguments) }

  public init(format: String, arguments: [any CVarArg]) { self = _Formatter.text(format, arguments) }

  public init(format: String, locale: Locale?, _ arguments: any CVarArg...) {
    self.init(format: format, locale: locale, arguments: arguments)
  }

  public init(format: String, locale: Locale?, arguments: [any CVarArg]) {
    locale?._requireSupport()
    self = _Formatter.text(format, arguments, localizing: locale?._isPOSIX == false ? _groupingDigits : nil)
  }

  public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
    String(format: format, locale: .current, arguments: arguments)
  }
}

extension StringProtocol {
  public func appendingFormat<T: StringProtocol>(_ format: T, _ arguments: any CVarArg...) -> String {
    String(self) + String(format: String(format), arguments: arguments)
  }
}

/// Puts commas into a number's whole part. They take the place of any padding.
func _groupingDigits(_ number: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
  var result = number
  let whole = number.drop { $0 &- 48 >= 10 }.prefix { $0 &- 48 < 10 }.indices
  for place in stride(from: whole.upperBound - 3, to: whole.lowerBound, by: -3) { result.insert(UInt8(ascii: ","), at: place) }
  while result.count > number.count, let space = result.firstIndex(of: 32) { result.remove(at: space) }
  return result
}

extension NSObject: CVarArg {
  public var _variadicArgument: _VariadicArgument { .text(description) }
}

/// Reads a format, and has libc write each conversion.
struct _Formatter {
  let format: [UInt8]
  let arguments: [_VariadicArgument]
  let localize: ((ArraySlice<UInt8>) -> ArraySlice<UInt8>)?
  var position = 0
  var nextWord = 0
  var nextDouble = 0
  var output = [UInt8]()

  static func text(
    _ format: String, _ arguments: [any CVarArg], localizing localize: ((ArraySlice<UInt8>) -> ArraySlice<UInt8>)? = nil
  ) -> String {
    var formatter = _Formatter(
      format: Array(format.utf8), arguments: arguments.map { $0._variadicArgument }, localize: localize)
    return formatter.run()
  }

  mutating func run() -> String {
    while position < format.count {
      position += 1
      if format[position - 1] == UInt8(ascii: "%") { convert() } else { output.append(format[position - 1]) }
    }
    return String(decoding: output, as: UTF8.self)
  }

  mutating func take(anyOf bytes: String) -> [UInt8] {
    let start = position
    while position < format.count, bytes.utf8.contains(format[position]) { position += 1 }
    return Array(format[start..<position])
  }

  // As in a System V va_list, floating arguments queue apart from the rest. An empty queue gives zero.
  mutating func takeDouble() -> Double {
    while arguments.indices.contains(nextDouble) {
      nextDouble += 1
      if case .double(let value) = arguments[nextDouble - 1] { return value }
    }
    return 0
  }

  mutating func takeWordOrText() -> _VariadicArgument {
    while arguments.indices.contains(nextWord) {
      nextWord += 1
      guard case .double = arguments[nextWord - 1] else { return arguments[nextWord - 1] }
    }
    return .word(0)
  }

  mutating func takeWord() -> Int {
    guard case .word(let value) = takeWordOrText() else { return 0 }
    return value
  }

  mutating func convert() {
    let start = position
    let digits = take(anyOf: "0123456789")
    if !take(anyOf: "$").isEmpty, let number = Int(String(decoding: digits, as: UTF8.self)) {
      nextWord = number - 1
      nextDouble = number - 1
    } else {
      position = start
    }
    var conversion = [UInt8(ascii: "%")]
    for byte in take(anyOf: "-+ #0123456789.*") {
      if byte == UInt8(ascii: "*") {
        conversion.append(contentsOf: String(takeWord()).utf8)
      } else {
        conversion.append(byte)
      }
    }
    let size = take(anyOf: "hlqztjL")
    guard position < format.count else { return }
    let kind = format[position]
    position += 1
    let begin = output.count
    if "aAeEfFgG".utf8.contains(kind) {
      let value = takeDouble()
      write(conversion + [kind, 0]) { out, room, text in _formatDouble(out, room, text, value) }
    } else if "diouxXsp".utf8.contains(kind) {
      let value = takeWord()
      write(conversion + size + [kind, 0]) { out, room, text in _formatWord(out, room, text, value) }
    } else if kind | 32 == UInt8(ascii: "c") {
      let unit = takeWord() & (kind == UInt8(ascii: "c") ? 0xFF : 0xFFFF)
      if kind == UInt8(ascii: "c"), unit < 0x80 {
        write(conversion + [kind, 0]) { out, room, text in _formatWord(out, room, text, unit) }
      } else {
        output.append(contentsOf: (Unicode.Scalar(unit) ?? "\u{FFFD}").utf8)
      }
    } else if kind != UInt8(ascii: "@") {
      output.append(kind)
    } else if case .text(let text) = takeWordOrText() {
      output.append(contentsOf: text.utf8)
    }
    if let localize, "diufFgG".utf8.contains(kind) { output[begin...] = localize(output[begin...]) }
  }

  mutating func write(
    _ conversion: [UInt8], with print: (UnsafeMutablePointer<UInt8>, Int, UnsafePointer<UInt8>) -> Int32
  ) {
    var count = 31
    var buffer = [UInt8]()
    while count >= buffer.count {
      buffer = [UInt8](repeating: 0, count: count + 1)
      count = Int(print(&buffer, count + 1, conversion))
    }
    output.append(contentsOf: buffer[0..<max(count, 0)])
  }
}
