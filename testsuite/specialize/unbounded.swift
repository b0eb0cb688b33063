// A function whose types grow through an existential is compiled once. Everything else is still specialized.
// RUN: swc --emit-ir=specialized --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify --sanitize=address %s | FileCheck %s

protocol Shape { var depth: Int { get } }
struct Square: Shape { var depth: Int { 0 } }
struct Scaled<Base: Shape>: Shape {
  var base: Base
  var depth: Int { base.depth + 1 }
}

extension Shape {
  // IR-DAG: func {{.*}}@{{"?}}Shape.scaled<τ0>{{"?}}(%self: _Place, %frame: _RuntimeType)
  func scaled() -> any Shape { Scaled(base: self) }
}

// IR-DAG: func @identity<Int>(%value: Int) -> Int
func identity<T>(_ value: T) -> T { value }

var shape: any Shape = Square()
for step in 1...100 {
  shape = shape.scaled()
  // CHECK: Scaled<Scaled<Square>> true
  if step == 2 { print(type(of: shape), type(of: shape) == Scaled<Scaled<Square>>.self) }
}
// CHECK-NEXT: 100
print(identity(shape.depth))
