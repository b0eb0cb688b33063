/// The one implementation of the machine's floating-point types. FloatFormats.swift has what depends on their encoding.
public protocol _PrimitiveFloat: BinaryFloatingPoint, _PrimitiveIntegerLiteral, _PrimitiveFloatLiteral,
  LosslessStringConvertible, CustomDebugStringConvertible, TextOutputStreamable, CVarArg, _Leaf, _Number, Sendable,
  BitwiseCopyable
where
  Stride == Self, Exponent == Int, RawExponent == UInt, RawSignificand: _PrimitiveInteger,
  IntegerLiteralType == Self, FloatLiteralType == Self
{
  var _binaryExponent: Int32 { get }
  func _scaled(byPowerOfTwo exponent: Int) -> Self
  func _nearestRemainder(dividingBy other: Self) -> Self
  func _truncatedRemainder(dividingBy other: Self) -> Self

  init?(_text bytes: UnsafePointer<UInt8>, count: Int)
}

extension _PrimitiveFloat {
  public init() { self = 0 }
  public init(integerLiteral value: Self) { self = value }
  public init(floatLiteral value: Self) { self = value }
  public init<Source: BinaryInteger>(_ value: Source) { self = value._rounded(to: Self.self) }
  public init<Source: BinaryFloatingPoint>(_ value: Source) { self = value._converted(to: Self.self) }

  // These give a leading dot its type, as in `Float16(.cos(x))`.
  public init(_ value: Float) { self = _convert(value, to: Self.self) }
  public init(_ value: Double) { self = _convert(value, to: Self.self) }

  public init(sign: FloatingPointSign, exponent: Int, significand: Self) {
    let value = significand._scaled(byPowerOfTwo: exponent)
    self = sign == .minus ? _negate(value) : value
  }

  public init(nan payload: RawSignificand, signaling: Bool) {
    let marker = signaling ? Self._quietBit &>> 1 : Self._quietBit
    self.init(sign: .plus, exponentBitPattern: Self._topExponent, significandBitPattern: marker | payload)
  }

  public init?(_ description: String) { self.init(description[...]) }

  public init?<S: StringProtocol>(_ text: S) {
    guard let value = text._withBytes({ bytes, count in Self(_text: bytes, count: count) }) else { return nil }
    self = value
  }

  public var description: String { isNaN ? "nan" : debugDescription }

  /// `print` and interpolation take this way, so they show the sign and payload of a NaN.
  public func write<Target: TextOutputStream>(to target: inout Target) { target.write(debugDescription) }

  static var _topExponent: UInt { _wrappingSubtract(_shiftLeft(1, _convert(exponentBitCount, to: UInt.self)), 1) }
  static var _fractionWidth: RawSignificand { _convert(significandBitCount, to: RawSignificand.self) }
  static var _fractionMask: RawSignificand { _wrappingSubtract(_shiftLeft(1, _fractionWidth), 1) }
  static var _quietBit: RawSignificand { _shiftLeft(1, _wrappingSubtract(_fractionWidth, 1)) }

  static func _positive(exponent: UInt, fraction: RawSignificand) -> Self {
    Self(sign: .plus, exponentBitPattern: exponent, significandBitPattern: fraction)
  }

  public static var infinity: Self { _divide(1, 0) }
  public static var nan: Self { _positive(exponent: _topExponent, fraction: _quietBit) }
  public static var signalingNaN: Self { _positive(exponent: _topExponent, fraction: _quietBit &>> 1) }
  public static var greatestFiniteMagnitude: Self { _positive(exponent: _topExponent &- 1, fraction: _fractionMask) }
  public static var leastNormalMagnitude: Self { _positive(exponent: 1, fraction: 0) }
  public static var leastNonzeroMagnitude: Self { _positive(exponent: 0, fraction: 1) }

  var _asDouble: Double { _convert(self, to: Double.self) }
  public func _converted<T: _PrimitiveFloat>(to type: T.Type) -> T { _convert(self, to: T.self) }
  public var _absoluteValue: Self? { _absolute(self) }
  public var magnitude: Self { _absolute(self) }

  public var exponent: Int {
    if isZero { return Int.min }
    return isFinite ? Int(_binaryExponent) : Int.max
  }

  public var significand: Self {
    isFinite && !isZero ? Self(sign: .plus, exponent: -exponent, significand: magnitude) : magnitude
  }

  public var binade: Self {
    if isZero { return self }
    return isFinite ? Self(sign: sign, exponent: exponent, significand: 1) : Self.nan
  }

  public var significandWidth: Int {
    guard isFinite, !isZero else { return -1 }
    let fraction = significand.significandBitPattern
    return fraction == 0 ? 0 : Self.significandBitCount - fraction.trailingZeroBitCount
  }

