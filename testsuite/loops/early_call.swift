// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A loop's guard does not read a variable of top-level code before its declaration has run.
@inline(never) func total(_ count: Int) -> Int {
  var sum = 0
  for i in 0..<count { sum += table[i] }
  return sum
}

print(total(CommandLine.arguments.count - 1))
var table = [1, 2, 3]
print(total(3))

// CHECK: 0
// CHECK-NEXT: 6
