// When an initializer fails, an object with a superclass dies after the parameters, and any other before them.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

final class Part {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print(name, terminator: " ") }
}
struct Failure: Error {}

class Root {
  let first: Part, second: Part
  init?(_ first: Part, _ second: Part, _ unused: Part, fails: Bool) {
    self.first = first
    self.second = second
    if fails { return nil }
  }
}

class Base {}
final class Derived: Base {
  let first: Part, second: Part
  init(_ first: Part, _ second: Part, _ unused: Part, failsAt step: Int) throws {
    self.first = first
    if step == 0 { throw Failure() }
    self.second = second
    if step == 1 { throw Failure() }
    super.init()
    if step == 2 { throw Failure() }
  }
}

_ = Root(Part("first"), Part("second"), Part("unused"), fails: true)
print("root")
for step in 0...2 {
  _ = try? Derived(Part("first"), Part("second"), Part("unused"), failsAt: step)
  print("derived", step)
}

// CHECK: unused second first root
// CHECK-NEXT: unused second first derived 0
// CHECK-NEXT: unused first second derived 1
// CHECK-NEXT: unused first second derived 2
// CHECK-EMPTY:
