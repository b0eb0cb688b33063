// The functions of libm over `long double`.

@_disfavoredOverload @_extern(c, "sinl") public func sin(_ x: Float80) -> Float80
@_extern(c, "sinl") public func sinl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "cosl") public func cos(_ x: Float80) -> Float80
@_extern(c, "cosl") public func cosl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "tanl") public func tan(_ x: Float80) -> Float80
@_extern(c, "tanl") public func tanl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "asinl") public func asin(_ x: Float80) -> Float80
@_extern(c, "asinl") public func asinl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "acosl") public func acos(_ x: Float80) -> Float80
@_extern(c, "acosl") public func acosl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "atanl") public func atan(_ x: Float80) -> Float80
@_extern(c, "atanl") public func atanl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "sinhl") public func sinh(_ x: Float80) -> Float80
@_extern(c, "sinhl") public func sinhl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "coshl") public func cosh(_ x: Float80) -> Float80
@_extern(c, "coshl") public func coshl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "tanhl") public func tanh(_ x: Float80) -> Float80
@_extern(c, "tanhl") public func tanhl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "asinhl") public func asinh(_ x: Float80) -> Float80
@_extern(c, "asinhl") public func asinhl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "acoshl") public func acosh(_ x: Float80) -> Float80
@_extern(c, "acoshl") public func acoshl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "atanhl") public func atanh(_ x: Float80) -> Float80
@_extern(c, "atanhl") public func atanhl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "expl") public func exp(_ x: Float80) -> Float80
@_extern(c, "expl") public func expl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "exp2l") public func exp2(_ x: Float80) -> Float80
@_extern(c, "exp2l") public func exp2l(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "expm1l") public func expm1(_ x: Float80) -> Float80
@_extern(c, "expm1l") public func expm1l(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "logl") public func log(_ x: Float80) -> Float80
@_extern(c, "logl") public func logl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "log2l") public func log2(_ x: Float80) -> Float80
@_extern(c, "log2l") public func log2l(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "log10l") public func log10(_ x: Float80) -> Float80
@_extern(c, "log10l") public func log10l(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "log1pl") public func log1p(_ x: Float80) -> Float80
@_extern(c, "log1pl") public func log1pl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "logbl") public func logb(_ x: Float80) -> Float80
@_extern(c, "logbl") public func logbl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "cbrtl") public func cbrt(_ x: Float80) -> Float80
@_extern(c, "cbrtl") public func cbrtl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "erfl") public func erf(_ x: Float80) -> Float80
@_extern(c, "erfl") public func erfl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "erfcl") public func erfc(_ x: Float80) -> Float80
@_extern(c, "erfcl") public func erfcl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "tgammal") public func tgamma(_ x: Float80) -> Float80
@_extern(c, "tgammal") public func tgammal(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "lgammal") public func lgamma(_ x: Float80) -> Float80
@_extern(c, "lgammal") public func lgammal(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "rintl") public func rint(_ x: Float80) -> Float80
@_extern(c, "rintl") public func rintl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "nearbyintl") public func nearbyint(_ x: Float80) -> Float80
@_extern(c, "nearbyintl") public func nearbyintl(_ x: Float80) -> Float80
@_disfavoredOverload @_extern(c, "powl") public func pow(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "powl") public func powl(_ x: Float80, _ y: Float80) -> Float80
@_disfavoredOverload @_extern(c, "atan2l") public func atan2(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "atan2l") public func atan2l(_ x: Float80, _ y: Float80) -> Float80
@_disfavoredOverload @_extern(c, "hypotl") public func hypot(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "hypotl") public func hypotl(_ x: Float80, _ y: Float80) -> Float80
@_disfavoredOverload @_extern(c, "fdiml") public func fdim(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "fdiml") public func fdiml(_ x: Float80, _ y: Float80) -> Float80
@_disfavoredOverload @_extern(c, "nextafterl") public func nextafter(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "nextafterl") public func nextafterl(_ x: Float80, _ y: Float80) -> Float80

@_extern(c, "sqrtl") public func sqrtl(_ x: Float80) -> Float80
@_extern(c, "fabsl") public func fabsl(_ x: Float80) -> Float80
@_extern(c, "floorl") public func floorl(_ x: Float80) -> Float80
@_extern(c, "ceill") public func ceill(_ x: Float80) -> Float80
@_extern(c, "roundl") public func roundl(_ x: Float80) -> Float80
@_extern(c, "truncl") public func truncl(_ x: Float80) -> Float80
@_extern(c, "fmodl") public func fmodl(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "fminl") public func fminl(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "fmaxl") public func fmaxl(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "copysignl") public func copysignl(_ x: Float80, _ y: Float80) -> Float80
@_extern(c, "lroundl") public func lroundl(_ x: Float80) -> Int
@_extern(c, "lrintl") public func lrintl(_ x: Float80) -> Int
@_extern(c, "strtold") @discardableResult
public func strtold(_ text: UnsafePointer<CChar>?, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> Float80

public var LDBL_MAX: Float80 { Float80.greatestFiniteMagnitude }
public var LDBL_MIN: Float80 { Float80.leastNormalMagnitude }
public var LDBL_EPSILON: Float80 { Float80.ulpOfOne }
