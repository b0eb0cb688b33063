// Stack overflow says so, after the output.
// RUN: not --crash swc run %s 2>&1 | FileCheck %s
// RUN: not --crash swc run -Onone %s 2>&1 | FileCheck %s

// CHECK: started
// CHECK-NEXT: Fatal error: stack overflow
// CHECK-NEXT: in depth
func depth(_ n: Int) -> Int { n < 0 ? 0 : depth(n + 1) / 2 + depth(n + 2) }
print("started")
print(depth(0))
