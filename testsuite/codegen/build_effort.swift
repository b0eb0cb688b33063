// LLVM is spared work that cannot pay: code that runs once, and stores of constant elements.
// RUN: swc --emit-llvm %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: swc run %s | FileCheck %s --check-prefix=OUT

// CHECK-DAG: @swc.elements = internal constant <{ i64, i8, [7 x i8], i64, i8,
@inline(never) func once() -> [(Int, Bool)] { [(1, true), (2, false), (3, true), (4, false), (5, true)] }
@inline(never) func repeated(_ n: Int) -> Int { n * n }

// CHECK-DAG: define {{.*}} @swc.once() [[PLAIN:#[0-9]+]]
// CHECK-DAG: define {{.*}} @swc.repeated({{.*}}) [[OPTIMIZED:#[0-9]+]]
// CHECK-DAG: attributes [[PLAIN]] = { noinline optnone
// CHECK-DAG: attributes [[OPTIMIZED]] = { noinline nounwind
var sum = 0
for (number, counts) in once() where counts { sum += repeated(number) }
// OUT: 35
print(sum)