  public var ulp: Self {
    guard isFinite else { return Self.nan }
    guard isNormal else { return Self.leastNonzeroMagnitude }
    return Self._positive(exponent: exponentBitPattern, fraction: 0) / Self(Self._fractionMask &+ 1)
  }

  public var nextUp: Self {
    guard self < Self.infinity else { return self }
    if isZero { return Self.leastNonzeroMagnitude }
    // What the fraction carries or borrows goes to the exponent.
    let fraction = self < 0 ? significandBitPattern &- 1 : significandBitPattern &+ 1
    let carry: UInt = fraction > Self._fractionMask ? 1 : 0
    let exponent = self < 0 ? exponentBitPattern &- carry : exponentBitPattern &+ carry
    return Self(sign: sign, exponentBitPattern: exponent, significandBitPattern: fraction)
  }

  public var isFinite: Bool { _less(_absolute(self), Self.infinity) }
  public var isInfinite: Bool { _equal(_absolute(self), Self.infinity) }
  public var isNaN: Bool { _not(_equal(self, self)) }
  public var isZero: Bool { _equal(self, 0) }
  public var isNormal: Bool { isFinite && magnitude >= Self.leastNormalMagnitude }
  public var isSubnormal: Bool { !isZero && magnitude < Self.leastNormalMagnitude }
  public var isSignalingNaN: Bool { isNaN && significandBitPattern & Self._quietBit == 0 }

  public func isEqual(to other: Self) -> Bool { _equal(self, other) }
  public func isLess(than other: Self) -> Bool { _less(self, other) }
  public func isLessThanOrEqualTo(_ other: Self) -> Bool { _lessOrEqual(self, other) }

  public static func == (lhs: Self, rhs: Self) -> Bool { _equal(lhs, rhs) }
  public static func < (lhs: Self, rhs: Self) -> Bool { _less(lhs, rhs) }
  public static func <= (lhs: Self, rhs: Self) -> Bool { _lessOrEqual(lhs, rhs) }
  public static func > (lhs: Self, rhs: Self) -> Bool { _less(rhs, lhs) }
  public static func >= (lhs: Self, rhs: Self) -> Bool { _lessOrEqual(rhs, lhs) }

  public static func + (lhs: Self, rhs: Self) -> Self { _add(lhs, rhs) }
  public static func - (lhs: Self, rhs: Self) -> Self { _subtract(lhs, rhs) }
  public static func * (lhs: Self, rhs: Self) -> Self { _multiply(lhs, rhs) }
  public static func / (lhs: Self, rhs: Self) -> Self { _divide(lhs, rhs) }
  public static func += (lhs: inout Self, rhs: Self) { lhs = _add(lhs, rhs) }
  public static func -= (lhs: inout Self, rhs: Self) { lhs = _subtract(lhs, rhs) }
  public static func *= (lhs: inout Self, rhs: Self) { lhs = _multiply(lhs, rhs) }
  public static func /= (lhs: inout Self, rhs: Self) { lhs = _divide(lhs, rhs) }
  public static prefix func - (operand: Self) -> Self { _negate(operand) }

  public mutating func negate() { self = _negate(self) }
  public mutating func formSquareRoot() { self = _squareRoot(self) }
  public mutating func formTruncatingRemainder(dividingBy other: Self) { self = _truncatedRemainder(dividingBy: other) }
  public mutating func addProduct(_ lhs: Self, _ rhs: Self) { self = _fusedMultiplyAdd(lhs, rhs, self) }

  public mutating func formRemainder(dividingBy other: Self) { self = _nearestRemainder(dividingBy: other) }

  /// Adding this and truncating rounds as C's `round` does, and faster. A whole half would carry this very number up.
  static var _justBelowHalf: Self { _subtract(0.5, _divide(0.25, _convert(_wrappingAdd(_fractionMask, 1), to: Self.self))) }

  @inline(__always)
  public mutating func round(_ rule: FloatingPointRoundingRule) {
    switch rule {
    case .toNearestOrAwayFromZero: self = _truncate(_add(self, Self(signOf: self, magnitudeOf: Self._justBelowHalf)))
    case .toNearestOrEven: self = _roundEven(self)
    case .up: self = _ceiling(self)
    case .down: self = _floor(self)
    case .towardZero: self = _truncate(self)
    case .awayFromZero: self = _less(self, 0) ? _floor(self) : _ceiling(self)
    }
  }

  public func distance(to other: Self) -> Self { _subtract(other, self) }
  public func advanced(by amount: Self) -> Self { _add(self, amount) }

  /// Each value is computed from the start, so that rounding errors do not pile up.
  public func _step(by stride: Self, from start: Self, count: Int) -> Self {
    _fusedMultiplyAdd(_convert(count, to: Self.self), stride, start)
  }
}
