// RUN: swc --emit-ir=generic %s | FileCheck %s --check-prefix=GENERIC
// RUN: swc --emit-ir=specialized %s | FileCheck %s --check-prefix=SPECIALIZED
// RUN: swc --emit-ir=specialized --no-specialize %s | not grep '^func.*@twice<Int>'
// RUN: swc --emit-ir --func twice %s | FileCheck %s --check-prefix=ONE --implicit-check-not=other
// RUN: swc --emit-ir=specialized --all %s | grep 'func.*Array'
// RUN: swc --emit-ir=specialized %s | not grep '^func.*@Array'
// RUN: expect -status 2 swc --emit-ir --func thrice %s 2>&1 | grep 'no function named "thrice"'
// RUN: swc --print-after=specialize --emit-llvm %s 2>&1 | FileCheck %s --check-prefixes=AFTER,SPECIALIZED,LLVM
// RUN: swc -S %s -o %t.s && FileCheck %s --check-prefix=ASSEMBLY < %t.s

// The same input gives the same bytes.
// RUN: swc %s -o %t.1 && env GOMAXPROCS=1 swc --verify %s -o %t.2 && cmp %t.1 %t.2

@inline(never) func twice<T>(_ value: T) -> [T] { [value, value] }
@inline(never) func other() -> Int { CommandLine.arguments.count }
print(twice(other()).count)

// GENERIC: stage generic
// GENERIC: func{{.*}}twice
// AFTER: // after specialize
// SPECIALIZED: stage specialized
// SPECIALIZED: func{{.*}}twice<Int>
// ONE: func{{.*}}twice<Int>
// LLVM: define{{.*}} @swc_main(
// ASSEMBLY: main:
