public enum Unicode {}

public typealias UnicodeScalar = Unicode.Scalar

extension Unicode {
  public struct Scalar: Hashable, Comparable, ExpressibleByUnicodeScalarLiteral, _PrimitiveTextLiteral,
    LosslessStringConvertible, CustomDebugStringConvertible, TextOutputStreamable, Sendable
  {
    public typealias UnicodeScalarLiteralType = Unicode.Scalar

    public let value: UInt32

    init(_value: UInt32) { value = _value }
    public init(unicodeScalarLiteral value: Unicode.Scalar) { self = value }
    public init(_ v: Unicode.Scalar) { self = v }
    public init(_ v: UInt8) { value = _convert(v, to: UInt32.self) }
    public init?(_ v: UInt16) { self.init(UInt32(v)) }

    public init?(_ v: UInt32) {
      guard v <= 0x10FFFF, v &- 0xD800 >= 0x800 else { return nil }
      value = v
    }

    public init?(_ v: Int) {
      guard let narrow = UInt32(exactly: v) else { return nil }
      self.init(narrow)
    }

    public init?(_ description: String) {
      guard let first = description.unicodeScalars.first, UTF8.width(first) == description._count else { return nil }
      self = first
    }

    @inline(__always)
    public init(_literal start: UnsafePointer<UInt8>, count: Int, isASCII: Bool, low: UInt64, high: UInt64) {
      if isASCII {
        self.init(_value: _convert(low, to: UInt32.self))
      } else {
        self = Self._decode { i in start[i] }.scalar
      }
    }

    /// Reads a valid sequence of UTF-8. Each length has a branch, so a loop need not wait for a byte to find the next.
    @inline(__always)
    static func _decode(_ byte: (Int) -> UInt8) -> (scalar: Unicode.Scalar, length: Int) {
      let lead = _convert(byte(0), to: UInt32.self)
      if lead < 0x80 { return (Unicode.Scalar(_value: lead), 1) }
      let two = lead &<< 6 &+ _convert(byte(1), to: UInt32.self)
      if lead < 0xE0 { return (Unicode.Scalar(_value: two &- 0x3080), 2) }
      let three = two &<< 6 &+ _convert(byte(2), to: UInt32.self)
      if lead < 0xF0 { return (Unicode.Scalar(_value: three &- 0xE_2080), 3) }
      return (Unicode.Scalar(_value: three &<< 6 &+ _convert(byte(3), to: UInt32.self) &- 0x3C8_2080), 4)
    }

    /// The UTF-8 bytes, with the first one lowest.
    var _encoded: UInt64 {
      let v = UInt64(value)
      if v < 0x80 { return v }
      let last = v & 0x3F
      if v < 0x800 { return 0x80C0 | v &>> 6 | last &<< 8 }
      let lastTwo = v &>> 6 & 0x3F | last &<< 8
      if v < 0x10000 { return 0x8080E0 | v &>> 12 | lastTwo &<< 8 }
      return 0x808080F0 | v &>> 18 | (v &>> 12 & 0x3F) &<< 8 | lastTwo &<< 16
    }

    public var isASCII: Bool { _less(value, 0x80) }
    public var properties: Properties { Properties(_scalar: self) }
    public var utf8: UTF8View { UTF8View(_scalar: self) }
    public var utf16: UTF16View { UTF16View(_scalar: self) }
    public var description: String { String(self) }
    public var debugDescription: String { "\"" + escaped(asASCII: true) + "\"" }
    public func write<Target: TextOutputStream>(to target: inout Target) { target.write(String(self)) }
    public func hash(into hasher: inout Hasher) { hasher.combine(value) }
    public static func == (lhs: Unicode.Scalar, rhs: Unicode.Scalar) -> Bool { _equal(lhs.value, rhs.value) }
    public static func < (lhs: Unicode.Scalar, rhs: Unicode.Scalar) -> Bool { _less(lhs.value, rhs.value) }

    @inline(never)
    public func escaped(asASCII forceASCII: Bool) -> String {
      if value == 0 { return "\\0" }
      if value == 9 { return "\\t" }
      if value == 10 { return "\\n" }
      if value == 13 { return "\\r" }
      if _or(value == 34, _or(value == 39, value == 92)) { return "\\" + String(self) }
      if isASCII ? value &- 32 < 95 : !forceASCII { return String(self) }
      var digits = value._digits(radix: 16, uppercase: true)
      let width = isASCII ? 2 : (value <= 0xFFFF ? 4 : 8)
      while digits._count < width { digits = "0" + digits }
      return "\\u{" + digits + "}"
    }
  }
}

extension Unicode.Scalar {
  public struct UTF8View: RandomAccessCollection, Sendable {
    public typealias Indices = Range<Int>

    let _scalar: Unicode.Scalar

    public var startIndex: Int { 0 }
    public var endIndex: Int { UTF8.width(_scalar) }

    public subscript(position: Int) -> UInt8 {
      _checkIndex(position, count: endIndex)
      return UInt8(truncatingIfNeeded: _scalar._encoded &>> UInt64(truncatingIfNeeded: position &* 8))
    }
  }

  public struct UTF16View: RandomAccessCollection, Sendable {
    public typealias Indices = Range<Int>

    let _scalar: Unicode.Scalar

    public var startIndex: Int { 0 }
    public var endIndex: Int { UTF16.width(_scalar) }

    public subscript(position: Int) -> UInt16 {
      _checkIndex(position, count: endIndex)
      if endIndex == 1 { return UInt16(_scalar.value) }
      return position == 0 ? UTF16.leadSurrogate(_scalar) : UTF16.trailSurrogate(_scalar)
    }
  }
}

extension UInt8 {
  public init(ascii v: Unicode.Scalar) {
    _trap(if: _not(v.isASCII), "Code point value does not fit into ASCII")
    self = _convert(v.value, to: UInt8.self)
  }
}

extension UInt32 {
  public init(_ v: Unicode.Scalar) { self = v.value }
}

extension UInt64 {
  public init(_ v: Unicode.Scalar) { self = _convert(v.value, to: UInt64.self) }
}
