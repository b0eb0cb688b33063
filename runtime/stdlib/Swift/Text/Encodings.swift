@_extern(c, "swc_is_utf8") func _isValidUTF8(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Bool
@_extern(c, "swc_repair_utf8")
func _repairUTF8(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ out: UnsafeMutablePointer<UInt8>) -> Int
@_extern(c, "strlen") func _terminatedLength(_ bytes: UnsafePointer<UInt8>) -> Int

public protocol _UnicodeEncoding {
  associatedtype CodeUnit: FixedWidthInteger, UnsignedInteger

  /// The text, with U+FFFD for each faulty sequence, and whether there were none.
  static func _decode(_ units: UnsafeBufferPointer<CodeUnit>) -> (text: String, isValid: Bool)
  static func encode(_ scalar: Unicode.Scalar) -> [CodeUnit]?
}

public typealias UTF8 = Unicode.UTF8
public typealias UTF16 = Unicode.UTF16
public typealias UTF32 = Unicode.UTF32

extension Unicode {
  public typealias Encoding = _UnicodeEncoding

  public struct UTF8: _UnicodeEncoding {
    public typealias CodeUnit = UInt8

    /// A unit that ended a faulty sequence, and starts the next.
    var _pending: UInt8?

    public init() {}

    public static func isASCII(_ x: UInt8) -> Bool { x < 0x80 }
    public static func isContinuation(_ byte: UInt8) -> Bool { byte & 0xC0 == 0x80 }
    public static func width(_ x: Unicode.Scalar) -> Int {
      x.value < 0x800 ? (x.isASCII ? 1 : 2) : (x.value < 0x10000 ? 3 : 4)
    }

    public static func _decode(_ units: UnsafeBufferPointer<UInt8>) -> (text: String, isValid: Bool) {
      let bytes = units._elements._immutable
      if _isValidUTF8(bytes, units.count) { return (text: String(_valid: bytes, count: units.count), isValid: true) }
      return (
        text: String(_capacity: units.count * 3, fill: { out in _repairUTF8(bytes, units.count, out) }), isValid: false
      )
    }
  }

  public struct UTF16: _UnicodeEncoding {
    public typealias CodeUnit = UInt16

    /// A unit that ended a faulty sequence, and starts the next.
    var _pending: UInt16?

    public init() {}

    public static func isASCII(_ x: UInt16) -> Bool { x < 0x80 }
    public static func width(_ x: Unicode.Scalar) -> Int { x.value < 0x10000 ? 1 : 2 }
    public static func isSurrogate(_ x: UInt16) -> Bool { x & 0xF800 == 0xD800 }
    public static func isLeadSurrogate(_ x: UInt16) -> Bool { x & 0xFC00 == 0xD800 }
    public static func isTrailSurrogate(_ x: UInt16) -> Bool { x & 0xFC00 == 0xDC00 }
    public static func leadSurrogate(_ x: Unicode.Scalar) -> UInt16 { 0xD800 + UInt16((x.value - 0x10000) &>> 10) }
    public static func trailSurrogate(_ x: Unicode.Scalar) -> UInt16 { 0xDC00 + UInt16(x.value & 0x3FF) }

    public static func _decode(_ units: UnsafeBufferPointer<UInt16>) -> (text: String, isValid: Bool) {
      _decodeEach(units)
    }
  }

  public struct UTF32: _UnicodeEncoding {
    public typealias CodeUnit = UInt32

    public init() {}

    public static func isASCII(_ x: UInt32) -> Bool { x < 0x80 }

    public static func _decode(_ units: UnsafeBufferPointer<UInt32>) -> (text: String, isValid: Bool) {
      _decodeEach(units)
    }
  }

  public enum ASCII: _UnicodeEncoding {
    public typealias CodeUnit = UInt8

    public static func isASCII(_ x: UInt8) -> Bool { x < 0x80 }
    public static func encode(_ scalar: Unicode.Scalar) -> [UInt8]? { scalar.isASCII ? [UInt8(ascii: scalar)] : nil }

    public static func _decode(_ units: UnsafeBufferPointer<UInt8>) -> (text: String, isValid: Bool) {
      String._decode(units.map { (byte: UInt8) -> UInt32 in byte < 0x80 ? UInt32(byte) : UInt32.max }, as: UTF32.self)
    }
  }
}

extension String {
  static func _decode<S: Sequence, Encoding: _UnicodeEncoding>(
    _ units: S, as encoding: Encoding.Type
  ) -> (text: String, isValid: Bool) where S.Element == Encoding.CodeUnit {
    if let result = units.withContiguousStorageIfAvailable({ buffer in Encoding._decode(buffer) }) { return result }
    return units._copyToArray().withUnsafeBufferPointer { buffer in Encoding._decode(buffer) }
  }

  public init?<S: Sequence, Encoding: _UnicodeEncoding>(validating codeUnits: S, as encoding: Encoding.Type)
  where S.Element == Encoding.CodeUnit {
    let result = String._decode(codeUnits, as: Encoding.self)
    guard result.isValid else { return nil }
    self = result.text
  }

  public init?<S: Sequence, Encoding: _UnicodeEncoding>(validating codeUnits: S, as encoding: Encoding.Type)
  where S.Element == Int8, Encoding.CodeUnit == UInt8 {
    self.init(validating: codeUnits.map { unit in UInt8(bitPattern: unit) }, as: encoding)
  }

  @inline(never)
  static func _decode(terminated bytes: UnsafePointer<UInt8>) -> (text: String, isValid: Bool) {
    UTF8._decode(UnsafeBufferPointer<UInt8>(start: bytes, count: _terminatedLength(bytes)))
  }

  public init?(validatingUTF8 cString: UnsafePointer<CChar>) { self.init(validatingCString: cString) }

  public init?(validatingCString cString: UnsafePointer<CChar>) {
    let result = String._decode(terminated: _convert(cString, to: UnsafePointer<UInt8>.self))
    guard result.isValid else { return nil }
    self = result.text
  }

  public init(
    unsafeUninitializedCapacity capacity: Int,
    initializingUTF8With initializer: (UnsafeMutableBufferPointer<UInt8>) throws -> Int
  ) rethrows {
    self = try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { (buffer) throws -> String in
      let count = try initializer(buffer)
      return UTF8._decode(UnsafeBufferPointer<UInt8>(_start: buffer._start, count: count)).text
    }
  }
}

extension StringProtocol {
  public init<C: Collection, Encoding: _UnicodeEncoding>(decoding codeUnits: C, as sourceEncoding: Encoding.Type)
  where C.Element == Encoding.CodeUnit {
    self.init(_text: String._decode(codeUnits, as: Encoding.self).text)
  }

  public init(cString: UnsafePointer<UInt8>) { self.init(_text: String._decode(terminated: cString).text) }
  public init(cString: UnsafePointer<CChar>) { self.init(cString: _convert(cString, to: UnsafePointer<UInt8>.self)) }

  public init<Encoding: _UnicodeEncoding>(
    decodingCString units: UnsafePointer<Encoding.CodeUnit>, as encoding: Encoding.Type
  ) {
    self.init(_text: String.decodeCString(units, as: encoding)!.result)
  }

  init(_text text: String) { self = _isSameType(Self.self, String.self) ? text as! Self : Self(text)! }

  public func withCString<Result, Encoding: _UnicodeEncoding>(
    encodedAs encoding: Encoding.Type, _ body: (UnsafePointer<Encoding.CodeUnit>) throws -> Result
  ) rethrows -> Result {
    try body(unicodeScalars.flatMap { Encoding.encode($0) ?? [0x1A] } + [0])
  }
}

extension String {
  public static func decodeCString<Encoding: _UnicodeEncoding>(
    _ units: UnsafePointer<Encoding.CodeUnit>?, as encoding: Encoding.Type,
    repairingInvalidCodeUnits repairs: Bool = true
  ) -> (result: String, repairsMade: Bool)? {
    guard let units else { return nil }
    let decoded = Encoding._decode(UnsafeBufferPointer(start: units, count: (0...).first { units[$0] == 0 }!))
    return decoded.isValid || repairs ? (decoded.text, !decoded.isValid) : nil
  }
}
