// Shared code asks whether a type conforms, and an existential is among the types that it may be.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --no-specialize --verify %s | FileCheck --match-full-lines %s
protocol P { static var label: String { get } }
struct S: P { static let label = "S" }
func label<T>(_: T.Type) -> String { (T.self as? any P.Type)?.label ?? "none" }
extension Error { static var name: String { "\(Self.self)" } }
func errorName<T>(_: T.Type) -> String {
  guard let type = T.self as? any Error.Type else { return "none" }
  return type.name
}
func asClass<T: AnyObject>(_: T.Type) -> AnyClass { T.self }
print(label(S.self), label((any P).self), errorName((any Error).self), errorName(S.self), asClass(AnyObject.self))

// CHECK: S none Error none AnyObject
