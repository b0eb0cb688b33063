// A container that is made of raw bits may hold any class, and every metatype has the bits of an Any.Type.
// RUN: swc run --verify --suppress-warnings %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --no-specialize --verify --suppress-warnings %s | FileCheck --match-full-lines %s
protocol P { static var number: Int { get } }
class A {}
class Loaded: A, P { static let number = 1 }
class Named: A, P { static let number = 2 }
class Widened: A, P { static let number = 3 }
struct Plain: P { static let number = 4 }
func number(_ type: Any.Type) -> Int { (type as? P.Type)?.number ?? 0 }
func bits<T>(_ type: T.Type) -> Int { unsafeBitCast(type, to: Int.self) }
func narrowed<T>(_ type: Any.Type, like _: T) -> T.Type { unsafeBitCast(type, to: T.Type.self) }

withUnsafePointer(to: Loaded()) { pointer in
  pointer.withMemoryRebound(to: AnyObject.self, capacity: 1) { print($0.pointee is P) }
}
print(unsafeBitCast(Named.self as A.Type, to: AnyClass.self) is P.Type)
print(number(unsafeBitCast(Widened.self as A.Type, to: Any.Type.self)), number(unsafeBitCast(bits(Plain.self), to: Any.Type.self)))
print(bits(Int.self) == bits(String.self), bits(Int.self) == bits(Int.self), narrowed(Int.self, like: 1), narrowed(Named.self, like: A()))

// CHECK: true
// CHECK-NEXT: true
// CHECK-NEXT: 3 4
// CHECK-NEXT: false true Int Named
