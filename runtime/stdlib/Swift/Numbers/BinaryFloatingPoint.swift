public protocol BinaryFloatingPoint: FloatingPoint, ExpressibleByFloatLiteral {
  associatedtype RawSignificand: UnsignedInteger
  associatedtype RawExponent: UnsignedInteger

  init(sign: FloatingPointSign, exponentBitPattern: RawExponent, significandBitPattern: RawSignificand)
  init<Source: BinaryFloatingPoint>(_ value: Source)

  static var exponentBitCount: Int { get }
  static var significandBitCount: Int { get }
  var exponentBitPattern: RawExponent { get }
  var significandBitPattern: RawSignificand { get }
  var binade: Self { get }
  var significandWidth: Int { get }

  /// A conversion is decided by its source, so that one between machine types is a single instruction.
  func _converted<T: _PrimitiveFloat>(to type: T.Type) -> T
}

extension BinaryFloatingPoint {
  public static var radix: Int { 2 }

  public init<Source: BinaryInteger>(_ value: Source) { self = Self._nearest(to: Float80(value)) }
  public init<Source: BinaryFloatingPoint>(_ value: Source) { self = Self._nearest(to: Float80(value)) }

  static func _nearest(to value: Float80) -> Self {
    if value.isNaN { return nan }
    let bias = 1 << (exponentBitCount - 1) - 1
    let exponent = Swift.max(Swift.min(value.exponent, bias + 1), 1 - bias)
    let one = Float80(sign: .plus, exponent: significandBitCount, significand: 1)
    let steps = Float80(sign: .plus, exponent: significandBitCount - exponent, significand: value.magnitude)
      .rounded(.toNearestOrEven)
    // The whole part is zero for a subnormal number, and two if rounding carried into the exponent.
    let whole = Swift.min((steps / one).rounded(.down), 2)
    let biased = exponent + bias - 1 + Int(whole)
    if biased > 2 * bias { return value < 0 ? -infinity : infinity }
    return Self(
      sign: value.sign, exponentBitPattern: RawExponent(biased), significandBitPattern: RawSignificand(steps - whole * one))
  }

  public init?<Source: BinaryInteger>(exactly value: Source) {
    self.init(value)
    guard let back = Source(exactly: self), back == value else { return nil }
  }

  public init?<Source: BinaryFloatingPoint>(exactly value: Source) {
    self.init(value)
    guard Source(self) == value else { return nil }
  }

  public func isTotallyOrdered(belowOrEqualTo other: Self) -> Bool {
    if sign != other.sign { return sign == .minus }
    let (low, high) = sign == .minus ? (other, self) : (self, other)
    return (low.exponentBitPattern, low.significandBitPattern) <= (high.exponentBitPattern, high.significandBitPattern)
  }

  public func _converted<T: _PrimitiveFloat>(to type: T.Type) -> T {
    if isNaN { return T.nan }
    if isInfinite { return sign == .minus ? -T.infinity : T.infinity }
    let fraction = Float80(sign: .plus, exponent: -Self.significandBitCount, significand: Float80(significandBitPattern))
    let scale = Int(isNormal ? exponent : Self.leastNormalMagnitude.exponent)
    return _convert(Float80(sign: sign, exponent: scale, significand: isNormal ? fraction + 1 : fraction), to: T.self)
  }
}
