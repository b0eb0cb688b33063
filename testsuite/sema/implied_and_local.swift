// Implied conformances, protocols of Self, and the types that a closure declares and returns.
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


extension Number where Self: CaseIterable & RawRepresentable, RawValue: BinaryInteger { static var total: RawValue { allCases.reduce(0) { $0 + $1.rawValue } } }
enum Digit: Int, CaseIterable, Number { case one = 1, two; static let name = "digit" }
print(Digit.total)
let pairs = [1, 2].compactMap { n in
  guard n > 1 else { return nil as (name: String, note: String?)? }
  return ("two", "even")
}
print(pairs)
let own = { struct Part { var n = 3 }; return [Part()].map { part in let twice = part.n * 2; return twice } }()
print(own)

// CHECK: twice
// CHECK-NEXT: 3
// CHECK-NEXT: [(name: "two", note: Optional("even"))]
// CHECK-NEXT: [6]
