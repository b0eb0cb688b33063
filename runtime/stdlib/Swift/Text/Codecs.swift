public enum UnicodeDecodingResult: Equatable, Sendable {
  case scalarValue(Unicode.Scalar)
  case emptyInput
  case error
}

public protocol UnicodeCodec: _UnicodeEncoding {
  init()
  mutating func decode<I: IteratorProtocol>(_ input: inout I) -> UnicodeDecodingResult where I.Element == CodeUnit
  static func encode(_ input: Unicode.Scalar, into processCodeUnit: (CodeUnit) -> Void)
}

extension UnicodeDecodingResult {
  init(_value: UInt32) {
    self = Unicode.Scalar(_value).map { scalar in UnicodeDecodingResult.scalarValue(scalar) } ?? .error
  }
}

extension Unicode.UTF8: UnicodeCodec {
  public static func encode(_ input: Unicode.Scalar, into processCodeUnit: (UInt8) -> Void) {
    input.utf8.forEach(processCodeUnit)
  }

  public mutating func decode<I: IteratorProtocol>(_ input: inout I) -> UnicodeDecodingResult where I.Element == UInt8 {
    guard let lead = _pending.take() ?? input.next() else { return .emptyInput }
    if lead < 0x80 { return .scalarValue(Unicode.Scalar(lead)) }
    guard lead >= 0xC2, lead <= 0xF4 else { return .error }
    let length = _scalarLength(lead)
    var value = UInt32(lead & 0x7F >> length)
    var lowest: UInt8 = lead == 0xE0 ? 0xA0 : (lead == 0xF0 ? 0x90 : 0x80)
    var highest: UInt8 = lead == 0xED ? 0x9F : (lead == 0xF4 ? 0x8F : 0xBF)
    for _ in 1..<length {
      _pending = input.next()
      guard let byte = _pending, byte >= lowest, byte <= highest else { return .error }
      value = value << 6 | UInt32(byte & 0x3F)
      (_pending, lowest, highest) = (nil, 0x80, 0xBF)
    }
    return UnicodeDecodingResult(_value: value)
  }
}

extension Unicode.UTF16: UnicodeCodec {
  public static func encode(_ input: Unicode.Scalar, into processCodeUnit: (UInt16) -> Void) {
    input.utf16.forEach(processCodeUnit)
  }

  public mutating func decode<I: IteratorProtocol>(_ input: inout I) -> UnicodeDecodingResult
  where I.Element == UInt16 {
    guard let lead = _pending.take() ?? input.next() else { return .emptyInput }
    guard UTF16.isLeadSurrogate(lead) else { return UnicodeDecodingResult(_value: UInt32(lead)) }
    _pending = input.next()
    guard let trail = _pending, UTF16.isTrailSurrogate(trail) else { return .error }
    _pending = nil
    return UnicodeDecodingResult(_value: 0x10000 + (UInt32(lead & 0x3FF) << 10 | UInt32(trail & 0x3FF)))
  }
}

extension Unicode.UTF32: UnicodeCodec {
  public static func encode(_ input: Unicode.Scalar, into processCodeUnit: (UInt32) -> Void) {
    processCodeUnit(input.value)
  }

  public mutating func decode<I: IteratorProtocol>(_ input: inout I) -> UnicodeDecodingResult
  where I.Element == UInt32 {
    guard let unit = input.next() else { return .emptyInput }
    return UnicodeDecodingResult(_value: unit)
  }
}

extension UnicodeCodec {
  static func _decodeEach(_ units: UnsafeBufferPointer<CodeUnit>) -> (text: String, isValid: Bool) {
    var codec = Self()
    var input = units.makeIterator()
    var result = (text: String(), isValid: true)
    while true {
      switch codec.decode(&input) {
      case .scalarValue(let scalar): result.text.append(String(scalar))
      case .emptyInput: return result
      case .error:
        result.text.append("\u{FFFD}")
        result.isValid = false
      }
    }
  }
}

extension Unicode {
  public enum ParseResult<T> {
    case valid(T)
    case emptyInput
    case error(length: Int)
  }

  /// Gives the code units of one scalar at a time.
  public struct _ForwardParser<Codec: UnicodeCodec> {
    /// Keeps count of the units that the codec takes.
    struct Counter<Base: IteratorProtocol>: IteratorProtocol {
      var base: Base
      var count: Int

      mutating func next() -> Base.Element? {
        let unit = base.next()
        if unit != nil { count += 1 }
        return unit
      }
    }

    var _codec = Codec()

    public init() {}

    public mutating func parseScalar<I: IteratorProtocol>(from input: inout I) -> ParseResult<Codec.EncodedScalar>
    where I.Element == Codec.CodeUnit {
      var counter = Counter(base: input, count: _codec._pendingCount)
      defer { input = counter.base }
      switch _codec.decode(&counter) {
      case .scalarValue(let scalar): return .valid(Codec.encode(scalar)!)
      case .emptyInput: return .emptyInput
      case .error: return .error(length: counter.count - _codec._pendingCount)
      }
    }
  }
}

extension UnicodeCodec {
  public typealias EncodedScalar = [CodeUnit]
  public typealias ForwardParser = Unicode._ForwardParser<Self>

  public static var encodedReplacementCharacter: [CodeUnit] { encode("\u{FFFD}")! }
  public static func decode(_ units: [CodeUnit]) -> Unicode.Scalar {
    String(decoding: units, as: Self.self).unicodeScalars.first!
  }

  public static func encode(_ scalar: Unicode.Scalar) -> [CodeUnit]? {
    var units = [CodeUnit]()
    encode(scalar) { units.append($0) }
    return units
  }

  var _pendingCount: Int { (self as? UTF8)?._pending == nil && (self as? UTF16)?._pending == nil ? 0 : 1 }
}

/// Whether the input had a fault.
public func transcode<Input: IteratorProtocol, Source: UnicodeCodec, Target: UnicodeCodec>(
  _ input: Input, from source: Source.Type, to target: Target.Type, stoppingOnError: Bool,
  into processCodeUnit: (Target.CodeUnit) -> Void
) -> Bool where Input.Element == Source.CodeUnit {
  var (input, codec, hadFault) = (input, Source(), false)
  while true {
    switch codec.decode(&input) {
    case .scalarValue(let scalar): Target.encode(scalar, into: processCodeUnit)
    case .emptyInput: return hadFault
    case .error:
      if stoppingOnError { return true }
      hadFault = true
      Target.encode("\u{FFFD}", into: processCodeUnit)
    }
  }
}
