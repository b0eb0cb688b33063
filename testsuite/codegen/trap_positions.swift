// A trap names the user's line, also from inside library code that is not inlined or is called dynamically.
// RUN: swc build %s -o %t.fast
// RUN: swc build -Onone %s -o %t.plain
// RUN: not --crash %t.fast 2>&1 | FileCheck %s --check-prefixes=CHECK,INDEX
// RUN: not --crash %t.plain 2>&1 | FileCheck %s --check-prefixes=CHECK,INDEX
// RUN: not --crash %t.fast 2 2>&1 | FileCheck %s --check-prefixes=CHECK,SUM
// RUN: not --crash %t.plain 2 2>&1 | FileCheck %s --check-prefixes=CHECK,SUM
// RUN: not --crash %t.fast 2 3 2>&1 | FileCheck %s --check-prefixes=CHECK,OPENED
// RUN: not --crash %t.plain 2 3 2>&1 | FileCheck %s --check-prefixes=CHECK,OPENED

// CHECK: before
print("before")
let numbers = [Int.max, Int(CommandLine.argc)]
switch numbers[1] {
case 1:
  // INDEX-NEXT: trap_positions.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: Index out of range: 2 is not in 0..<2
  print(numbers[numbers[1] + 1])
case 2:
  // SUM-NEXT: trap_positions.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: arithmetic overflow
  print(numbers.reduce(0, +))
default:
  var collections: [any RangeReplaceableCollection] = ["", [Int]()]
  // OPENED-NEXT: trap_positions.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: Can't remove
  collections[numbers[1] % 2].removeFirst(1)
}
