// A closure captures what a local function inside it names, even if nothing calls that function. It accesses none of it.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

final class Part { deinit { print("free") } }
func make() -> () -> Void {
  let part = Part()
  return {
    func unused() { print(part) }
    print("run")
  }
}
do {
  let closure = make()
  closure()
}

func change(_ value: inout Int, then body: () -> Void) { value += 1; body() }
func count() -> Int {
  var total = 0
  change(&total) { func unused() { total += 1 } }
  return total
}
print(count())

// CHECK: run
// CHECK-NEXT: free
// CHECK-NEXT: 1
// CHECK-EMPTY:
