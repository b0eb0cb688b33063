/// A 128-bit integer times a power of ten.
public struct Decimal: SignedNumeric, Strideable, Hashable, ExpressibleByFloatLiteral, Sendable {
  public typealias Magnitude = Decimal
  public typealias Stride = Decimal

  var _mantissa: UInt128
  var _exponent: Int8

  /// A negative zero stands for NaN.
  var _isNegative: Bool

  init(_mantissa: UInt128, exponent: Int8, isNegative: Bool) {
    (self._mantissa, _exponent, _isNegative) = (_mantissa, exponent, isNegative)
  }

  public init() { self.init(_mantissa: 0, exponent: 0, isNegative: false) }
  public init(integerLiteral value: Int) { self.init(value) }
  public init(floatLiteral value: Double) { self.init(value) }
  public init(_ value: Int) { self.init(exactly: value)! }
  public init(_ value: Int8) { self.init(exactly: value)! }
  public init(_ value: Int16) { self.init(exactly: value)! }
  public init(_ value: Int32) { self.init(exactly: value)! }
  public init(_ value: Int64) { self.init(exactly: value)! }
  public init(_ value: UInt) { self.init(exactly: value)! }
  public init(_ value: UInt8) { self.init(exactly: value)! }
  public init(_ value: UInt16) { self.init(exactly: value)! }
  public init(_ value: UInt32) { self.init(exactly: value)! }
  public init(_ value: UInt64) { self.init(exactly: value)! }

  public init?<T: BinaryInteger>(exactly source: T) {
    guard let mantissa = UInt128(exactly: source.magnitude) else { return nil }
    self = Decimal(_mantissa: mantissa, exponent: 0, isNegative: source < 0)._compacted
  }

  /// Scales by tens in binary, as Foundation does, so `Decimal(0.07)` is not exactly 0.07.
  public init(_ value: Double) {
    guard value.isFinite, value != 0 else {
      self = value == 0 ? Decimal() : .nan
      return
    }
    var scaled = value.magnitude
    var exponent = 0
    while scaled < 0x1p64 { (scaled, exponent) = (scaled * 10, exponent - 1) }
    while scaled >= 0x1p64 { (scaled, exponent) = (scaled / 10, exponent + 1) }
    self = Decimal._make(UInt128(UInt64(scaled)), exponent: exponent, isNegative: value < 0).value
  }

  public init(sign: FloatingPointSign, exponent: Int, significand: Decimal) {
    self = (sign == .minus ? -significand : significand)._scaled(byPowerOfTen: exponent).value
  }

  public init(signOf: Decimal, magnitudeOf: Decimal) {
    self = signOf._isNegative ? -magnitudeOf.magnitude : magnitudeOf.magnitude
  }

  public static var radix: Int { 10 }
  public static var nan: Decimal { Decimal(_mantissa: 0, exponent: 0, isNegative: true) }
  public static var quietNaN: Decimal { nan }
  public static var greatestFiniteMagnitude: Decimal { Decimal(_mantissa: .max, exponent: 127, isNegative: false) }
  public static var leastFiniteMagnitude: Decimal { -greatestFiniteMagnitude }
  public static var leastNormalMagnitude: Decimal { Decimal(_mantissa: 1, exponent: -127, isNegative: false) }
  public static var leastNonzeroMagnitude: Decimal { leastNormalMagnitude }
  public static var pi: Decimal { Decimal(string: "3.14159265358979323846264338327950288419")! }

  public var sign: FloatingPointSign { _isNegative ? .minus : .plus }
  public var exponent: Int { Int(_exponent) }
  public var significand: Decimal { Decimal(_mantissa: _mantissa, exponent: 0, isNegative: false) }
  public var magnitude: Decimal { _isNegative ? -self : self }
  public var isNaN: Bool { _mantissa == 0 && _isNegative }
  public var isZero: Bool { _mantissa == 0 && !_isNegative }
  public var isNormal: Bool { _mantissa != 0 }
  public var isFinite: Bool { !isNaN }
  public var isSignMinus: Bool { _isNegative }
  public var isCanonical: Bool { true }
  public var isInfinite: Bool { false }
  public var isSubnormal: Bool { false }
  public var isSignaling: Bool { false }
  public var isSignalingNaN: Bool { false }

  public var floatingPointClass: FloatingPointClassification {
    if isNormal { return _isNegative ? .negativeNormal : .positiveNormal }
    return isNaN ? .quietNaN : .positiveZero
  }

  public var ulp: Decimal {
    isNaN ? self : Decimal(_mantissa: 1, exponent: _expanded(toward: .min)._exponent, isNegative: false)
  }

  public var nextUp: Decimal { self + ulp }
  public var nextDown: Decimal { self - ulp }
  public func distance(to other: Decimal) -> Decimal { other - self }
  public func advanced(by n: Decimal) -> Decimal { self + n }

  public mutating func negate() {
    if isNormal { _isNegative.toggle() }
  }

