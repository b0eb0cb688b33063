// `precondition(false)` ends a path. So does `assert(false)` for the checks, though an optimized build runs on past it.
// RUN: swc build --verify %s -o %t
// RUN: not --crash %t 2>&1 | FileCheck %s

func sign(_ n: Int) -> Int {
  let result: Int
  if n > 0 { result = 1 } else { precondition(false, "not positive") }
  guard n < 10 else { precondition(false) }
  return result
}

func goesOn() -> Int {
  assert(false, "ignored")
  return 2
}

func stops(_ n: Int) -> Int {
  guard n < 10 else { assert(false) }
  if n > 0 { return 3 }
  assert(false)
} // CHECK: 1 2 3
// CHECK-NEXT: false_assertions.swift:[[@LINE-1]]:1: Fatal error: nothing follows 'assert(false)'

print(sign(1), goesOn(), stops(1))
print(stops(0))
