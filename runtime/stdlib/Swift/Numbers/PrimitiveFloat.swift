/// The one implementation of Float and Double.
public protocol _PrimitiveFloat: BinaryFloatingPoint, _PrimitiveIntegerLiteral, _PrimitiveFloatLiteral,
  LosslessStringConvertible, CustomDebugStringConvertible, CVarArg, _Leaf, _Number, Sendable, BitwiseCopyable
where
  Stride == Self, Exponent == Int, RawExponent == UInt, RawSignificand: _PrimitiveInteger,
  IntegerLiteralType == Self, FloatLiteralType == Self
{}

@_primitive(float32)
public struct Float: _PrimitiveFloat {
  public typealias IntegerLiteralType = Float
  public typealias FloatLiteralType = Float
  public typealias Magnitude = Float
  public typealias Stride = Float
  public typealias Exponent = Int
  public typealias RawExponent = UInt
  public typealias RawSignificand = UInt32

  public static var exponentBitCount: Int { 8 }
  public static var significandBitCount: Int { 23 }

  /// Rounded toward zero, so that angles computed from it stay in their quadrant.
  public static var pi: Float { 0x1.921fb4p1 }
}

@_primitive(float64)
public struct Double: _PrimitiveFloat {
  public typealias IntegerLiteralType = Double
  public typealias FloatLiteralType = Double
  public typealias Magnitude = Double
  public typealias Stride = Double
  public typealias Exponent = Int
  public typealias RawExponent = UInt
  public typealias RawSignificand = UInt64

  public static var exponentBitCount: Int { 11 }
  public static var significandBitCount: Int { 52 }
  public static var pi: Double { 0x1.921fb54442d18p1 }
}

public typealias Float32 = Float
public typealias Float64 = Double

@_extern(c, "remainder") func _nearestRemainder(_ x: Double, _ y: Double) -> Double
@_extern(c, "scalbln") func _scaleByPowerOfTwo(_ x: Double, _ exponent: Int) -> Double
@_extern(c, "ilogb") func _binaryExponent(_ x: Double) -> Int32
@_extern(c, "swc_format_float")
func _formatFloat(_ buffer: UnsafeMutablePointer<UInt8>, _ value: Double, _ isSingle: Bool) -> Int
@_extern(c, "swc_parse_float")
func _parseFloat(_ text: UnsafePointer<UInt8>, _ count: Int, _ isSingle: Bool, _ result: UnsafeMutablePointer<Double>)
  -> Bool

extension _PrimitiveFloat {
  public init() { self = 0 }
  public init(integerLiteral value: Self) { self = value }
  public init(floatLiteral value: Self) { self = value }
  public init(bitPattern: RawSignificand) { self = _bitCast(bitPattern, to: Self.self) }
  public init<Source: BinaryInteger>(_ value: Source) { self = value._rounded(to: Self.self) }
  public init<Source: BinaryFloatingPoint>(_ value: Source) { self = _convert(value._asDouble, to: Self.self) }

  public init?<Source: BinaryInteger>(exactly value: Source) {
    self = value._rounded(to: Self.self)
    guard let back = Source(exactly: self), back == value else { return nil }
  }

  public init(sign: FloatingPointSign, exponent: Int, significand: Self) {
    let value = _convert(_scaleByPowerOfTwo(significand._asDouble, exponent), to: Self.self)
    self = sign == .minus ? _negate(value) : value
  }

  public init(sign: FloatingPointSign, exponentBitPattern: UInt, significandBitPattern: RawSignificand) {
    let exponent = RawSignificand(truncatingIfNeeded: exponentBitPattern) &<< Self._fractionWidth & Self._exponentMask
    let value = Self(bitPattern: exponent | significandBitPattern & Self._fractionMask)
    self = sign == .minus ? _negate(value) : value
  }

  public init(nan payload: RawSignificand, signaling: Bool) {
    self.init(bitPattern: (signaling ? Self.signalingNaN : Self.nan).bitPattern | payload)
  }

  public init?(_ description: String) { self.init(description[...]) }

  public init?<S: StringProtocol>(_ text: S) {
    var result: Double = 0
    let isSingle = _isSameType(Self.self, Float.self)
    guard text._withBytes({ bytes, count in _parseFloat(bytes, count, isSingle, _address(of: &result)) }) else {
      return nil
    }
    self = _convert(result, to: Self.self)
  }

