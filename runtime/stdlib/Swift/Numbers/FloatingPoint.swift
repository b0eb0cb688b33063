public enum FloatingPointSign: Int, Sendable {
  case plus
  case minus
}

public enum FloatingPointRoundingRule: Hashable, Sendable {
  case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, awayFromZero
}

public enum FloatingPointClassification: Hashable, Sendable {
  case signalingNaN, quietNaN, negativeInfinity, negativeNormal, negativeSubnormal, negativeZero
  case positiveZero, positiveSubnormal, positiveNormal, positiveInfinity
}

public protocol FloatingPoint: SignedNumeric, Strideable, Hashable where Magnitude == Self {
  associatedtype Exponent: SignedInteger

  init(sign: FloatingPointSign, exponent: Exponent, significand: Self)
  init(signOf: Self, magnitudeOf: Self)
  init<Source: BinaryInteger>(_ value: Source)

  static var radix: Int { get }
  static var nan: Self { get }
  static var signalingNaN: Self { get }
  static var infinity: Self { get }
  static var greatestFiniteMagnitude: Self { get }
  static var pi: Self { get }
  static var ulpOfOne: Self { get }
  static var leastNormalMagnitude: Self { get }
  static var leastNonzeroMagnitude: Self { get }

  var ulp: Self { get }
  var sign: FloatingPointSign { get }
  var exponent: Exponent { get }
  var significand: Self { get }
  var nextUp: Self { get }

  static func / (lhs: Self, rhs: Self) -> Self
  static func /= (lhs: inout Self, rhs: Self)
  mutating func formRemainder(dividingBy other: Self)
  mutating func formTruncatingRemainder(dividingBy other: Self)
  mutating func formSquareRoot()
  mutating func addProduct(_ lhs: Self, _ rhs: Self)
  mutating func round(_ rule: FloatingPointRoundingRule)

  func isEqual(to other: Self) -> Bool
  func isLess(than other: Self) -> Bool
  func isLessThanOrEqualTo(_ other: Self) -> Bool
  func isTotallyOrdered(belowOrEqualTo other: Self) -> Bool

  var isNormal: Bool { get }
  var isFinite: Bool { get }
  var isZero: Bool { get }
  var isSubnormal: Bool { get }
  var isInfinite: Bool { get }
  var isNaN: Bool { get }
  var isSignalingNaN: Bool { get }
  var isCanonical: Bool { get }
}

extension FloatingPoint {
  public static var ulpOfOne: Self { (1 as Self).ulp }
  public var nextDown: Self { -(-self).nextUp }

  public init(signOf: Self, magnitudeOf: Self) {
    self = signOf.sign == magnitudeOf.sign ? magnitudeOf : -magnitudeOf
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.isEqual(to: rhs) }
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs.isLess(than: rhs) }
  public static func <= (lhs: Self, rhs: Self) -> Bool { lhs.isLessThanOrEqualTo(rhs) }
  public static func > (lhs: Self, rhs: Self) -> Bool { rhs.isLess(than: lhs) }
  public static func >= (lhs: Self, rhs: Self) -> Bool { rhs.isLessThanOrEqualTo(lhs) }

  public func remainder(dividingBy other: Self) -> Self {
    var result = self
    result.formRemainder(dividingBy: other)
    return result
  }

  public func truncatingRemainder(dividingBy other: Self) -> Self {
    var result = self
    result.formTruncatingRemainder(dividingBy: other)
    return result
  }

  public func squareRoot() -> Self {
    var result = self
    result.formSquareRoot()
    return result
  }

  public func addingProduct(_ lhs: Self, _ rhs: Self) -> Self {
    var result = self
    result.addProduct(lhs, rhs)
    return result
  }

  @inline(__always)
  public func rounded(_ rule: FloatingPointRoundingRule) -> Self {
    var result = self
    result.round(rule)
    return result
  }

  public func rounded() -> Self { rounded(.toNearestOrAwayFromZero) }
  public mutating func round() { round(.toNearestOrAwayFromZero) }

  public static func minimum(_ x: Self, _ y: Self) -> Self { x <= y || y.isNaN ? x : y }
  public static func maximum(_ x: Self, _ y: Self) -> Self { x > y || y.isNaN ? x : y }
  public static func minimumMagnitude(_ x: Self, _ y: Self) -> Self { x.magnitude <= y.magnitude || y.isNaN ? x : y }
  public static func maximumMagnitude(_ x: Self, _ y: Self) -> Self { x.magnitude > y.magnitude || y.isNaN ? x : y }

  public var floatingPointClass: FloatingPointClassification {
    if isNaN { return isSignalingNaN ? .signalingNaN : .quietNaN }
    let isNegative = sign == .minus
    if isInfinite { return isNegative ? .negativeInfinity : .positiveInfinity }
    if isNormal { return isNegative ? .negativeNormal : .positiveNormal }
    if isSubnormal { return isNegative ? .negativeSubnormal : .positiveSubnormal }
    return isNegative ? .negativeZero : .positiveZero
  }
}
