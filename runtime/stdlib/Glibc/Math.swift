// The functions that one instruction can do are generic over FloatingPoint. The rest are libm's.
// Where only literals decide, Double wins over Float.

public func sqrt<T: FloatingPoint>(_ x: T) -> T { x.squareRoot() }
public func fabs<T: FloatingPoint>(_ x: T) -> T { x.magnitude }
public func floor<T: FloatingPoint>(_ x: T) -> T { x.rounded(.down) }
public func ceil<T: FloatingPoint>(_ x: T) -> T { x.rounded(.up) }
public func round<T: FloatingPoint>(_ x: T) -> T { x.rounded(.toNearestOrAwayFromZero) }
public func trunc<T: FloatingPoint>(_ x: T) -> T { x.rounded(.towardZero) }
public func fma<T: FloatingPoint>(_ x: T, _ y: T, _ z: T) -> T { z.addingProduct(x, y) }
public func fmod<T: FloatingPoint>(_ x: T, _ y: T) -> T { x.truncatingRemainder(dividingBy: y) }
public func remainder<T: FloatingPoint>(_ x: T, _ y: T) -> T { x.remainder(dividingBy: y) }
public func fmin<T: FloatingPoint>(_ x: T, _ y: T) -> T { T.minimum(x, y) }
public func fmax<T: FloatingPoint>(_ x: T, _ y: T) -> T { T.maximum(x, y) }
public func copysign<T: FloatingPoint>(_ x: T, _ y: T) -> T { T(signOf: y, magnitudeOf: x) }
public func scalbn<T: FloatingPoint>(_ x: T, _ n: Int) -> T { T(sign: .plus, exponent: T.Exponent(n), significand: x) }
public func ilogb<T: BinaryFloatingPoint>(_ x: T) -> Int { Int(x.exponent) }

public func modf<T: FloatingPoint>(_ x: T) -> (T, T) {
  let whole = trunc(x)
  return (whole, copysign(x.isInfinite ? 0 : x - whole, x))
}

@_extern(c, "modf") public func modf(_ x: Double, _ whole: UnsafeMutablePointer<Double>?) -> Double
@_extern(c, "frexp") public func frexp(_ x: Double, _ exponent: UnsafeMutablePointer<Int32>?) -> Double

public func frexp<T: BinaryFloatingPoint>(_ x: T) -> (T, Int) {
  guard x.isFinite, !x.isZero else { return (x, 0) }
  return (T(sign: x.sign, exponent: -1, significand: x.significand), Int(x.exponent) + 1)
}