  public var description: String { _floatText(_asDouble, isSingle: _isSameType(Self.self, Float.self)) }
  public var debugDescription: String { description }

  static var _fractionWidth: RawSignificand { _convert(significandBitCount, to: RawSignificand.self) }
  static var _fractionMask: RawSignificand { _wrappingSubtract(_shiftLeft(1, _fractionWidth), 1) }
  static var _exponentMask: RawSignificand { _xor(_shiftRight(_not(0), 1), _fractionMask) }
  static var _quietBit: RawSignificand { _shiftLeft(1, _wrappingSubtract(_fractionWidth, 1)) }

  public static var infinity: Self { Self(bitPattern: _exponentMask) }
  public static var nan: Self { Self(bitPattern: _exponentMask | _quietBit) }
  public static var signalingNaN: Self { Self(bitPattern: _exponentMask | _quietBit &>> 1) }
  public static var greatestFiniteMagnitude: Self { Self(bitPattern: _exponentMask &- 1) }
  public static var leastNormalMagnitude: Self { Self(bitPattern: _fractionMask &+ 1) }
  public static var leastNonzeroMagnitude: Self { Self(bitPattern: 1) }

  public var _asDouble: Double { _convert(self, to: Double.self) }
  public var _absoluteValue: Self? { _absolute(self) }
  public var bitPattern: RawSignificand { _bitCast(self, to: RawSignificand.self) }
  public var exponentBitPattern: UInt { UInt((bitPattern & Self._exponentMask) &>> Self._fractionWidth) }
  public var significandBitPattern: RawSignificand { bitPattern & Self._fractionMask }
  public var magnitude: Self { _absolute(self) }
  public var sign: FloatingPointSign { bitPattern.leadingZeroBitCount == 0 ? .minus : .plus }

  public var exponent: Int {
    if isZero { return Int.min }
    return isFinite ? Int(_binaryExponent(_asDouble)) : Int.max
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
    return Self(bitPattern: bitPattern & Self._exponentMask) / Self(Self._fractionMask &+ 1)
  }

  public var nextUp: Self {
    guard self < Self.infinity else { return self }
    if isZero { return Self.leastNonzeroMagnitude }
    return Self(bitPattern: self < 0 ? bitPattern &- 1 : bitPattern &+ 1)
  }

  public var isFinite: Bool { _less(_absolute(self), Self.infinity) }
  public var isInfinite: Bool { _equal(_absolute(self), Self.infinity) }
  public var isNaN: Bool { _not(_equal(self, self)) }
  public var isZero: Bool { _equal(self, 0) }
  public var isNormal: Bool { isFinite && magnitude >= Self.leastNormalMagnitude }
  public var isSubnormal: Bool { !isZero && magnitude < Self.leastNormalMagnitude }
  public var isSignalingNaN: Bool { isNaN && bitPattern & Self._quietBit == 0 }
  public var isCanonical: Bool { true }

  public func isEqual(to other: Self) -> Bool { _equal(self, other) }
  public func isLess(than other: Self) -> Bool { _less(self, other) }
  public func isLessThanOrEqualTo(_ other: Self) -> Bool { _lessOrEqual(self, other) }

  public func isTotallyOrdered(belowOrEqualTo other: Self) -> Bool {
    if sign != other.sign { return sign == .minus }
    return sign == .minus ? bitPattern >= other.bitPattern : bitPattern <= other.bitPattern
  }

  /// Adding zero turns a negative zero into the positive one that it equals.
  public func hash(into hasher: inout Hasher) { _add(self, 0).bitPattern.hash(into: &hasher) }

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
  public mutating func formTruncatingRemainder(dividingBy other: Self) { self = _remainder(self, other) }
  public mutating func addProduct(_ lhs: Self, _ rhs: Self) { self = _fusedMultiplyAdd(lhs, rhs, self) }

  public mutating func formRemainder(dividingBy other: Self) {
    self = _convert(_nearestRemainder(_asDouble, other._asDouble), to: Self.self)
  }

  @inline(__always)
  public mutating func round(_ rule: FloatingPointRoundingRule) {
    switch rule {
    case .toNearestOrAwayFromZero: self = _roundAway(self)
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

@inline(never)
func _floatText(_ value: Double, isSingle: Bool) -> String {
  _withScratchBytes { buffer in
    let count = _formatFloat(buffer, value, isSingle)
    return String(_valid: UnsafePointer<UInt8>(buffer), count: count)
  }
}
