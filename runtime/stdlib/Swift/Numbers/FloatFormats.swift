// Each `pi` is rounded toward zero, so that angles computed from it stay in their quadrant.

@_primitive(float16)
public struct Float16: _PackedFloat {
  public typealias IntegerLiteralType = Float16
  public typealias FloatLiteralType = Float16
  public typealias Magnitude = Float16
  public typealias Stride = Float16
  public typealias Exponent = Int
  public typealias RawExponent = UInt
  public typealias RawSignificand = UInt16

  public static var exponentBitCount: Int { 5 }
  public static var significandBitCount: Int { 10 }
  public static var pi: Float16 { 0x1.92p1 }
}

@_primitive(float32)
public struct Float: _PackedFloat {
  public typealias IntegerLiteralType = Float
  public typealias FloatLiteralType = Float
  public typealias Magnitude = Float
  public typealias Stride = Float
  public typealias Exponent = Int
  public typealias RawExponent = UInt
  public typealias RawSignificand = UInt32

  public static var exponentBitCount: Int { 8 }
  public static var significandBitCount: Int { 23 }
  public static var pi: Float { 0x1.921fb4p1 }
}

@_primitive(float64)
public struct Double: _PackedFloat {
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

@_primitive(float80)
public struct Float80: _PrimitiveFloat {
  public typealias IntegerLiteralType = Float80
  public typealias FloatLiteralType = Float80
  public typealias Magnitude = Float80
  public typealias Stride = Float80
  public typealias Exponent = Int
  public typealias RawExponent = UInt
  public typealias RawSignificand = UInt64

  public static var exponentBitCount: Int { 15 }
  public static var significandBitCount: Int { 63 }
  public static var pi: Float80 { 0x1.921fb54442d1846ap1 }
}

public typealias Float32 = Float
public typealias Float64 = Double

/// A format whose sign, exponent and fraction fill one integer, and whose every value a Double holds.
public protocol _PackedFloat: _PrimitiveFloat {}

@_extern(c, "ilogb") func _ilogb(_ x: Double) -> Int32
@_extern(c, "scalbln") func _scalbln(_ x: Double, _ exponent: Int) -> Double
@_extern(c, "remainder") func _ieeeRemainder(_ x: Double, _ y: Double) -> Double
@_extern(c, "swc_format_float")
func _formatFloat(_ buffer: UnsafeMutablePointer<UInt8>, _ bits: UInt64, _ exponentWidth: Int, _ fractionWidth: Int) -> Int
@_extern(c, "swc_parse_float")
func _parseFloat(_ text: UnsafePointer<UInt8>, _ count: Int, _ isSingle: Bool, _ result: UnsafeMutablePointer<Double>)
  -> Bool

extension _PackedFloat {
  public init(bitPattern: RawSignificand) { self = _bitCast(bitPattern, to: Self.self) }

  public init(sign: FloatingPointSign, exponentBitPattern: UInt, significandBitPattern: RawSignificand) {
    let exponent = _convert(_and(exponentBitPattern, Self._topExponent), to: RawSignificand.self)
    let value = Self(bitPattern: _or(_shiftLeft(exponent, Self._fractionWidth), _and(significandBitPattern, Self._fractionMask)))
    switch sign {
    case .plus: self = value
    case .minus: self = _negate(value)
    }
  }

  public init?(_text bytes: UnsafePointer<UInt8>, count: Int) {
    var result: Double = 0
    guard _parseFloat(bytes, count, _isSameType(Self.self, Float.self), _address(of: &result)) else { return nil }
    self = _convert(result, to: Self.self)
  }

  public var debugDescription: String {
    _floatText(_convert(bitPattern, to: UInt64.self), Self.exponentBitCount, Self.significandBitCount)
  }

  public var bitPattern: RawSignificand { _bitCast(self, to: RawSignificand.self) }
  public var sign: FloatingPointSign { bitPattern.leadingZeroBitCount == 0 ? .minus : .plus }
  public var exponentBitPattern: UInt { _convert(bitPattern &>> Self._fractionWidth, to: UInt.self) & Self._topExponent }
  public var significandBitPattern: RawSignificand { bitPattern & Self._fractionMask }
  public var isCanonical: Bool { true }

  /// Adding zero turns a negative zero into the positive one that it equals.
  public func hash(into hasher: inout Hasher) { _add(self, 0).bitPattern.hash(into: &hasher) }

