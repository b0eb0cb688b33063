/// The one implementation of the ten machine integer types.
public protocol _PrimitiveInteger: FixedWidthInteger, _PrimitiveIntegerLiteral, CVarArg, _Leaf, _Number, Sendable,
  BitwiseCopyable
where Stride == Int, Words == CollectionOfOne<UInt>, IntegerLiteralType == Self {}

extension _PrimitiveInteger {
  public static var bitWidth: Int { _bitWidth(of: Self.self) }

  public init(integerLiteral value: Self) { self = value }
  public init(_truncatingBits bits: UInt) { self = _convert(bits, to: Self.self) }
  public init<T: BinaryInteger>(truncatingIfNeeded source: T) { self = source._truncated(to: Self.self) }

  @inline(__always)
  public init<T: BinaryInteger>(_ source: T) {
    if _not(_isSigned(Self.self)) { _trap(if: source._isNegative, source, "Negative value is not representable: _") }
    _trap(if: _not(source._fits(in: Self.self)), source, "Not enough bits to represent the passed value: _")
    self = source._truncated(to: Self.self)
  }

  public init?<T: BinaryInteger>(exactly source: T) {
    guard source._fits(in: Self.self) else { return nil }
    self = source._truncated(to: Self.self)
  }

  @inline(__always)
  public init<T: BinaryFloatingPoint>(_ source: T) {
    guard let value = Self._truncating(source) else {
      _failConversion(of: source._converted(to: Double.self), from: _typeName(T.self), to: _typeName(Self.self))
    }
    self = value
  }

  public init?<T: BinaryFloatingPoint>(exactly source: T) {
    guard let value = Self._truncating(source), T(value) == source else { return nil }
    self = value
  }

  @inline(__always)
  static func _truncating<T: BinaryFloatingPoint>(_ source: T) -> Self? {
    if _isSameType(T.self, Float80.self) { return _truncating(source._converted(to: Float80.self), gap: 1) }
    // Next to the 64-bit minimum, doubles are 2048 apart.
    let gap: Double = _select(_and(_isSigned(Self.self), _equal(_bitWidth(of: Self.self), 64)), 2048, 1)
    return _truncating(source._converted(to: Double.self), gap: gap)
  }

  /// The greatest value that is too low lies `gap` below the minimum.
  @inline(__always)
  static func _truncating<F: _PrimitiveFloat>(_ value: F, gap: F) -> Self? {
    let below = _subtract(_convert(Self.min, to: F.self), gap)
    let above = _add(_convert(Self.max, to: F.self), 1)
    if _unlikely(_not(_and(_less(below, value), _less(value, above)))) { return nil }
    return _convert(value, to: Self.self)
  }

  public var _isNegative: Bool { _less(self, 0) }
  public func _truncated<T: _PrimitiveInteger>(to type: T.Type) -> T { _convert(self, to: T.self) }
  public func _rounded<T: _PrimitiveFloat>(to type: T.Type) -> T { _convert(self, to: T.self) }

  public func _fits<T: _PrimitiveInteger>(in type: T.Type) -> Bool {
    let converted = _convert(self, to: T.self)
    return _and(_equal(_convert(converted, to: Self.self), self), _equal(_less(converted, 0), _less(self, 0)))
  }

  public func _digits(radix: Int, uppercase: Bool) -> String {
    let value = _convert(magnitude, to: UInt64.self)
    if _equal(radix, 10) { return _decimalText(value, isNegative: _less(self, 0)) }
    return _integerText(value, isNegative: _less(self, 0), radix: radix, uppercase: uppercase)
  }

  public var words: CollectionOfOne<UInt> { CollectionOfOne<UInt>(_convert(self, to: UInt.self)) }
  public var nonzeroBitCount: Int { _convert(_countOnes(self), to: Int.self) }
  public var leadingZeroBitCount: Int { _convert(_leadingZeros(self), to: Int.self) }
  public var trailingZeroBitCount: Int { _convert(_trailingZeros(self), to: Int.self) }
  public var byteSwapped: Self { _swapBytes(self) }
  public func hash(into hasher: inout Hasher) { hasher._mix(_convert(self, to: UInt64.self)) }

  public static func == (lhs: Self, rhs: Self) -> Bool { _equal(lhs, rhs) }
  public static func < (lhs: Self, rhs: Self) -> Bool { _less(lhs, rhs) }
  public static func <= (lhs: Self, rhs: Self) -> Bool { _lessOrEqual(lhs, rhs) }
  public static func > (lhs: Self, rhs: Self) -> Bool { _less(rhs, lhs) }
  public static func >= (lhs: Self, rhs: Self) -> Bool { _lessOrEqual(rhs, lhs) }

