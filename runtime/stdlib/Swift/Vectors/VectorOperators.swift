// Each operator works lane by lane, and repeats a scalar operand. All rank below the operators of numbers.
// Integer division stays a loop: it checks each lane, and x86-64 has no vector instruction for it.

extension SIMD {
  public static func .== (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    if _isVector(Self.self), Self._storesLanes { return SIMDMask(_bits: _lanewise(a, b, "equal")) }
    return SIMDMask<MaskStorage>(_lanes: { i in a[i] == b[i] })
  }
  public static func .== (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .== Self(repeating: b) }
  public static func .== (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .== b }

  public static func .!= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    .!(a .== b)
  }
  public static func .!= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .!= Self(repeating: b) }
  public static func .!= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .!= b }
}

extension SIMD where Scalar: Comparable {
  public static func .< (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    if _isVector(Self.self), Self._storesLanes { return SIMDMask(_bits: _lanewise(a, b, "less")) }
    return SIMDMask<MaskStorage>(_lanes: { i in a[i] < b[i] })
  }
  public static func .< (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .< Self(repeating: b) }
  public static func .< (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .< b }

  public static func .<= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    if _isVector(Self.self), Self._storesLanes { return SIMDMask(_bits: _lanewise(a, b, "less_equal")) }
    return SIMDMask<MaskStorage>(_lanes: { i in a[i] <= b[i] })
  }
  public static func .<= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .<= Self(repeating: b) }
  public static func .<= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .<= b }

  public static func .> (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    if _isVector(Self.self), Self._storesLanes { return SIMDMask(_bits: _lanewise(b, a, "less")) }
    return SIMDMask<MaskStorage>(_lanes: { i in a[i] > b[i] })
  }
  public static func .> (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .> Self(repeating: b) }
  public static func .> (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .> b }

  public static func .>= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    if _isVector(Self.self), Self._storesLanes { return SIMDMask(_bits: _lanewise(b, a, "less_equal")) }
    return SIMDMask<MaskStorage>(_lanes: { i in a[i] >= b[i] })
  }
  public static func .>= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .>= Self(repeating: b) }
  public static func .>= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .>= b }
}

extension SIMD where Scalar: FixedWidthInteger {
  @_disfavoredOverload
  public static func &+ (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "wrapping_add") }
    return Self(_lanes: { i in a[i] &+ b[i] })
  }
  @_disfavoredOverload
  public static func &+ (a: Self, b: Scalar) -> Self { a &+ Self(repeating: b) }
  @_disfavoredOverload
  public static func &+ (a: Scalar, b: Self) -> Self { Self(repeating: a) &+ b }
  @_disfavoredOverload
  public static func &+= (a: inout Self, b: Self) { a = a &+ b }
  @_disfavoredOverload
  public static func &+= (a: inout Self, b: Scalar) { a = a &+ b }

  @_disfavoredOverload
  public static func &- (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "wrapping_subtract") }
    return Self(_lanes: { i in a[i] &- b[i] })
  }
  @_disfavoredOverload
  public static func &- (a: Self, b: Scalar) -> Self { a &- Self(repeating: b) }
  @_disfavoredOverload
  public static func &- (a: Scalar, b: Self) -> Self { Self(repeating: a) &- b }
  @_disfavoredOverload
  public static func &-= (a: inout Self, b: Self) { a = a &- b }
  @_disfavoredOverload
  public static func &-= (a: inout Self, b: Scalar) { a = a &- b }

  @_disfavoredOverload
  public static func &* (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "wrapping_multiply") }
    return Self(_lanes: { i in a[i] &* b[i] })
  }
  @_disfavoredOverload
  public static func &* (a: Self, b: Scalar) -> Self { a &* Self(repeating: b) }
  @_disfavoredOverload
  public static func &* (a: Scalar, b: Self) -> Self { Self(repeating: a) &* b }
  @_disfavoredOverload
  public static func &*= (a: inout Self, b: Self) { a = a &* b }
  @_disfavoredOverload
  public static func &*= (a: inout Self, b: Scalar) { a = a &* b }

  @_disfavoredOverload
  public static func / (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] / b[i] }) }
  @_disfavoredOverload
  public static func / (a: Self, b: Scalar) -> Self { a / Self(repeating: b) }
  @_disfavoredOverload
  public static func / (a: Scalar, b: Self) -> Self { Self(repeating: a) / b }
  @_disfavoredOverload
  public static func /= (a: inout Self, b: Self) { a = a / b }
  @_disfavoredOverload
  public static func /= (a: inout Self, b: Scalar) { a = a / b }

  @_disfavoredOverload
  public static func % (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] % b[i] }) }
  @_disfavoredOverload
  public static func % (a: Self, b: Scalar) -> Self { a % Self(repeating: b) }
  @_disfavoredOverload
  public static func % (a: Scalar, b: Self) -> Self { Self(repeating: a) % b }
  @_disfavoredOverload
  public static func %= (a: inout Self, b: Self) { a = a % b }
  @_disfavoredOverload
  public static func %= (a: inout Self, b: Scalar) { a = a % b }

  @_disfavoredOverload
  public static func & (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "and") }
    return Self(_lanes: { i in a[i] & b[i] })
  }
  @_disfavoredOverload
  public static func & (a: Self, b: Scalar) -> Self { a & Self(repeating: b) }
  @_disfavoredOverload
  public static func & (a: Scalar, b: Self) -> Self { Self(repeating: a) & b }
  @_disfavoredOverload
  public static func &= (a: inout Self, b: Self) { a = a & b }
  @_disfavoredOverload
  public static func &= (a: inout Self, b: Scalar) { a = a & b }

  @_disfavoredOverload
  public static func | (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "or") }
    return Self(_lanes: { i in a[i] | b[i] })
  }
  @_disfavoredOverload
  public static func | (a: Self, b: Scalar) -> Self { a | Self(repeating: b) }
  @_disfavoredOverload
  public static func | (a: Scalar, b: Self) -> Self { Self(repeating: a) | b }
  @_disfavoredOverload
  public static func |= (a: inout Self, b: Self) { a = a | b }
  @_disfavoredOverload
  public static func |= (a: inout Self, b: Scalar) { a = a | b }

  @_disfavoredOverload
  public static func ^ (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "xor") }
    return Self(_lanes: { i in a[i] ^ b[i] })
  }
  @_disfavoredOverload
  public static func ^ (a: Self, b: Scalar) -> Self { a ^ Self(repeating: b) }
  @_disfavoredOverload
  public static func ^ (a: Scalar, b: Self) -> Self { Self(repeating: a) ^ b }
  @_disfavoredOverload
  public static func ^= (a: inout Self, b: Self) { a = a ^ b }
  @_disfavoredOverload
  public static func ^= (a: inout Self, b: Scalar) { a = a ^ b }

  @_disfavoredOverload
  public static func &<< (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "shift_left") }
    return Self(_lanes: { i in a[i] &<< b[i] })
  }
  @_disfavoredOverload
  public static func &<< (a: Self, b: Scalar) -> Self { a &<< Self(repeating: b) }
  @_disfavoredOverload
  public static func &<< (a: Scalar, b: Self) -> Self { Self(repeating: a) &<< b }
  @_disfavoredOverload
  public static func &<<= (a: inout Self, b: Self) { a = a &<< b }
  @_disfavoredOverload
  public static func &<<= (a: inout Self, b: Scalar) { a = a &<< b }

  @_disfavoredOverload
  public static func &>> (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "shift_right") }
    return Self(_lanes: { i in a[i] &>> b[i] })
  }
  @_disfavoredOverload
  public static func &>> (a: Self, b: Scalar) -> Self { a &>> Self(repeating: b) }
  @_disfavoredOverload
  public static func &>> (a: Scalar, b: Self) -> Self { Self(repeating: a) &>> b }
  @_disfavoredOverload
  public static func &>>= (a: inout Self, b: Self) { a = a &>> b }
  @_disfavoredOverload
  public static func &>>= (a: inout Self, b: Scalar) { a = a &>> b }
}

