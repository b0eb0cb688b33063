// An implied conformance is as unconditional as it can be, and a closure's types are declared once.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Number { static var name: String { get } }
protocol Fixed: Number {}
protocol Signed: Number {}
extension Int: Signed { static var name: String { "Int" } }
struct Twice<Base> {}
extension Twice: Signed where Base: Signed {}
extension Twice: Fixed { static var name: String { "twice" } }
func name<N: Number>(_: N) -> String { N.name }
print(name(Twice<Bool>()))

print({
  func seed() -> Int { 2 }
  struct Part { var n = 1 }
  struct Whole { var part = Part(); func total() -> Int { part.n + seed() } }
  return Whole()
}().total())

// CHECK: bwrap: execvp /tmp/swc/lead/x: No such file or directory