  public var _binaryExponent: Int32 {
    let wide = _asDouble
    return wide.isNormal ? _convert(wide.exponentBitPattern, to: Int32.self) &- 1023 : _ilogb(wide)
  }

  public func _scaled(byPowerOfTwo exponent: Int) -> Self {
    guard -1022 <= exponent, exponent <= 1023 else { return _convert(_scalbln(_asDouble, exponent), to: Self.self) }
    return _convert(_asDouble * Double._positive(exponent: _convert(exponent &+ 1023, to: UInt.self), fraction: 0), to: Self.self)
  }

  public func _nearestRemainder(dividingBy other: Self) -> Self {
    _convert(_ieeeRemainder(_asDouble, other._asDouble), to: Self.self)
  }

  public func _truncatedRemainder(dividingBy other: Self) -> Self {
    _convert(_truncatingRemainder(_asDouble, other._asDouble), to: Self.self)
  }
}

/// `fmod` may find the quotient a bit at a time. One that a Double holds is a division away, or one less if that rounded
/// up, and with it the fused product and difference is exact.
@inline(never)
func _truncatingRemainder(_ x: Double, _ y: Double) -> Double {
  let (size, step) = (x.magnitude, y.magnitude)
  guard size / step < 0x1p52, step.isFinite else { return _remainder(x, y) }
  let rest = _fusedMultiplyAdd(_convert(-_convert(size / step, to: Int.self), to: Double.self), step, size)
  return Double(signOf: x, magnitudeOf: rest < 0 ? rest + step : rest)
}

@inline(never)
func _floatText(_ bits: UInt64, _ exponentWidth: Int, _ fractionWidth: Int) -> String {
  _withScratchBytes { buffer in
    let count = _formatFloat(buffer, bits, exponentWidth, fractionWidth)
    return String(_valid: UnsafePointer<UInt8>(buffer), count: count)
  }
}

@_extern(c, "ilogbl") func _ilogbl(_ x: Float80) -> Int32
@_extern(c, "scalblnl") func _scalblnl(_ x: Float80, _ exponent: Int) -> Float80
@_extern(c, "remainderl") func _remainderl(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "swc_format_extended") func _formatExtended(_ buffer: UnsafeMutablePointer<UInt8>, _ value: Float80) -> Int
@_extern(c, "swc_parse_extended")
func _parseExtended(_ text: UnsafePointer<UInt8>, _ count: Int, _ result: UnsafeMutablePointer<Float80>) -> Bool

/// The x87's format stores the leading bit of the significand, which is set unless the exponent is zero.
extension Float80 {
  typealias _Words = (significand: UInt64, signAndExponent: UInt16)
  var _words: _Words { _bitCast(self, to: _Words.self) }

  public init(sign: FloatingPointSign, exponentBitPattern: UInt, significandBitPattern: UInt64) {
    let exponent = UInt16(exponentBitPattern & Self._topExponent)
    let significand = significandBitPattern & Self._fractionMask | (exponent == 0 ? 0 : 1 << 63)
    self = _bitCast((significand, exponent | (sign == .minus ? 1 << 15 : 0)) as _Words, to: Float80.self)
  }

  public init?(_text bytes: UnsafePointer<UInt8>, count: Int) {
    var result: Float80 = 0
    guard _parseExtended(bytes, count, _address(of: &result)) else { return nil }
    self = result
  }

  @inline(never)
  public var debugDescription: String {
    _withScratchBytes { buffer in String(_valid: UnsafePointer<UInt8>(buffer), count: _formatExtended(buffer, self)) }
  }

  public var sign: FloatingPointSign { _words.signAndExponent >> 15 == 0 ? .plus : .minus }
  public var exponentBitPattern: UInt { UInt(_words.signAndExponent) & Self._topExponent }
  public var significandBitPattern: UInt64 { _words.significand & Self._fractionMask }
  public var isCanonical: Bool { (exponentBitPattern == 0) == (_words.significand >> 63 == 0) }

  public func hash(into hasher: inout Hasher) {
    let words = _add(self, 0)._words
    hasher.combine(words.significand)
    hasher.combine(words.signAndExponent)
  }

  public var _binaryExponent: Int32 { _ilogbl(self) }
  public func _scaled(byPowerOfTwo exponent: Int) -> Float80 { _scalblnl(self, exponent) }
  public func _nearestRemainder(dividingBy other: Float80) -> Float80 { _remainderl(self, other) }
  public func _truncatedRemainder(dividingBy other: Float80) -> Float80 { _remainder(self, other) }
}