extension SIMD where Scalar: FloatingPoint {
  @_disfavoredOverload
  public static func + (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "add") }
    return Self(_lanes: { i in a[i] + b[i] })
  }
  @_disfavoredOverload
  public static func + (a: Self, b: Scalar) -> Self { a + Self(repeating: b) }
  @_disfavoredOverload
  public static func + (a: Scalar, b: Self) -> Self { Self(repeating: a) + b }
  @_disfavoredOverload
  public static func += (a: inout Self, b: Self) { a = a + b }
  @_disfavoredOverload
  public static func += (a: inout Self, b: Scalar) { a = a + b }

  @_disfavoredOverload
  public static func - (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "subtract") }
    return Self(_lanes: { i in a[i] - b[i] })
  }
  @_disfavoredOverload
  public static func - (a: Self, b: Scalar) -> Self { a - Self(repeating: b) }
  @_disfavoredOverload
  public static func - (a: Scalar, b: Self) -> Self { Self(repeating: a) - b }
  @_disfavoredOverload
  public static func -= (a: inout Self, b: Self) { a = a - b }
  @_disfavoredOverload
  public static func -= (a: inout Self, b: Scalar) { a = a - b }

  @_disfavoredOverload
  public static func * (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "multiply") }
    return Self(_lanes: { i in a[i] * b[i] })
  }
  @_disfavoredOverload
  public static func * (a: Self, b: Scalar) -> Self { a * Self(repeating: b) }
  @_disfavoredOverload
  public static func * (a: Scalar, b: Self) -> Self { Self(repeating: a) * b }
  @_disfavoredOverload
  public static func *= (a: inout Self, b: Self) { a = a * b }
  @_disfavoredOverload
  public static func *= (a: inout Self, b: Scalar) { a = a * b }

  @_disfavoredOverload
  public static func / (a: Self, b: Self) -> Self {
    if _isVector(Self.self), Self._storesLanes { return _lanewise(a, b, "divide") }
    return Self(_lanes: { i in a[i] / b[i] })
  }
  @_disfavoredOverload
  public static func / (a: Self, b: Scalar) -> Self { a / Self(repeating: b) }
  @_disfavoredOverload
  public static func / (a: Scalar, b: Self) -> Self { Self(repeating: a) / b }
  @_disfavoredOverload
  public static func /= (a: inout Self, b: Self) { a = a / b }
  @_disfavoredOverload
  public static func /= (a: inout Self, b: Scalar) { a = a / b }
}
