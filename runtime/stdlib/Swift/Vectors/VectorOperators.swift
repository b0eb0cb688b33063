// Each operator works lane by lane, and repeats a scalar operand. All rank below the operators of numbers.

extension SIMD {
  public static func .== (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] == b[i] })
  }
  public static func .== (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .== Self(repeating: b) }
  public static func .== (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .== b }

  public static func .!= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] != b[i] })
  }
  public static func .!= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .!= Self(repeating: b) }
  public static func .!= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .!= b }
}

extension SIMD where Scalar: Comparable {
  public static func .< (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] < b[i] })
  }
  public static func .< (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .< Self(repeating: b) }
  public static func .< (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .< b }

  public static func .<= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] <= b[i] })
  }
  public static func .<= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .<= Self(repeating: b) }
  public static func .<= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .<= b }

  public static func .> (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] > b[i] })
  }
  public static func .> (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .> Self(repeating: b) }
  public static func .> (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .> b }

  public static func .>= (a: Self, b: Self) -> SIMDMask<MaskStorage> {
    SIMDMask<MaskStorage>(_lanes: { i in a[i] >= b[i] })
  }
  public static func .>= (a: Self, b: Scalar) -> SIMDMask<MaskStorage> { a .>= Self(repeating: b) }
  public static func .>= (a: Scalar, b: Self) -> SIMDMask<MaskStorage> { Self(repeating: a) .>= b }
}

extension SIMD where Scalar: FixedWidthInteger {
  @_disfavoredOverload
  public static func &+ (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] &+ b[i] }) }
  @_disfavoredOverload
  public static func &+ (a: Self, b: Scalar) -> Self { a &+ Self(repeating: b) }
  @_disfavoredOverload
  public static func &+ (a: Scalar, b: Self) -> Self { Self(repeating: a) &+ b }
  @_disfavoredOverload
  public static func &+= (a: inout Self, b: Self) { a = a &+ b }
  @_disfavoredOverload
  public static func &+= (a: inout Self, b: Scalar) { a = a &+ b }

  @_disfavoredOverload
  public static func &- (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] &- b[i] }) }
  @_disfavoredOverload
  public static func &- (a: Self, b: Scalar) -> Self { a &- Self(repeating: b) }
  @_disfavoredOverload
  public static func &- (a: Scalar, b: Self) -> Self { Self(repeating: a) &- b }
  @_disfavoredOverload
  public static func &-= (a: inout Self, b: Self) { a = a &- b }
  @_disfavoredOverload
  public static func &-= (a: inout Self, b: Scalar) { a = a &- b }

  @_disfavoredOverload
  public static func &* (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] &* b[i] }) }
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
  public static func & (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] & b[i] }) }
  @_disfavoredOverload
  public static func & (a: Self, b: Scalar) -> Self { a & Self(repeating: b) }
  @_disfavoredOverload
  public static func & (a: Scalar, b: Self) -> Self { Self(repeating: a) & b }
  @_disfavoredOverload
  public static func &= (a: inout Self, b: Self) { a = a & b }
  @_disfavoredOverload
  public static func &= (a: inout Self, b: Scalar) { a = a & b }

  @_disfavoredOverload
  public static func | (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] | b[i] }) }
  @_disfavoredOverload
  public static func | (a: Self, b: Scalar) -> Self { a | Self(repeating: b) }
  @_disfavoredOverload
  public static func | (a: Scalar, b: Self) -> Self { Self(repeating: a) | b }
  @_disfavoredOverload
  public static func |= (a: inout Self, b: Self) { a = a | b }
  @_disfavoredOverload
  public static func |= (a: inout Self, b: Scalar) { a = a | b }

  @_disfavoredOverload
  public static func ^ (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] ^ b[i] }) }
  @_disfavoredOverload
  public static func ^ (a: Self, b: Scalar) -> Self { a ^ Self(repeating: b) }
  @_disfavoredOverload
  public static func ^ (a: Scalar, b: Self) -> Self { Self(repeating: a) ^ b }
  @_disfavoredOverload
  public static func ^= (a: inout Self, b: Self) { a = a ^ b }
  @_disfavoredOverload
  public static func ^= (a: inout Self, b: Scalar) { a = a ^ b }

  @_disfavoredOverload
  public static func &<< (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] &<< b[i] }) }
  @_disfavoredOverload
  public static func &<< (a: Self, b: Scalar) -> Self { a &<< Self(repeating: b) }
  @_disfavoredOverload
  public static func &<< (a: Scalar, b: Self) -> Self { Self(repeating: a) &<< b }
  @_disfavoredOverload
  public static func &<<= (a: inout Self, b: Self) { a = a &<< b }
  @_disfavoredOverload
  public static func &<<= (a: inout Self, b: Scalar) { a = a &<< b }

  @_disfavoredOverload
  public static func &>> (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] &>> b[i] }) }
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
  public static func + (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] + b[i] }) }
  @_disfavoredOverload
  public static func + (a: Self, b: Scalar) -> Self { a + Self(repeating: b) }
  @_disfavoredOverload
  public static func + (a: Scalar, b: Self) -> Self { Self(repeating: a) + b }
  @_disfavoredOverload
  public static func += (a: inout Self, b: Self) { a = a + b }
  @_disfavoredOverload
  public static func += (a: inout Self, b: Scalar) { a = a + b }

  @_disfavoredOverload
  public static func - (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] - b[i] }) }
  @_disfavoredOverload
  public static func - (a: Self, b: Scalar) -> Self { a - Self(repeating: b) }
  @_disfavoredOverload
  public static func - (a: Scalar, b: Self) -> Self { Self(repeating: a) - b }
  @_disfavoredOverload
  public static func -= (a: inout Self, b: Self) { a = a - b }
  @_disfavoredOverload
  public static func -= (a: inout Self, b: Scalar) { a = a - b }

  @_disfavoredOverload
  public static func * (a: Self, b: Self) -> Self { Self(_lanes: { i in a[i] * b[i] }) }
  @_disfavoredOverload
  public static func * (a: Self, b: Scalar) -> Self { a * Self(repeating: b) }
  @_disfavoredOverload
  public static func * (a: Scalar, b: Self) -> Self { Self(repeating: a) * b }
  @_disfavoredOverload
  public static func *= (a: inout Self, b: Self) { a = a * b }
  @_disfavoredOverload
  public static func *= (a: inout Self, b: Scalar) { a = a * b }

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
}
