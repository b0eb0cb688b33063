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
    self = _Formatter.text(format, arguments, localizing: locale?._isPOSIX == false ? _groupDigits : nil)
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
func _groupDigits(in output: inout [UInt8], from start: Int) {
  let (width, whole) = (output.count, output[start...].drop { $0 &- 48 >= 10 }.prefix { $0 &- 48 < 10 }.indices)
  for place in stride(from: whole.upperBound - 3, to: whole.lowerBound, by: -3) { output.insert(UInt8(ascii: ","), at: place) }
  while output.count > width, let space = output[start...].firstIndex(of: 32) { output.remove(at: space) }
}

extension NSObject: CVarArg {
  public var _variadicArgument: _VariadicArgument { .text(description) }
}

/// Reads a format, and has libc write each conversion.
struct _Formatter {
  /// Changes the number that ends the output.
  typealias Localizer = (_ output: inout [UInt8], _ start: Int) -> Void

  let format: String
  let arguments: [any CVarArg]
  var position = 0
  var nextWord = 0
  var nextDouble = 0
  var output = [UInt8]()

  /// The conversion so far, for libc.
  var conversion = [UInt8]()

  @inline(never)
  static func text(_ format: String, _ arguments: [any CVarArg], localizing localize: Localizer? = nil) -> String {
    var formatter = _Formatter(format: format, arguments: arguments)
    formatter.output.reserveCapacity(format.utf8.count + 64)
    while let byte = formatter.take() {
      if byte == UInt8(ascii: "%") { formatter.convert(localize) } else { formatter.output.append(byte) }
    }
    return String(decoding: formatter.output, as: UTF8.self)
  }

  /// The next byte, unless some are named and it is not among them.
  @inline(never)
  mutating func take(anyOf choices: StaticString = "") -> UInt8? {
    guard position < format.utf8.count, case let byte = format._byte(position),
      choices.utf8CodeUnitCount == 0 || choices.withUTF8Buffer({ $0.contains(byte) })
    else { return nil }
    position += 1
    return byte
  }

  /// As in a System V va_list, floating arguments queue apart from the rest. An empty queue gives zero.
  @inline(never)
  mutating func takeArgument(floating: Bool) -> _VariadicArgument {
    while case let next = floating ? nextDouble : nextWord, arguments.indices.contains(next) {
      if floating { nextDouble += 1 } else { nextWord += 1 }
      let argument = arguments[next]._variadicArgument
      let isDouble = if case .double = argument { true } else { false }
      if isDouble == floating { return argument }
    }
    return floating ? .double(0) : .word(0)
  }

  mutating func takeWord() -> Int {
    guard case .word(let value) = takeArgument(floating: false) else { return 0 }
    return value
  }

  /// Reads the `2$` that names an argument.
  mutating func takePlace() {
    var (start, number) = (position, 0)
    while let digit = take(anyOf: "0123456789") { number = number &* 10 &+ Int(digit - 48) }
    if take(anyOf: "$") == nil { position = start } else { (nextWord, nextDouble) = (number &- 1, number &- 1) }
  }

  mutating func convert(_ localize: Localizer?) {
    takePlace()
    conversion.removeAll(keepingCapacity: true)
    conversion.append(UInt8(ascii: "%"))
    while let byte = take(anyOf: "0123456789.-+ #*") {
      if byte == UInt8(ascii: "*") { conversion += String(takeWord()).utf8 } else { conversion.append(byte) }
    }
    let sizeless = conversion.count
    while let byte = take(anyOf: "lhqztjL") { conversion.append(byte) }
    let start = output.count
    guard let kind = take() else { return }
    switch Unicode.Scalar(kind) {
    case "f", "F", "e", "E", "g", "G", "a", "A":
      conversion.removeLast(conversion.count - sizeless)
      write(kind, takeArgument(floating: true))
    case "d", "i", "u", "o", "x", "X", "s", "p": write(kind, .word(takeWord()))
    case "c", "C":
      let unit = takeWord() & (kind == UInt8(ascii: "c") ? 0xFF : 0xFFFF)
      if unit < 0x80, kind == UInt8(ascii: "c") { return write(kind, .word(unit)) }
      output += String(Unicode.Scalar(unit) ?? "\u{FFFD}").utf8
    case "@": if case .text(let text) = takeArgument(floating: false) { output += text.utf8 }
    default: output.append(kind)
    }
    if let localize, "diufFgG".utf8.contains(kind) { localize(&output, start) }
  }

  @inline(never)
  mutating func write(_ kind: UInt8, _ argument: _VariadicArgument) {
    conversion.append(kind)
    conversion.append(0)
    var (room, count) = (0, 31)
    while count >= room {
      room = count + 1
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: room) { buffer in
        switch argument {
        case .double(let value): count = Int(_formatDouble(buffer.baseAddress!, room, conversion, value))
        case .word(let value): count = Int(_formatWord(buffer.baseAddress!, room, conversion, value))
        case .text: count = 0
        }
        if count < room { output += UnsafeBufferPointer(start: buffer.baseAddress, count: max(count, 0)) }
      }
    }
  }
}
