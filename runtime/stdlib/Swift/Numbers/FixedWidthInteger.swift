public protocol FixedWidthInteger: BinaryInteger, LosslessStringConvertible
where Magnitude: FixedWidthInteger, Magnitude: UnsignedInteger, Stride: FixedWidthInteger, Stride: SignedInteger {
  static var bitWidth: Int { get }
  static var max: Self { get }
  static var min: Self { get }

  init(_truncatingBits bits: UInt)

  func addingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool)
  func subtractingReportingOverflow(_ rhs: Self) -> (partialValue: Self, overflow: Bool)
  func multipliedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool)
  func dividedReportingOverflow(by rhs: Self) -> (partialValue: Self, overflow: Bool)
  func remainderReportingOverflow(dividingBy rhs: Self) -> (partialValue: Self, overflow: Bool)
  func multipliedFullWidth(by other: Self) -> (high: Self, low: Magnitude)
  func dividingFullWidth(_ dividend: (high: Self, low: Magnitude)) -> (quotient: Self, remainder: Self)

  /// Divides an unsigned number of two words whose high one is less than this.
  func _dividingMagnitudes(high: Self, low: Self) -> (quotient: Self, remainder: Self)

  var nonzeroBitCount: Int { get }
  var leadingZeroBitCount: Int { get }
  var byteSwapped: Self { get }

  static func &+ (lhs: Self, rhs: Self) -> Self
  static func &- (lhs: Self, rhs: Self) -> Self
  static func &* (lhs: Self, rhs: Self) -> Self
  static func &>> (lhs: Self, rhs: Self) -> Self
  static func &>>= (lhs: inout Self, rhs: Self)
  static func &<< (lhs: Self, rhs: Self) -> Self
  static func &<<= (lhs: inout Self, rhs: Self)
}

extension FixedWidthInteger {
  public var bitWidth: Int { Self.bitWidth }
  public var littleEndian: Self { self }
  public var bigEndian: Self { byteSwapped }
  public init(littleEndian value: Self) { self = value }
  public init(bigEndian value: Self) { self = value.byteSwapped }

  public static prefix func ~ (x: Self) -> Self { 0 &- x &- 1 }
  public static func &+ (lhs: Self, rhs: Self) -> Self { lhs.addingReportingOverflow(rhs).partialValue }
  public static func &- (lhs: Self, rhs: Self) -> Self { lhs.subtractingReportingOverflow(rhs).partialValue }
  public static func &* (lhs: Self, rhs: Self) -> Self { lhs.multipliedReportingOverflow(by: rhs).partialValue }
  public static func &+= (lhs: inout Self, rhs: Self) { lhs = lhs &+ rhs }
  public static func &-= (lhs: inout Self, rhs: Self) { lhs = lhs &- rhs }
  public static func &*= (lhs: inout Self, rhs: Self) { lhs = lhs &* rhs }

  public static func &>> (lhs: Self, rhs: Self) -> Self {
    var result = lhs
    result &>>= rhs
    return result
  }

  public static func &<< (lhs: Self, rhs: Self) -> Self {
    var result = lhs
    result &<<= rhs
    return result
  }

  @_disfavoredOverload
  public static func &>> <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Self { lhs &>> Self(truncatingIfNeeded: rhs) }
  @_disfavoredOverload
  public static func &<< <Other: BinaryInteger>(lhs: Self, rhs: Other) -> Self { lhs &<< Self(truncatingIfNeeded: rhs) }
  @_disfavoredOverload
  public static func &>>= <Other: BinaryInteger>(lhs: inout Self, rhs: Other) { lhs = lhs &>> rhs }
  @_disfavoredOverload
  public static func &<<= <Other: BinaryInteger>(lhs: inout Self, rhs: Other) { lhs = lhs &<< rhs }

