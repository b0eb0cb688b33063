// Operators on SIMD vectors are vector instructions, for vectors in registers and in memory.
// RUN: swc --emit-llvm %s | FileCheck %s
// RUN: swc run --verify %s | diff - %S/Inputs/vector_instructions.out
// RUN: swc run -Onone %s | diff - %S/Inputs/vector_instructions.out

// CHECK-DAG: fmul <4 x float>
// CHECK-DAG: fdiv <4 x double>
// CHECK-DAG: fcmp olt <4 x float>
// CHECK-DAG: ashr <4 x i32>
// CHECK-DAG: lshr <64 x i8>
// CHECK-DAG: icmp ule <64 x i8>

let a = SIMD4<Float>(1, -2, .nan, 4), b = SIMD4<Float>(4, -2, 2, 0)
print(a * b + a - b, a / b, -b)
print(a .< b, a .<= b, a .> b, a .>= b, a .== b, a .!= b, (a .< b) .| (a .> b), (a .<= b) .^ (a .>= b))

// The unused fourth lane becomes a NaN, which nothing may see.
let third = SIMD3<Double>(1, 2, 3) / SIMD3<Double>(2, 4, 6)
print(third, third == SIMD3<Double>(repeating: 0.5), third.sum(), any(third .!= third))

let n = SIMD4<Int32>(.max, .min, -7, 9), amounts = SIMD4<Int32>(1, 33, -1, 0)
print(n &+ n, n &- amounts, n &* n, n &>> amounts, n &<< amounts, ~n, n & amounts, n | amounts, n .< amounts, n / amounts.max())

var wide = SIMD64<UInt8>(0..<64)
for _ in 0..<3 { wide = (wide &* wide &+ 201) ^ (wide &>> 9) }
print(wide.wrappedSum(), wide[63], (wide .<= 130)[63], wide.replacing(with: 0, where: wide .<= 130).wrappedSum())
