// A trap lists the inlined calls by position, and then the frames by name.
// RUN: not --crash swc run %s 2>&1 | FileCheck %s

// CHECK: call_stack.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: arithmetic overflow
func twice(_ n: Int) -> Int { n * 2 }

struct Scaler<T> {
  // CHECK-NEXT: called at {{.*}}call_stack.swift:[[@LINE+1]]:
  @inline(never) func apply(_ n: Int) -> Int { twice(n) + 1 }
}

// CHECK-NEXT: in Scaler.apply<String>
// CHECK-NEXT: in outer
@inline(never) func outer(_ n: Int) { print(Scaler<String>().apply(n)) }
outer(Int.max - Int(CommandLine.argc))