  public static func >>= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS) {
    lhs = lhs._shiftedLeft(by: 0 &- Swift.max(Int(clamping: rhs), -Self.bitWidth))
  }

  public static func <<= <RHS: BinaryInteger>(lhs: inout Self, rhs: RHS) {
    lhs = lhs._shiftedLeft(by: Int(clamping: rhs))
  }

  /// Shifts by any amount: a negative one goes right, and bits that leave the type are lost.
  func _shiftedLeft(by amount: Int) -> Self {
    if amount >= Self.bitWidth { return 0 }
    if amount >= 0 { return self &<< Self(truncatingIfNeeded: amount) }
    if amount > 0 &- Self.bitWidth { return self &>> Self(truncatingIfNeeded: 0 &- amount) }
    return _isNegative ? ~0 : 0
  }

  public init<T: BinaryInteger>(truncatingIfNeeded source: T) {
    var position = (Self.bitWidth - 1) / 64
    var result = Self(_truncatingBits: source._word(at: position))
    while position > 0 {
      position -= 1
      result = result &<< 64 | Self(_truncatingBits: source._word(at: position))
    }
    self = result
  }

  public init?<T: BinaryInteger>(exactly source: T) {
    self.init(truncatingIfNeeded: source)
    if _compare(source) != 0 { return nil }
  }

  public init<T: BinaryInteger>(_ source: T) {
    self.init(truncatingIfNeeded: source)
    _trap(if: _compare(source) != 0, source, "Not enough bits to represent the passed value: _")
  }

  public init<T: BinaryInteger>(clamping source: T) {
    if let value = Self(exactly: source) {
      self = value
    } else {
      self = source._isNegative ? Self.min : Self.max
    }
  }

  public init?<T: BinaryFloatingPoint>(exactly source: T) {
    guard source.isFinite, source.rounded(.towardZero) == source else { return nil }
    if source.isZero {
      self = 0
      return
    }
    let exponent = Int(source.exponent)
    guard exponent < Self.bitWidth else { return nil }
    let fraction = source.significandBitPattern
    let shift = exponent - T.significandBitCount
    let low: Magnitude = shift < 0 ? Magnitude(fraction >> -shift) : Magnitude(fraction) << shift
    let one: Magnitude = 1
    guard let value = Self._signed(low | one << exponent, isNegative: source < 0) else { return nil }
    self = value
  }

  public init<T: BinaryFloatingPoint>(_ source: T) {
    guard let value = Self(exactly: source.rounded(.towardZero)) else {
      _trap("The floating-point value is outside the representable range")
    }
    self = value
  }

  /// The value with the given magnitude and sign, if the type has it.
  static func _signed(_ magnitude: Magnitude, isNegative: Bool) -> Self? {
    if magnitude > (isNegative ? Self.min.magnitude : Self.max.magnitude) { return nil }
    let value = Self(truncatingIfNeeded: magnitude)
    return isNegative ? 0 &- value : value
  }

  /// Long multiplication, one bit at a time. A negative factor counts as that much too great, which is then taken off.
  public func multipliedFullWidth(by other: Self) -> (high: Self, low: Magnitude) {
    let factor = Magnitude(truncatingIfNeeded: self)
    var (high, low) = (0 as Magnitude, Magnitude(truncatingIfNeeded: other))
    for _ in 0..<Self.bitWidth {
      let (sum, carries) = high.addingReportingOverflow(low & 1 == 0 ? 0 : factor)
      low = low >> 1 | sum << (Self.bitWidth - 1)
      high = sum >> 1 | (carries ? 1 : 0) << (Self.bitWidth - 1)
    }
    return (high: Self(truncatingIfNeeded: high) &- (_isNegative ? other : 0) &- (other._isNegative ? self : 0), low: low)
  }

  public func dividingFullWidth(_ dividend: (high: Self, low: Magnitude)) -> (quotient: Self, remainder: Self) {
    _trap(if: self == 0, "Division by zero")
    let isNegative = dividend.high._isNegative
    var high = Magnitude(truncatingIfNeeded: dividend.high)
    var low = dividend.low
    if isNegative {
      low = 0 &- low
      high = low == 0 ? 0 &- high : ~high
    }
    _trap(if: high >= magnitude, "Quotient is not representable")
    (low, high) = magnitude._dividingMagnitudes(high: high, low: low)
    guard let quotient = Self._signed(low, isNegative: isNegative != _isNegative),
      let remainder = Self._signed(high, isNegative: isNegative)
    else { _trap("Quotient is not representable") }
    return (quotient: quotient, remainder: remainder)
  }

  /// Long division, one bit at a time.
  public func _dividingMagnitudes(high: Self, low: Self) -> (quotient: Self, remainder: Self) {
    var (high, low) = (high, low)
    for _ in 0..<Self.bitWidth {
      let carries = high.leadingZeroBitCount == 0
      high = high &<< 1 | low >> (Self.bitWidth - 1)
      low &<<= 1
      if carries || high >= self {
        high &-= self
        low |= 1
      }
    }
    return (quotient: low, remainder: high)
  }
}

extension SignedInteger where Self: FixedWidthInteger {
  public static var max: Self { ~min }
  public static var min: Self { ~0 &<< Self(truncatingIfNeeded: Self.bitWidth &- 1) }
}

extension UnsignedInteger where Self: FixedWidthInteger {
  public static var max: Self { ~0 }
  public static var min: Self { 0 }
}
