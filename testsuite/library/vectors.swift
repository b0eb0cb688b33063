// SIMD vectors and masks.
// RUN: swc run --verify %s | diff - %S/Inputs/vectors.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/vectors.out

var a = SIMD4<Float>(1, 2, 3, 4)
let b: SIMD4<Float> = [4, 3, 2, 1]
a += b * 0.5
a[3] = -a.x
print(a, (a * b).sum(), 2 / b, -a, a.max(), a == b, a.lowHalf, a.oddHalf, a[SIMD2<Int>(3, 0)])
print(a .< b, any(a .> 4), all(b .>= 1), a.replacing(with: 0, where: (a .< b) .& .!(a .< 0)), pointwiseMin(a, b))
let v = SIMD3<Double>(x: 3, y: 4, z: 12)
print((v * v).sum().squareRoot(), SIMD3<Int>(v / 5), SIMD4(v, 1), SIMD3<Float>(v), MemoryLayout<SIMD3<Float>>.size)
var n = SIMD8<UInt8>(250, 1, 2, 3, 4, 5, 6, 7)
n &+= 10
print(n, n.wrappedSum(), (n &<< 1) ^ n, n % 3, n.nonzeroBitCount, SIMD8<Int8>(clamping: n &* 20), n.indices)
print(Set([SIMD2(1, 2), SIMD2(1, 2), .zero, .one]).count, SIMD16<Int32>(0..<16).highHalf, [SIMD2<Double>(repeating: 0.5)])