  public static func + (lhs: Decimal, rhs: Decimal) -> Decimal { lhs._adding(rhs).value }
  public static func - (lhs: Decimal, rhs: Decimal) -> Decimal { lhs._adding(-rhs).value }
  public static func * (lhs: Decimal, rhs: Decimal) -> Decimal { lhs._multiplied(by: rhs).value }
  public static func / (lhs: Decimal, rhs: Decimal) -> Decimal { lhs._divided(by: rhs).value }
  public static func *= (lhs: inout Decimal, rhs: Decimal) { lhs = lhs * rhs }
  public static func /= (lhs: inout Decimal, rhs: Decimal) { lhs = lhs / rhs }
  public mutating func add(_ other: Decimal) { self += other }
  public mutating func subtract(_ other: Decimal) { self -= other }
  public mutating func multiply(by other: Decimal) { self *= other }
  public mutating func divide(by other: Decimal) { self /= other }

  /// NaN equals itself, and is less than every number.
  public static func == (lhs: Decimal, rhs: Decimal) -> Bool { lhs._compare(rhs) == .orderedSame }
  public static func < (lhs: Decimal, rhs: Decimal) -> Bool { lhs._compare(rhs) == .orderedAscending }
  public func isEqual(to other: Decimal) -> Bool { self == other }
  public func isLess(than other: Decimal) -> Bool { self < other }
  public func isLessThanOrEqualTo(_ other: Decimal) -> Bool { self <= other }
  public func isTotallyOrdered(belowOrEqualTo other: Decimal) -> Bool { !isNaN && self <= other }

  public func hash(into hasher: inout Hasher) {
    let compact = _compacted
    hasher.combine(compact._mantissa)
    hasher.combine(isNormal ? compact._exponent : 0)
    hasher.combine(_isNegative)
  }
}

/// `pow(2, 10)` is a Decimal. The unused parameter settles a tie, as in `pow(2.0, 10)`, for Double.
public func pow(_ x: Decimal, _ y: Int, _: Void = ()) -> Decimal { x._raised(to: y).value }

extension Decimal: CustomStringConvertible {
  public var description: String {
    guard isNormal else { return isNaN ? "NaN" : "0" }
    let sign = _isNegative ? "-" : ""
    let digits = _mantissa.description
    if exponent >= 0 { return sign + digits + String(repeating: "0", count: exponent) }
    let padded = String(repeating: "0", count: max(0, 1 - exponent - digits.count)) + digits
    return "\(sign)\(padded.dropLast(-exponent)).\(padded.suffix(-exponent))"
  }

  /// Reads the number that the text starts with. Digits that do not fit are dropped.
  public init?(string: String, locale: Locale? = nil) {
    locale?._requireSupport()
    var rest = string.utf8[...]
    rest._skipSpace()
    guard let value = Decimal._read(from: &rest) else { return nil }
    self = value
  }

  static func _read(from rest: inout Substring.UTF8View) -> Decimal? {
    let length = rest.count
    let isNegative = rest._takeSign()
    var mantissa: UInt128 = 0
    var exponent = 0
    var isFull = false
    func append(_ digit: Int) -> Bool {
      isFull = isFull || mantissa > (UInt128.max - UInt128(digit)) / 10
      if !isFull { mantissa = mantissa * 10 + UInt128(digit) }
      return !isFull
    }
    while let digit = rest._takeDigit() { exponent += append(digit) ? 0 : 1 }
    if rest._take(".") {
      while let digit = rest._takeDigit() { exponent -= append(digit) ? 1 : 0 }
    }
    if rest._take("e") || rest._take("E") {
      let sign = rest._takeSign() ? -1 : 1
      var power = 0
      while let digit = rest._takeDigit() { power = min(power * 10 + digit, Int(Int32.max)) }
      exponent += sign * power
    }
    guard rest.count < length, let narrow = Int8(exactly: exponent) else { return nil }
    return Decimal(_mantissa: mantissa, exponent: narrow, isNegative: isNegative && mantissa != 0)._compacted
  }
}

extension Decimal: Codable, _JSONScalar {
  enum _Field: CodingKey { case exponent, length, isNegative, isCompact, mantissa }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: _Field.self)
    let words = try fields.decode([UInt16].self, forKey: .mantissa)
    self.init(
      _mantissa: words.reversed().reduce(0) { $0 << 16 | UInt128($1) },
      exponent: try fields.decode(Int8.self, forKey: .exponent),
      isNegative: try fields.decode(Bool.self, forKey: .isNegative))
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: _Field.self)
    try fields.encode(Int32(_exponent), forKey: .exponent)
    try fields.encode(UInt32(_wordCount), forKey: .length)
    try fields.encode(_isNegative, forKey: .isNegative)
    try fields.encode(_compacted._exponent == _exponent, forKey: .isCompact)
    try fields.encode((0..<8).map { UInt16(truncatingIfNeeded: _mantissa >> (16 * $0)) }, forKey: .mantissa)
  }

  static func _read(from decoder: _JSONDecoder) throws -> Decimal {
    let text = try decoder.text(of: .number, as: Decimal.self)
    guard let value = Decimal(string: text) else { throw _invalidJSON }
    return value
  }

  func _write(to encoder: _JSONEncoder) { encoder.set(.number, description) }
}