  public static func + (lhs: Self, rhs: Self) -> Self { _add(lhs, rhs) }
  public static func - (lhs: Self, rhs: Self) -> Self { _subtract(lhs, rhs) }
  public static func * (lhs: Self, rhs: Self) -> Self { _multiply(lhs, rhs) }
  public static func += (lhs: inout Self, rhs: Self) { lhs = _add(lhs, rhs) }
  public static func -= (lhs: inout Self, rhs: Self) { lhs = _subtract(lhs, rhs) }
  public static func *= (lhs: inout Self, rhs: Self) { lhs = _multiply(lhs, rhs) }
  public static func /= (lhs: inout Self, rhs: Self) { lhs = lhs / rhs }
  public static func %= (lhs: inout Self, rhs: Self) { lhs = lhs % rhs }

  func _divisionOverflows(by divisor: Self) -> Bool {
    if _isSigned(Self.self) { return _and(_equal(divisor, _not(0)), _subtractOverflows(0, self)) }
    return false
  }

  @inline(__always)
  public static func / (lhs: Self, rhs: Self) -> Self {
    _trap(if: _equal(rhs, 0), "Division by zero")
    _trap(if: lhs._divisionOverflows(by: rhs), "Division results in an overflow")
    return _divide(lhs, rhs)
  }

  @inline(__always)
  public static func % (lhs: Self, rhs: Self) -> Self {
    _trap(if: _equal(rhs, 0), "Division by zero in remainder operation")
    _trap(if: lhs._divisionOverflows(by: rhs), "Division results in an overflow in remainder operation")
    return _remainder(lhs, rhs)
  }

