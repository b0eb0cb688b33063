public protocol AdditiveArithmetic: Equatable {
  static var zero: Self { get }
  static func + (lhs: Self, rhs: Self) -> Self
  static func += (lhs: inout Self, rhs: Self)
  static func - (lhs: Self, rhs: Self) -> Self
  static func -= (lhs: inout Self, rhs: Self)
}

extension AdditiveArithmetic {
  public static func += (lhs: inout Self, rhs: Self) { lhs = lhs + rhs }
  public static func -= (lhs: inout Self, rhs: Self) { lhs = lhs - rhs }
  public static prefix func + (x: Self) -> Self { x }
}

extension AdditiveArithmetic where Self: ExpressibleByIntegerLiteral {
  public static var zero: Self { 0 }
}

public protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral {
  associatedtype Magnitude: Comparable, Numeric
  init?<T: BinaryInteger>(exactly source: T)
  var magnitude: Magnitude { get }
  static func * (lhs: Self, rhs: Self) -> Self
  static func *= (lhs: inout Self, rhs: Self)
}

public protocol SignedNumeric: Numeric {
  static prefix func - (operand: Self) -> Self
  mutating func negate()

  /// The magnitude as a value of this type, for types that can do better than a comparison with zero.
  var _absoluteValue: Self? { get }
}

extension SignedNumeric {
  public static prefix func - (operand: Self) -> Self {
    var result = operand
    result.negate()
    return result
  }

  public mutating func negate() { self = 0 - self }
  public var _absoluteValue: Self? { nil }
}

public func abs<T: SignedNumeric & Comparable>(_ x: T) -> T {
  if let value = x._absoluteValue { return value }
  return x < 0 ? -x : x
}

public protocol Strideable<Stride>: Comparable {
  associatedtype Stride: SignedNumeric, Comparable
  func distance(to other: Self) -> Stride
  func advanced(by n: Stride) -> Self

  /// The next value. At `limit`, where there may be none, it is any value.
  func _successor(limit: Self) -> Self

  /// The value after this one in a stride, which is number `count` from `start`. Past the type's range it is any value.
  func _step(by stride: Stride, from start: Self, count: Int) -> Self

  /// Whether `_strideLength` takes constant time, so that a stride can be a counted loop.
  static var _countsStrides: Bool { get }
  func _strideLength(to end: Self, by stride: Stride, includingEnd: Bool) -> UInt
}

extension Strideable {
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs.distance(to: rhs) > 0 }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.distance(to: rhs) == 0 }
  public func _successor(limit: Self) -> Self { self < limit ? advanced(by: 1) : self }
  public func _step(by stride: Stride, from start: Self, count: Int) -> Self { advanced(by: stride) }
  public static var _countsStrides: Bool { false }

  public func _strideLength(to end: Self, by stride: Stride, includingEnd: Bool) -> UInt {
    var stepper = _Stepper<Self>(start: self, end: end, stride: stride, includingEnd: includingEnd)
    while !stepper.next()._isNil {}
    return UInt(stepper.count)
  }
}
