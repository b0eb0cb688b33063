/// The one implementation of the 128-bit integers. A literal that `_High` cannot hold comes through `_wideLiteral`.
public protocol _WideInteger: FixedWidthInteger, _Leaf, Sendable, BitwiseCopyable
where Magnitude == UInt128, Stride == Int, Words == _WideWords {
  associatedtype _High: _PrimitiveInteger
  var _low: UInt64 { get }
  var _high: _High { get }
  init(_low: UInt64, _high: _High)
}

public struct Int128: _WideInteger, SignedInteger {
  public typealias Magnitude = UInt128
  public typealias Stride = Int
  public typealias Words = _WideWords

  public let _low: UInt64
  public let _high: Int64

  public init(_low: UInt64, _high: Int64) { (self._low, self._high) = (_low, _high) }
  public init(integerLiteral value: Int64) { self.init(_low: UInt64(bitPattern: value), _high: value &>> 63) }
  public init(bitPattern: UInt128) { self.init(_bits: bitPattern) }
  public var magnitude: UInt128 { _magnitude }
}

public struct UInt128: _WideInteger, UnsignedInteger {
  public typealias Magnitude = UInt128
  public typealias Stride = Int
  public typealias Words = _WideWords

  public let _low: UInt64
  public let _high: UInt64

  public init(_low: UInt64, _high: UInt64) { (self._low, self._high) = (_low, _high) }
  public init(integerLiteral value: UInt64) { self.init(_low: value, _high: 0) }
  public init(bitPattern: Int128) { self.init(_bits: bitPattern) }
}

public struct _WideWords: RandomAccessCollection {
  let low: UInt, high: UInt

  public var startIndex: Int { 0 }
  public var endIndex: Int { 2 }

  public subscript(position: Int) -> UInt {
    _checkIndex(position, count: 2)
    return _select(position == 0, low, high)
  }
}

/// Replaces the dividend with the quotient.
@_extern(c, "swc_divide_wide") func _divideWide(
  _ dividend: UnsafeMutablePointer<UInt128>, _ low: UInt64, _ high: UInt64)

extension _WideInteger {
  init<Other: _WideInteger>(_bits other: Other) {
    self.init(_low: other._low, _high: _High(truncatingIfNeeded: other._high))
  }
  public init(_truncatingBits bits: UInt) { self.init(_low: UInt64(bits), _high: 0) }

  public init<T: BinaryInteger>(truncatingIfNeeded source: T) {
    self.init(_low: source._truncated(to: UInt64.self), _high: (source >> 64)._truncated(to: _High.self))
  }

  public static var bitWidth: Int { 128 }
  public var words: _WideWords { _WideWords(low: UInt(_low), high: UInt(truncatingIfNeeded: _high)) }
  public var nonzeroBitCount: Int { _low.nonzeroBitCount &+ _high.nonzeroBitCount }
  public var leadingZeroBitCount: Int { _high == 0 ? 64 &+ _low.leadingZeroBitCount : _high.leadingZeroBitCount }
  public var trailingZeroBitCount: Int { _low == 0 ? 64 &+ _high.trailingZeroBitCount : _low.trailingZeroBitCount }

  public var byteSwapped: Self {
    Self(_low: UInt64(truncatingIfNeeded: _high).byteSwapped, _high: _High(truncatingIfNeeded: _low.byteSwapped))
  }

  var _magnitude: UInt128 { UInt128(_bits: _isNegative ? 0 &- self : self) }
  public var _isNegative: Bool { _high < 0 }
  public func _truncated<T: _PrimitiveInteger>(to type: T.Type) -> T { T(truncatingIfNeeded: _low) }

  public func _fits<T: _PrimitiveInteger>(in type: T.Type) -> Bool {
    let narrow = _truncated(to: T.self)
    return _and(Self(truncatingIfNeeded: narrow) == self, narrow._isNegative == _isNegative)
  }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(_low)
    hasher.combine(_high)
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { _and(lhs._low == rhs._low, lhs._high == rhs._high) }
  public static func < (lhs: Self, rhs: Self) -> Bool {
    lhs._high == rhs._high ? lhs._low < rhs._low : lhs._high < rhs._high
  }

  public func addingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool) {
    let carry = _convert(_addOverflows(_low, rhs._low), to: _High.self)
    let sum = Self(_low: _low &+ rhs._low, _high: _high &+ rhs._high &+ carry)
    return (partialValue: sum, overflow: (sum < self) != rhs._isNegative)
  }

  public func subtractingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool) {
    let borrow = _convert(_low < rhs._low, to: _High.self)
    let difference = Self(_low: _low &- rhs._low, _high: _high &- rhs._high &- borrow)
    return (partialValue: difference, overflow: (self < difference) != rhs._isNegative)
  }

  public func multipliedFullWidth(by other: Self) -> (high: Self, low: UInt128) {
    func product(_ a: UInt64, _ b: UInt64, plus c: UInt64, _ d: UInt64) -> UInt128 {
      UInt128(_low: a &* b, _high: _multiplyHigh(a, b)) &+ UInt128(_low: c, _high: 0) &+ UInt128(_low: d, _high: 0)
    }
    let (a, b) = (UInt128(_bits: self), UInt128(_bits: other))
    let lowest = product(a._low, b._low, plus: 0, 0)
    let inner = product(a._high, b._low, plus: lowest._high, 0)
    let middle = product(a._low, b._high, plus: inner._low, 0)
    let highest = product(a._high, b._high, plus: inner._high, middle._high)
    let signed = highest &- (_isNegative ? b : 0) &- (other._isNegative ? a : 0)
    return (high: Self(_bits: signed), low: UInt128(_low: lowest._low, _high: middle._low))
  }

  public func multipliedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool) {
    let full = multipliedFullWidth(by: rhs)
    let product = Self(_bits: full.low)
    return (partialValue: product, overflow: full.high != (product._isNegative ? ~0 : 0))
  }

  public func dividedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool) {
    if rhs == 0 { return (partialValue: self, overflow: true) }
    var magnitude = _magnitude
    _divideWide(_address(of: &magnitude), rhs._magnitude._low, rhs._magnitude._high)
    let quotient = Self(_bits: magnitude)
    if _isNegative != rhs._isNegative { return (partialValue: 0 &- quotient, overflow: false) }
    return (partialValue: quotient, overflow: quotient._isNegative)
  }

  public func remainderReportingOverflow(dividingBy rhs: Self) -> (partialValue: Self, overflow: Bool) {
    let quotient = dividedReportingOverflow(by: rhs)
    return (partialValue: self &- quotient.partialValue &* rhs, overflow: quotient.overflow)
  }

  public static var _countsStrides: Bool { true }
  public func _step(by stride: Int, from start: Self, count: Int) -> Self { self &+ Self(truncatingIfNeeded: stride) }

  public func _strideLength(to end: Self, by stride: Int, includingEnd: Bool) -> UInt {
    let (low, high) = stride > 0 ? (self, end) : (end, self)
    if includingEnd ? high < low : high <= low { return 0 }
    let steps = (UInt128(_bits: high &- low) &- (includingEnd ? 0 : 1)) / UInt128(stride.magnitude)
    return UInt(Swift.min(steps, UInt128(UInt.max - 1))) + 1
  }

  static func _checked(_ result: (partialValue: Self, overflow: Bool)) -> Self {
    _trap(if: result.overflow, "Arithmetic overflow")
    return result.partialValue
  }

  public static func + (lhs: Self, rhs: Self) -> Self { _checked(lhs.addingReportingOverflow(rhs)) }
  public static func - (lhs: Self, rhs: Self) -> Self { _checked(lhs.subtractingReportingOverflow(rhs)) }
  public static func * (lhs: Self, rhs: Self) -> Self { _checked(lhs.multipliedReportingOverflow(by: rhs)) }

  public static func / (lhs: Self, rhs: Self) -> Self {
    _trap(if: rhs == 0, "Division by zero")
    return _checked(lhs.dividedReportingOverflow(by: rhs))
  }

  public static func % (lhs: Self, rhs: Self) -> Self {
    _trap(if: rhs == 0, "Division by zero in remainder operation")
    return _checked(lhs.remainderReportingOverflow(dividingBy: rhs))
  }

  public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }
  public static func /= (lhs: inout Self, rhs: Self) { lhs = lhs / rhs }
  public static func %= (lhs: inout Self, rhs: Self) { lhs = lhs % rhs }
  public static func &= (lhs: inout Self, rhs: Self) {
    lhs = Self(_low: lhs._low & rhs._low, _high: lhs._high & rhs._high)
  }
  public static func |= (lhs: inout Self, rhs: Self) {
    lhs = Self(_low: lhs._low | rhs._low, _high: lhs._high | rhs._high)
  }
  public static func ^= (lhs: inout Self, rhs: Self) {
    lhs = Self(_low: lhs._low ^ rhs._low, _high: lhs._high ^ rhs._high)
  }

  public static func &<<= (lhs: inout Self, rhs: Self) {
    let n = Int(rhs._low & 127)
    lhs = Self(_low: lhs._low << n, _high: lhs._high << n | _High(truncatingIfNeeded: lhs._low << (n &- 64)))
  }

  public static func &>>= (lhs: inout Self, rhs: Self) {
    let n = Int(rhs._low & 127)
    lhs = Self(_low: lhs._low >> n | UInt64(truncatingIfNeeded: lhs._high >> (n &- 64)), _high: lhs._high >> n)
  }
}
