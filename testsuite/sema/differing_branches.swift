// Values of different types meet in the type that their context wants.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
protocol Shape {}
struct Circle: Shape {}
struct Square: Shape {}
func run<T>(_ body: () -> T) -> T { body() }
let isRound = CommandLine.arguments.count > 0, spare: Circle? = nil

let one: Shape = switch isRound { case true: Circle(); case false: Square() }
let many: [any Shape] = [1, 2].map { if $0 == 1 { Circle() } else { Square() } }
let maybe: (any Shape)? = run { if isRound { return spare }; return Square() }
var table: [Int: any Shape] = [:]
table[0] = isRound ? Circle() : Square()
print(one, many, maybe as Any, table)

let number: Any = if isRound { 1 } else { 2.5 }
let mixed: [Any] = [1, 2].compactMap { n in
  if n == 1 { return 1 }
  return "two"
}
let chosen: [any Shape] = [Circle(), Square()].filter { $0 is Square }
print(number, mixed, chosen)

// Without a context, branches of different types are statements.
@discardableResult func count() -> Int { 1 }
@discardableResult func name() -> String { "" }
let effect = { if isRound { count() } else { name() } }
print(type(of: effect))

let (sum, _) = [1, 2].reduce((sum: 0, count: 0)) { total, n in (total.sum + n, total.count + 1) }
print(sum)

// CHECK: Circle() [main.Circle(), main.Square()] nil [0: main.Circle()]
// CHECK-NEXT: 1 [1, "two"] [main.Square()]
// CHECK-NEXT: () -> ()
// CHECK-NEXT: 3
