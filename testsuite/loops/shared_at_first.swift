// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc --emit-llvm %s | FileCheck %s --check-prefix=LLVM
// RUN: not --crash swc run --verify %s 2>&1 | FileCheck %s

// The original loop goes back to the guard once it has copied the array.
// IR-LABEL: func [inline_never] @runningSums
// IR: [[GUARD:bb[0-9]+]](%{{[0-9]+}}: Int):
// IR: is_unique
// IR: relocated
// IR: jump [[GUARD]](
// IR: {{^}}}
@inline(never) func runningSums(_ values: [Int], upTo end: Int) -> [Int] {
  var sums = values
  for i in 1..<end { sums[i] += sums[i - 1] }
  return sums
}

// Here the array is copied late, or never.
@inline(never) func clamped(_ values: [Int], to limit: Int) -> [Int] {
  var result = values
  for i in 0...values.count - 1 where values[i] > limit { result[i] = limit }
  return result
}

// The search for a least element keeps its branch, and the choice of a heap's child does not.
// LLVM-LABEL: define {{.*}} @swc.least
// LLVM: br {{.*}} !prof
// LLVM-LABEL: define {{.*}} @swc.descend
// LLVM-NOT: !prof
// LLVM: {{^}}}
@inline(never) func least(_ values: [Int]) -> Int {
  var best = 0
  for i in values.indices where values[i] < values[best] { best = i }
  return best
}

@inline(never) func descend(_ heap: [Int]) -> Int {
  var i = 0
  for _ in 0..<heap.count / 2 where heap[i] < heap[i + 1] { i += 1 }
  return i
}

let values = [3, 1, 4, 1, 5]
// CHECK: [3, 4, 8, 9, 14] [3, 1, 3, 1, 3] [3, 1, 4, 1, 4] [3, 1, 4, 1, 5] [3, 1, 4, 1, 5] 1 0
print(runningSums(values, upTo: 5), clamped(values, to: 3), clamped(values, to: 4), clamped(values, to: 5), values, least(values), descend(values))
// CHECK-NEXT: shared_at_first.swift:14:{{.*}}Index out of range
print(runningSums(values, upTo: 6))
