// `type(of:)` opens a metatype that is the value of a generic parameter, but not one whose static type is written out.
// RUN: swc run --verify --suppress-warnings %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --no-specialize --verify --suppress-warnings %s | FileCheck --match-full-lines %s
protocol P {}
class A {}
class B: A, P {}
func show<T>(_ x: T) {
  let found = type(of: x)
  print(found, found == T.self, [found], type(of: found), Mirror(reflecting: x).subjectType)
}
show(B.self as A.Type)
show(A.self)
show(Int.self)
show(Int.self as Any.Type)
show(B.self as AnyClass)
show(B.self as any P.Type)
typealias Composed = P & AnyObject
let written: A.Type = B.self
print(type(of: written), Composed.Type.self)

func fits<T, U>(_ x: T, _: U.Type) -> Bool { x is U }
print(fits((any Error).self, (any Error.Type).self), fits((any P).self, (any P.Type).self))
print(fits(AnyHashable(Int?.none), String?.self), fits(AnyHashable(1), String?.self), fits(AnyHashable(1), Int?.self))

// CHECK: B.Type false [main.B.Type] A.Type.Type B.Type
// CHECK-NEXT: A.Type true [main.A.Type] A.Type.Type A.Type
// CHECK-NEXT: Int.Type true [Swift.Int.Type] Int.Type.Type Int.Type
// CHECK-NEXT: Int.Type false [Swift.Int.Type] Any.Type.Protocol Int.Type
// CHECK-NEXT: B.Type false [main.B.Type] AnyObject.Type.Protocol B.Type
// CHECK-NEXT: B.Type false [main.B.Type] P.Type.Protocol B.Type
// CHECK-NEXT: A.Type P & AnyObject.Type
// CHECK-NEXT: true false
// CHECK-NEXT: true false true
