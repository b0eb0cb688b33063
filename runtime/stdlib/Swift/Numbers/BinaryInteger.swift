public protocol BinaryInteger: Hashable, Numeric, CustomStringConvertible, Strideable
where Magnitude: BinaryInteger, Magnitude.Magnitude == Magnitude {
  associatedtype Words: RandomAccessCollection where Words.Element == UInt, Words.Index == Int

  static var isSigned: Bool { get }
  init?<T: BinaryFloatingPoint>(exactly source: T)
  init<T: BinaryFloatingPoint>(_ source: T)
  init<T: BinaryInteger>(_ source: T)
  init<T: BinaryInteger>(truncatingIfNeeded source: T)
  init<T: BinaryInteger>(clamping source: T)

  var words: Words { get }
  var bitWidth: Int { get }
  var trailingZeroBitCount: Int { get }

  static func / (lhs: Self, rhs: Self) -> Self
  static func /= (lhs: inout Self, rhs: Self)
  static func % (lhs: Self, rhs: Self) -> Self
  static func %= (lhs: inout Self, rhs: Self)
  static prefix func ~ (x: Self) -> Self
  static func & (lhs: Self, rhs: Self) -> Self
  static func &= (lhs: inout Self, rhs: Self)
  static func | (lhs: Self, rhs: Self) -> Self
  static func |= (lhs: inout Self, rhs: Self)
  static func ^ (lhs: Self, rhs: Self) -> Self
  static func ^= (lhs: inout Self, rhs: Self)
  static func >> <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self
  static func >>= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS)
  static func << <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self
  static func <<= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS)

  func quotientAndRemainder(dividingBy rhs: Self) -> (quotient: Self, remainder: Self)
  func isMultiple(of other: Self) -> Bool
  func signum() -> Self

  // A conversion is decided by its source, so that one between machine integers is a single instruction.
  var _isNegative: Bool { get }
  func _truncated<T: _PrimitiveInteger>(to type: T.Type) -> T
  func _fits<T: _PrimitiveInteger>(in type: T.Type) -> Bool
  func _rounded<T: _PrimitiveFloat>(to type: T.Type) -> T
  func _digits(radix: Int, uppercase: Bool) -> String
}

extension BinaryInteger {
  public init() { self = 0 }

  public static func & (lhs: Self, rhs: Self) -> Self {
    var result = lhs
    result &= rhs
    return result
  }

  public static func | (lhs: Self, rhs: Self) -> Self {
    var result = lhs
    result |= rhs
    return result
  }

  public static func ^ (lhs: Self, rhs: Self) -> Self {
    var result = lhs
    result ^= rhs
    return result
  }

  public static func >> <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self {
    var result = lhs
    result >>= rhs
    return result
  }

  public static func << <RHS: BinaryInteger>(lhs: Self, rhs: RHS) -> Self {
    var result = lhs
    result <<= rhs
    return result
  }

  public func quotientAndRemainder(dividingBy rhs: Self) -> (quotient: Self, remainder: Self) {
    (quotient: self / rhs, remainder: self % rhs)
  }

  public func isMultiple(of other: Self) -> Bool {
    if other == 0 { return self == 0 }
    return magnitude % other.magnitude == 0
  }

  public func signum() -> Self {
    if _isNegative { return 0 - 1 }
    return self == 0 ? 0 : 1
  }

  public func distance(to other: Self) -> Int { other < self ? -Int(self - other) : Int(other - self) }
  public func advanced(by n: Int) -> Self { n < 0 ? self - Self(n.magnitude) : self + Self(n) }
  public var description: String { _digits(radix: 10, uppercase: false) }

  public var _isNegative: Bool { self < 0 }
  public func _truncated<T: _PrimitiveInteger>(to type: T.Type) -> T { _convert(words.first ?? 0, to: T.self) }
  public func _fits<T: _PrimitiveInteger>(in type: T.Type) -> Bool { _compareWords(_truncated(to: T.self)) == 0 }

  public func _rounded<T: _PrimitiveFloat>(to type: T.Type) -> T {
    let value = magnitude
    let scale = value._fits(in: UInt64.self) ? 0 : value._binaryLogarithm() - 63
    let losesBits = value.trailingZeroBitCount < scale
    let top = (value >> scale)._truncated(to: UInt64.self) | _convert(losesBits, to: UInt64.self)
    return T(sign: _isNegative ? .minus : .plus, exponent: scale, significand: _convert(top, to: T.self))
  }

  public func _binaryLogarithm() -> Int {
    _trap(if: self <= 0, self, "The logarithm needs a positive number: _")
    var position = words.count - 1
    while _word(at: position) == 0 { position -= 1 }
    return position * 64 + 63 - _word(at: position).leadingZeroBitCount
  }

  public func _digits(radix: Int, uppercase: Bool) -> String {
    var bytes = [UInt8]()
    var rest = magnitude
    repeat {
      let (quotient, digit) = rest.quotientAndRemainder(dividingBy: Magnitude(radix))
      let zero: UInt8 = digit < 10 ? 48 : (uppercase ? 55 : 87)
      bytes.append(zero + UInt8(digit))
      rest = quotient
    } while rest != 0
    if _isNegative { bytes.append(45) }
    bytes.reverse()
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The word at any position of the two's complement form.
  func _word(at position: Int) -> UInt {
    let all = words
    if position < all.count { return all[all.startIndex + position] }
    return _isNegative ? UInt.max : 0
  }

  func _compareWords<Other: BinaryInteger>(_ other: Other) -> Int {
    if _isNegative != other._isNegative { return _isNegative ? -1 : 1 }
    var position = Swift.max(words.count, other.words.count)
    while position > 0 {
      position -= 1
      let mine = _word(at: position)
      let theirs = other._word(at: position)
      if mine != theirs { return mine < theirs ? -1 : 1 }
    }
    return 0
  }

  /// Negative, zero or positive as this value is less than, equal to or greater than the other.
  func _compare<Other: BinaryInteger>(_ other: Other) -> Int {
    guard _fits(in: Int.self), other._fits(in: Int.self) else { return _compareWords(other) }
    let mine = _truncated(to: Int.self)
    let theirs = other._truncated(to: Int.self)
    return mine < theirs ? -1 : (mine == theirs ? 0 : 1)
  }

  @_disfavoredOverload
  public static func == <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _equal(lhs._compare(rhs), 0) }
  @_disfavoredOverload
  public static func != <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _not(_equal(lhs._compare(rhs), 0)) }
  @_disfavoredOverload
  public static func < <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _less(lhs._compare(rhs), 0) }
  @_disfavoredOverload
  public static func <= <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _lessOrEqual(lhs._compare(rhs), 0) }
  @_disfavoredOverload
  public static func > <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _less(0, lhs._compare(rhs)) }
  @_disfavoredOverload
  public static func >= <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Bool { _lessOrEqual(0, lhs._compare(rhs)) }
}

public protocol SignedInteger: BinaryInteger, SignedNumeric {}
public protocol UnsignedInteger: BinaryInteger {}

extension SignedInteger {
  public static var isSigned: Bool { true }
}

extension UnsignedInteger {
  public static var isSigned: Bool { false }
  public var magnitude: Self { self }
}

public func numericCast<T: BinaryInteger, U: BinaryInteger>(_ x: T) -> U { U(x) }
