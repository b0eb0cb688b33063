// Which of several overloads or types is meant, where more than one fits at first sight.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
struct Ratio<T> {}
func / <T: SignedInteger>(a: T, b: T) -> Ratio<T> { Ratio() }
let seven = 7, ratio: Ratio = seven / 2
print(seven / 2, type(of: ratio))

func run(_: () -> Int) -> String { "number" }
func run(_: () -> String) -> String { "text" }
func run(_: (Int) -> Void) -> String { "takes a number" }
func run(_: (String) -> Void) -> String { "takes text" }
print(run { let x = 1; return x }, run { let x = "a"; return x }, run { x in let y = x + 1; print(y) })

class Node {
  func visit(_: Node) -> String { "base, any" }
  func visit(_: Leaf) -> String { "base, leaf" }
}
class Leaf: Node { override func visit(_: Node) -> String { "leaf, any" } }
print(Leaf().visit(Leaf()), Leaf().visit(Node()))

func fetch<T: Node>() throws -> T { fatalError() }
func fetch<T: Node>() throws -> T? { nil }
let fetched: Leaf? = try? fetch()
print(fetched as Any)

func kind<T>(_: (T...) -> T) -> String { "variadic" }
func kind<T>(_: ([T]) -> T) -> String { "array" }
let variadic = { (all: Int...) in all.count }
print(kind(variadic))

struct Test<S> {}
func has<S: Sequence>(_: [S.Element]) -> (String, Test<S>) { ("sequence", Test()) }
func has<S: Sequence & SetAlgebra>(_: [S.Element]) -> (String, Test<S>) { ("both", Test()) }
print((has([1]) as (String, Test<Set<Int>>)).0)

enum Token { case character(Character), dot, `self` }
func token(_ plain: Bool) -> Token? { plain ? .character(".") : .dot }
switch token(true)! {
case .character(let c) where [c].contains { $0 == "." }: print("a dot")
case .character, .dot, .self: break
}

let label: String? = nil
var values: [String: Any?] = [:]
values["k"] = label ?? true
let holes: [String: Int?] = [:]
print(values, holes["b"] ?? 1 as Any)

// CHECK: 3 Ratio<Int>
// CHECK-NEXT: number text takes a number
// CHECK-NEXT: base, leaf leaf, any
// CHECK-NEXT: nil
// CHECK-NEXT: variadic
// CHECK-NEXT: both
// CHECK-NEXT: a dot
// CHECK-NEXT: ["k": Optional(true)] 1

// The literals in a closure's statements wait for an overloaded context.
var rows: [[Float]] = []
rows.append({ if seven > 0 { [1, 2] } else { [] } }())
rows += [0].map { n in
  if n > 0 { return [] }
  return [3]
}
print(rows)
// CHECK-NEXT: {{\[\[}}1.0, 2.0], [3.0]]

// An optional context does not make the accumulator optional.
func joined(_ all: [Int]) -> (String?, [Int]?) {
  (all.reduce("") { text, n in
    let digit = String(n)
    return text + digit
  }, all.reduce(into: []) { doubled, n in
    let twice = n * 2
    doubled.append(twice)
  })
}
print(joined([1, 2]))
// CHECK-NEXT: (Optional("12"), Optional([2, 4]))

struct Left<T> { static func % <U>(f: (T) -> U, x: Left) -> Left<U> { Left<U>() } }
struct Right<T> { static func % <U>(f: (T) -> U, x: Right) -> Right<U> { Right<U>() } }
func lift<T, U>(_ f: @escaping (T) -> U) -> (Left<T>) -> Left<U> { { f % $0 } }

let word = "ab"
print(word.reversed() + word)
// CHECK-NEXT: baab