  public static func &+ (lhs: Self, rhs: Self) -> Self { _wrappingAdd(lhs, rhs) }
  public static func &- (lhs: Self, rhs: Self) -> Self { _wrappingSubtract(lhs, rhs) }
  public static func &* (lhs: Self, rhs: Self) -> Self { _wrappingMultiply(lhs, rhs) }
  public static prefix func ~ (x: Self) -> Self { _not(x) }
  public static func & (lhs: Self, rhs: Self) -> Self { _and(lhs, rhs) }
  public static func | (lhs: Self, rhs: Self) -> Self { _or(lhs, rhs) }
  public static func ^ (lhs: Self, rhs: Self) -> Self { _xor(lhs, rhs) }
  public static func &= (lhs: inout Self, rhs: Self) { lhs = _and(lhs, rhs) }
  public static func |= (lhs: inout Self, rhs: Self) { lhs = _or(lhs, rhs) }
  public static func ^= (lhs: inout Self, rhs: Self) { lhs = _xor(lhs, rhs) }
  public static func &>> (lhs: Self, rhs: Self) -> Self { _shiftRight(lhs, rhs) }
  public static func &<< (lhs: Self, rhs: Self) -> Self { _shiftLeft(lhs, rhs) }
  public static func &>>= (lhs: inout Self, rhs: Self) { lhs = _shiftRight(lhs, rhs) }
  public static func &<<= (lhs: inout Self, rhs: Self) { lhs = _shiftLeft(lhs, rhs) }
  public static func >>= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS) { lhs = lhs >> rhs }
  public static func <<= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS) { lhs = lhs << rhs }

  @inline(__always)
  public static func >> <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self {
    let amount = _shiftAmount(rhs)
    if _less(amount, 0) { return lhs._shiftedUp(by: _wrappingSubtract(0, amount)) }
    return lhs._shiftedDown(by: amount)
  }

  @inline(__always)
  public static func << <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self {
    let amount = _shiftAmount(rhs)
    if _less(amount, 0) { return lhs._shiftedDown(by: _wrappingSubtract(0, amount)) }
    return lhs._shiftedUp(by: amount)
  }

  static func _shiftAmount<T: BinaryInteger>(_ amount: T) -> Int {
    _select(amount._fits(in: Int.self), amount._truncated(to: Int.self), _select(amount._isNegative, -64, 64))
  }

  static func _isShiftInRange(_ amount: Int) -> Bool {
    _less(_convert(amount, to: UInt.self), _convert(_bitWidth(of: Self.self), to: UInt.self))
  }

  func _shiftedUp(by amount: Int) -> Self {
    _select(Self._isShiftInRange(amount), _shiftLeft(self, _convert(amount, to: Self.self)), 0)
  }

  func _shiftedDown(by amount: Int) -> Self {
    let sign: Self = _select(_less(self, 0), _not(0), 0)
    return _select(Self._isShiftInRange(amount), _shiftRight(self, _convert(amount, to: Self.self)), sign)
  }

  public func addingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool) {
    (partialValue: _wrappingAdd(self, rhs), overflow: _addOverflows(self, rhs))
  }

  public func subtractingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool) {
    (partialValue: _wrappingSubtract(self, rhs), overflow: _subtractOverflows(self, rhs))
  }

  public func multipliedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool) {
    (partialValue: _wrappingMultiply(self, rhs), overflow: _multiplyOverflows(self, rhs))
  }

  public func dividedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool) {
    if _or(_equal(rhs, 0), _divisionOverflows(by: rhs)) { return (partialValue: self, overflow: true) }
    return (partialValue: _divide(self, rhs), overflow: false)
  }

  public func remainderReportingOverflow(dividingBy rhs: Self) -> (partialValue: Self, overflow: Bool) {
    if _equal(rhs, 0) { return (partialValue: self, overflow: true) }
    if _divisionOverflows(by: rhs) { return (partialValue: 0, overflow: true) }
    return (partialValue: _remainder(self, rhs), overflow: false)
  }

  public func multipliedFullWidth(by other: Self) -> (high: Self, low: Magnitude) {
    (high: _multiplyHigh(self, other), low: _convert(_wrappingMultiply(self, other), to: Magnitude.self))
  }

  public func _dividingMagnitudes(high: Self, low: Self) -> (quotient: Self, remainder: Self) {
    let (wideHigh, wideLow) = (_convert(high, to: UInt64.self), _convert(low, to: UInt64.self))
    let divisor = _convert(self, to: UInt64.self)
    let wide = Self.bitWidth == 64 ? _divideWords(wideHigh, wideLow, divisor) : (wideHigh &<< Self.bitWidth | wideLow) / divisor
    let quotient = _convert(wide, to: Self.self)
    return (quotient: quotient, remainder: low &- quotient &* self)
  }

  public func _successor(limit: Self) -> Self { _wrappingAdd(self, 1) }

  public func distance(to other: Self) -> Int {
    if _isSigned(Self.self) { return _subtract(_convert(other, to: Int.self), _convert(self, to: Int.self)) }
    let distance = _wrappingSubtract(_convert(other, to: Int.self), _convert(self, to: Int.self))
    _trap(
      if: _xor(_less(distance, 0), _less(other, self)), self, other,
      "Distance is not representable in Int: from _ to _")
    return distance
  }

  public func advanced(by n: Int) -> Self {
    if _isSameType(Self.self, Int.self) { return _add(self, _convert(n, to: Self.self)) }
    let wide = _convert(self, to: Int.self)
    let sum = _wrappingAdd(wide, n)
    let result = _convert(sum, to: Self.self)
    let wraps = _isSigned(Self.self) ? _addOverflows(wide, n) : _xor(_less(result, self), _less(n, 0))
    _trap(if: _or(wraps, _not(_equal(_convert(result, to: Int.self), sum))), "Arithmetic overflow")
    return result
  }

  public func _step(by stride: Int, from start: Self, count: Int) -> Self {
    _wrappingAdd(self, _convert(stride, to: Self.self))
  }
  public static var _countsStrides: Bool { true }

  /// A stride over all 2^64 values, which no program could finish, is counted one short.
  @inline(__always)
  public func _strideLength(to end: Self, by stride: Int, includingEnd: Bool) -> UInt {
    let low = _select(_less(0, stride), self, end)
    let high = _select(_less(0, stride), end, self)
    if includingEnd ? _less(high, low) : _lessOrEqual(high, low) { return 0 }
    let span = _wrappingSubtract(_convert(high, to: UInt.self), _convert(low, to: UInt.self))
    let steps = _divide(_wrappingSubtract(span, _select(includingEnd, 0, 1)), stride.magnitude)
    return _select(_addOverflows(steps, 1), steps, _wrappingAdd(steps, 1))
  }
}

extension _PrimitiveInteger where Self: SignedInteger {
  public var magnitude: Magnitude {
    _convert(_select(_less(self, 0), _wrappingSubtract(0, self), self), to: Magnitude.self)
  }

  public init(bitPattern x: Magnitude) { self = _convert(x, to: Self.self) }
}

@inline(never)
func _failConversion(of value: Double, from: UnsafePointer<UInt8>, to: UnsafePointer<UInt8>) -> Never {
  let target = _name(to)
  let prefix = "Fatal error: " + _name(from) + " value cannot be converted to " + target + " because "
  if !value.isFinite { _fail(prefix + "it is either infinite or NaN") }
  _fail(prefix + "the result would be " + (value < 0 ? "less than \(target).min" : "greater than \(target).max"))
}

@_extern(c, "swc_divide_words") func _divideWords(_ high: UInt64, _ low: UInt64, _ divisor: UInt64) -> UInt64
