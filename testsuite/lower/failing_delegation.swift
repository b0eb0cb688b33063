// An error under `try?` in the call of another initializer makes this one fail.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

struct Failure: Error {}
final class Part { deinit { print("free part") } }
class Base {
  init(failing: Bool) throws { if failing { throw Failure() } }
  convenience init?(trying: Bool) { try? self.init(failing: trying) }
}
final class Derived: Base {
  let part = Part()
  init?(above: Bool) { try? super.init(failing: above) }
}
struct Value {
  var count = 1
  init(failing: Bool) throws { if failing { throw Failure() } }
  init?(trying: Bool) {
    try? self.init(failing: trying)
    count += 1
  }
}
for failing in [true, false] {
  print(Base(trying: failing) != nil, Value(trying: failing)?.count ?? 0)
  print(Derived(above: failing) != nil)
}

// CHECK: false 0
// CHECK-NEXT: free part
// CHECK-NEXT: false
// CHECK-NEXT: true 2
// CHECK-NEXT: free part
// CHECK-NEXT: true
// CHECK-EMPTY:
