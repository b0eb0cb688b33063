// The dynamic type of a metatype is its own metatype, also inside an Any.
// RUN: swc run --verify --suppress-warnings %s | FileCheck --match-full-lines %s
protocol P {}; struct S: P {}; class C {}; class D: C {}
let m: Any.Type = Int.self
let a: Any = m
print(type(of: a), a, a is Int.Type, a is Any.Type, (a as? Any.Type) == Int.self)
let p: any P.Type = S.self, b: Any = p
print(type(of: b))
print(type(of: m), type(of: p), type(of: type(of: a)))
let c: C.Type = D.self, d: Any = c, e: Any.Type = c, f: Any = e
print(type(of: d), type(of: f), type(of: e), type(of: a) == Int.Type.self, type(of: a) == type(of: Int.self as Any))
var x: Any = 1
for _ in 0..<3 { x = type(of: x); print(x) }

// CHECK: Int.Type Int true true true
// CHECK-NEXT: S.Type
// CHECK-NEXT: Int.Type S.Type Int.Type.Type
// CHECK-NEXT: D.Type D.Type D.Type true true
// CHECK-NEXT: Int
// CHECK-NEXT: Int.Type
// CHECK-NEXT: Int.Type.Type
