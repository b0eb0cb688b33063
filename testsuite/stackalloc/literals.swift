// RUN: swc --emit-ir --verify %s | FileCheck %s

// CHECK-LABEL: func [inline_never] @sum
// CHECK: builtin [stack] allocate_with_tail
@inline(never) func sum(_ a: Int, _ b: Int) -> Int {
  var total = 0
  for value in [a, b, a * b] { total += value }
  return total
}

// CHECK-LABEL: func [inline_never] @pair
// CHECK: builtin allocate_with_tail
@inline(never) func pair(_ a: Int) -> [Int] { [a, a] }

for i in 0..<2 { print(sum(i, 3), pair(i)) }
