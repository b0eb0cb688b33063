// An initializer's assignment makes a property's wrapper until self is complete, and calls its setter from then on.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
@propertyWrapper struct Logged {
  var value: Int
  init(wrappedValue: Int) { print("init", wrappedValue); value = wrappedValue }
  var wrappedValue: Int {
    get { value }
    set { print("set", newValue); value = newValue }
  }
}

struct Pair {
  @Logged var x: Int
  var y: Int
  init() { x = 1; x = 2; y = 0; x = 3; if y == 0 { self.x = 4 } }
  init(direct: Int) { _x = Logged(wrappedValue: 5); y = 1; x = 6 }
}
_ = (Pair(), Pair(direct: 0))

struct Preset {
  @Logged var x = 10
  var y: Int
  init() { x = 11; y = 0; x = 12 }
}
_ = Preset()

class Base {}
class Derived: Base {
  @Logged var x: Int
  override init() { x = 20; super.init(); x = 21 }
}
_ = Derived()

// CHECK: init 1
// CHECK-NEXT: init 2
// CHECK-NEXT: set 3
// CHECK-NEXT: set 4
// CHECK-NEXT: init 5
// CHECK-NEXT: set 6
// CHECK-NEXT: init 10
// CHECK-NEXT: init 11
// CHECK-NEXT: set 12
// CHECK-NEXT: init 20
// CHECK-NEXT: set 21

@propertyWrapper struct Plain<Value> { var wrappedValue: Value }
struct Form { @Plain var age: Int? }
struct Twice { @Plain @Plain var id: Int }
print(Form().age as Any, Form(age: 3).age as Any, Twice(id: 4).id)
// CHECK-NEXT: nil Optional(3) 4