@_extern(c, "sin") public func sin(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "sinf") public func sin(_ x: Float) -> Float
@_extern(c, "sinf") public func sinf(_ x: Float) -> Float
@_extern(c, "cos") public func cos(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "cosf") public func cos(_ x: Float) -> Float
@_extern(c, "cosf") public func cosf(_ x: Float) -> Float
@_extern(c, "tan") public func tan(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "tanf") public func tan(_ x: Float) -> Float
@_extern(c, "tanf") public func tanf(_ x: Float) -> Float
@_extern(c, "asin") public func asin(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "asinf") public func asin(_ x: Float) -> Float
@_extern(c, "asinf") public func asinf(_ x: Float) -> Float
@_extern(c, "acos") public func acos(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "acosf") public func acos(_ x: Float) -> Float
@_extern(c, "acosf") public func acosf(_ x: Float) -> Float
@_extern(c, "atan") public func atan(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "atanf") public func atan(_ x: Float) -> Float
@_extern(c, "atanf") public func atanf(_ x: Float) -> Float
@_extern(c, "sinh") public func sinh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "sinhf") public func sinh(_ x: Float) -> Float
@_extern(c, "sinhf") public func sinhf(_ x: Float) -> Float
@_extern(c, "cosh") public func cosh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "coshf") public func cosh(_ x: Float) -> Float
@_extern(c, "coshf") public func coshf(_ x: Float) -> Float
@_extern(c, "tanh") public func tanh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "tanhf") public func tanh(_ x: Float) -> Float
@_extern(c, "tanhf") public func tanhf(_ x: Float) -> Float
@_extern(c, "asinh") public func asinh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "asinhf") public func asinh(_ x: Float) -> Float
@_extern(c, "asinhf") public func asinhf(_ x: Float) -> Float
@_extern(c, "acosh") public func acosh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "acoshf") public func acosh(_ x: Float) -> Float
@_extern(c, "acoshf") public func acoshf(_ x: Float) -> Float
@_extern(c, "atanh") public func atanh(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "atanhf") public func atanh(_ x: Float) -> Float
@_extern(c, "atanhf") public func atanhf(_ x: Float) -> Float
@_extern(c, "exp") public func exp(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "expf") public func exp(_ x: Float) -> Float
@_extern(c, "expf") public func expf(_ x: Float) -> Float
@_extern(c, "exp2") public func exp2(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "exp2f") public func exp2(_ x: Float) -> Float
@_extern(c, "exp2f") public func exp2f(_ x: Float) -> Float
@_extern(c, "expm1") public func expm1(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "expm1f") public func expm1(_ x: Float) -> Float
@_extern(c, "expm1f") public func expm1f(_ x: Float) -> Float
@_extern(c, "log") public func log(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "logf") public func log(_ x: Float) -> Float
@_extern(c, "logf") public func logf(_ x: Float) -> Float
@_extern(c, "log2") public func log2(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "log2f") public func log2(_ x: Float) -> Float
@_extern(c, "log2f") public func log2f(_ x: Float) -> Float
@_extern(c, "log10") public func log10(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "log10f") public func log10(_ x: Float) -> Float
@_extern(c, "log10f") public func log10f(_ x: Float) -> Float
@_extern(c, "log1p") public func log1p(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "log1pf") public func log1p(_ x: Float) -> Float
@_extern(c, "log1pf") public func log1pf(_ x: Float) -> Float
@_extern(c, "logb") public func logb(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "logbf") public func logb(_ x: Float) -> Float
@_extern(c, "logbf") public func logbf(_ x: Float) -> Float
@_extern(c, "cbrt") public func cbrt(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "cbrtf") public func cbrt(_ x: Float) -> Float
@_extern(c, "cbrtf") public func cbrtf(_ x: Float) -> Float
@_extern(c, "erf") public func erf(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "erff") public func erf(_ x: Float) -> Float
@_extern(c, "erff") public func erff(_ x: Float) -> Float
@_extern(c, "erfc") public func erfc(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "erfcf") public func erfc(_ x: Float) -> Float
@_extern(c, "erfcf") public func erfcf(_ x: Float) -> Float
@_extern(c, "tgamma") public func tgamma(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "tgammaf") public func tgamma(_ x: Float) -> Float
@_extern(c, "tgammaf") public func tgammaf(_ x: Float) -> Float
@_extern(c, "lgamma") public func lgamma(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "lgammaf") public func lgamma(_ x: Float) -> Float
@_extern(c, "lgammaf") public func lgammaf(_ x: Float) -> Float
@_extern(c, "rint") public func rint(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "rintf") public func rint(_ x: Float) -> Float
@_extern(c, "rintf") public func rintf(_ x: Float) -> Float
@_extern(c, "nearbyint") public func nearbyint(_ x: Double) -> Double
@_disfavoredOverload @_extern(c, "nearbyintf") public func nearbyint(_ x: Float) -> Float
@_extern(c, "nearbyintf") public func nearbyintf(_ x: Float) -> Float
@_extern(c, "pow") public func pow(_ x: Double, _ y: Double) -> Double
@_disfavoredOverload @_extern(c, "powf") public func pow(_ x: Float, _ y: Float) -> Float
@_extern(c, "powf") public func powf(_ x: Float, _ y: Float) -> Float
@_extern(c, "atan2") public func atan2(_ x: Double, _ y: Double) -> Double
@_disfavoredOverload @_extern(c, "atan2f") public func atan2(_ x: Float, _ y: Float) -> Float
@_extern(c, "atan2f") public func atan2f(_ x: Float, _ y: Float) -> Float
@_extern(c, "hypot") public func hypot(_ x: Double, _ y: Double) -> Double
@_disfavoredOverload @_extern(c, "hypotf") public func hypot(_ x: Float, _ y: Float) -> Float
@_extern(c, "hypotf") public func hypotf(_ x: Float, _ y: Float) -> Float
@_extern(c, "fdim") public func fdim(_ x: Double, _ y: Double) -> Double
@_disfavoredOverload @_extern(c, "fdimf") public func fdim(_ x: Float, _ y: Float) -> Float
@_extern(c, "fdimf") public func fdimf(_ x: Float, _ y: Float) -> Float
@_extern(c, "nextafter") public func nextafter(_ x: Double, _ y: Double) -> Double
@_disfavoredOverload @_extern(c, "nextafterf") public func nextafter(_ x: Float, _ y: Float) -> Float
@_extern(c, "nextafterf") public func nextafterf(_ x: Float, _ y: Float) -> Float

@_extern(c, "sqrtf") public func sqrtf(_ x: Float) -> Float
@_extern(c, "fabsf") public func fabsf(_ x: Float) -> Float
@_extern(c, "floorf") public func floorf(_ x: Float) -> Float
@_extern(c, "ceilf") public func ceilf(_ x: Float) -> Float
@_extern(c, "roundf") public func roundf(_ x: Float) -> Float
@_extern(c, "truncf") public func truncf(_ x: Float) -> Float
@_extern(c, "fmodf") public func fmodf(_ x: Float, _ y: Float) -> Float
@_extern(c, "fminf") public func fminf(_ x: Float, _ y: Float) -> Float
@_extern(c, "fmaxf") public func fmaxf(_ x: Float, _ y: Float) -> Float
@_extern(c, "copysignf") public func copysignf(_ x: Float, _ y: Float) -> Float
@_extern(c, "lround") public func lround(_ x: Double) -> Int
@_extern(c, "lroundf") public func lroundf(_ x: Float) -> Int
@_extern(c, "lrint") public func lrint(_ x: Double) -> Int
@_extern(c, "lrintf") public func lrintf(_ x: Float) -> Int
@_extern(c, "ldexp") public func ldexp(_ x: Double, _ n: Int32) -> Double

public var M_E: Double { 2.718281828459045 }
public var M_LOG2E: Double { 1.4426950408889634 }
public var M_LOG10E: Double { 0.4342944819032518 }
public var M_LN2: Double { 0.6931471805599453 }
public var M_LN10: Double { 2.302585092994046 }
public var M_PI: Double { 3.141592653589793 }
public var M_PI_2: Double { 1.5707963267948966 }
public var M_PI_4: Double { 0.7853981633974483 }
public var M_1_PI: Double { 0.3183098861837907 }
public var M_2_PI: Double { 0.6366197723675814 }
public var M_2_SQRTPI: Double { 1.1283791670955126 }
public var M_SQRT2: Double { 1.4142135623730951 }
public var M_SQRT1_2: Double { 0.7071067811865476 }
public var DBL_MAX: Double { Double.greatestFiniteMagnitude }
public var DBL_MIN: Double { Double.leastNormalMagnitude }
public var DBL_EPSILON: Double { Double.ulpOfOne }
public var FLT_MAX: Float { Float.greatestFiniteMagnitude }
public var FLT_MIN: Float { Float.leastNormalMagnitude }
public var FLT_EPSILON: Float { Float.ulpOfOne }
