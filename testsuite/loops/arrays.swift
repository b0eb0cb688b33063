// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: not --crash swc run --verify %s 2>&1 | FileCheck %s

// Only the original loop, which runs if the guard fails, keeps its bounds checks.
// IR-LABEL: func [inline_never] @shift
// IR-COUNT-2: check_index
// IR-NOT: check_index
// IR: {{^}}}
@inline(never) func shift(_ values: inout [Int], through last: Int) {
  for i in 1...last { values[i - 1] = values[i] }
}

// IR-LABEL: func [inline_never] @backwards
// IR: unlikely
@inline(never) func backwards(_ values: [Int], from end: Int) -> Int {
  var digits = 0
  for i in (0..<end).reversed() { digits = digits * 10 + values[i] }
  return digits
}

// Both arms of the `if` lead back to the loop's test.
// IR-LABEL: func [inline_never] @countSmall
// IR: unlikely
// IR-COUNT-1: check_index
// IR-NOT: check_index
// IR: {{^}}}
@inline(never) func countSmall(_ values: [Int], _ count: Int) -> Int {
  var small = 0
  for i in 0..<count where values[i] < 2 { small += 1 }
  return small
}

// Each round must leave its snapshot alone.
@inline(never) func history(_ values: inout [Int]) -> Int {
  var sum = 0
  for i in values.indices {
    let snapshot = values
    values[i] = 0
    sum += snapshot[i]
  }
  return sum
}

@inline(never) func announce(_ values: inout [Int]) {
  for i in 0..<5 {
    values[i] = i
    print("round", i)
  }
}

var values = [1, 2, 3]
let shared = values
shift(&values, through: 2)
// CHECK: [2, 3, 3] [1, 2, 3] 332 8 1
print(values, shared, backwards(values, from: 3), history(&values), countSmall(shared, 3))

// The rounds before a trap still run.
// CHECK: round 2
// CHECK-NEXT: arrays.swift:46:{{.*}}Index out of range
announce(&values)
