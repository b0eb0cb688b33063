// What the context of a call says about its overloads.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

struct ID: Equatable { var n: Int; enum Known { static let rsa = ID(n: 1) }; struct Builder { var id: ID { ID(n: 2) } } }
let id: ID = .Known.rsa
print(id, id == .Builder().id)

func same<T: Equatable>(_ a: T, _ b: T) -> Bool { a == b }
let set: Set<Int> = [1]
print(same(set, [Int("1")]))

struct Vector { static let zero = Vector() }
func scale(_: Vector) -> String { "vector" }
func scale(_: Double) -> String { "double" }
print(scale(.zero))

func constant<A>(_ a: A) -> () -> A { { a } }
func constant<A, B>(_ a: A) -> (B) -> A { { _ in a } }
let three = constant(3), four: (String) -> Int = constant(4)
print(three(), four(""))
func apply<T, U>(_ x: T, _ f: @escaping (T) -> U) -> U { f(x) }
print(apply((), three))

class Suite {
  func testOne() { print("one") }
  static func all() -> [(String, (Suite) -> () -> Void)] {
    let tests = [("one", testOne)]
    return tests
  }
}
for (_, test) in Suite.all() { test(Suite())() }

func divide(_ a: Int) -> Int { a / 2 }
func divide(_ a: Int) -> (quotient: Int, remainder: Int) { (a / 2, a % 2) }
let (q, r) = divide(7)
print(q, r)

[["a", "b"], ["c"]].lazy.flatMap { $0.enumerated() }.forEach { i, c in print(i, c) }

// CHECK: ID(n: 1) false
// CHECK-NEXT: true
// CHECK-NEXT: vector
// CHECK-NEXT: 3 4
// CHECK-NEXT: 3
// CHECK-NEXT: one
// CHECK-NEXT: 3 1
// CHECK-NEXT: 0 a
// CHECK-NEXT: 1 b
// CHECK-NEXT: 0 c
