// The first case that matches runs, whatever the cases before it tested.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

indirect enum Term { case number(Int), name(String), sum(Term, Term), product(Term, Term), unknown }

func simplify(_ term: Term) -> String {
  switch term {
  case .sum(.number(0), let other), .sum(let other, .number(0)): return simplify(other)
  case .product(.number(0), _): return "0"
  case .sum(.name(let a), .name(let b)) where a == b: return "2" + a
  case .number(let n) where n < 0: return "(\(n))"
  case .number(let n): return "\(n)"
  case .sum(let a, let b): return simplify(a) + "+" + simplify(b)
  case .name(var text): text += "'"; return text
  default: return "?"
  }
}
let x = Term.name("x")
for term in [Term.sum(.number(0), x), .sum(x, .number(0)), .sum(x, x), .sum(x, .number(-1)), .product(.number(0), x), .product(x, x)] {
  print(simplify(term))
}

func compare(_ a: String?, _ b: String?, _ strict: Bool) {
  switch (a, b, strict) {
  case (nil, nil, _): print("neither")
  case (let text?, nil, true):
    print("only the first")
    fallthrough
  case (nil, let text?, _): print("one", text)
  case ("same"?, _, false): print("same")
  case let whole: print(whole.0 ?? "-", whole.1 ?? "-", whole.2)
  }
}
compare(nil, nil, true)
compare("a", nil, true)
compare(nil, "b", false)
compare("same", "b", false)
compare("a", nil, false)

func classify(_ value: Any) {
  switch value {
  case let n as Int where n > 9: print("large")
  case 0 as Int: print("zero")
  case let pair as (Int, String): print(pair.1)
  case is String: print("text")
  default:
    if value is Int { break }
    print("other")
  }
}
for value in [10, 0, 5, (1, "pair"), "s", 2.5] as [Any] { classify(value) }

enum Stack {
  case empty, holding([String])
  mutating func push(_ item: String) {
    switch self {
    case .empty: self = .holding([item])
    case .holding(let items):
      self = .empty
      self = .holding(items + [item])
    }
  }
}
var stack = Stack.empty
stack.push("a")
stack.push("b")
if case .holding(let items) = stack { print(items) }

// CHECK: x'
// CHECK-NEXT: x'
// CHECK-NEXT: 2x
// CHECK-NEXT: x'+(-1)
// CHECK-NEXT: 0
// CHECK-NEXT: ?
// CHECK-NEXT: neither
// CHECK-NEXT: only the first
// CHECK-NEXT: one a
// CHECK-NEXT: one b
// CHECK-NEXT: same
// CHECK-NEXT: a - false
// CHECK-NEXT: large
// CHECK-NEXT: zero
// CHECK-NEXT: pair
// CHECK-NEXT: text
// CHECK-NEXT: other
// CHECK-NEXT: ["a", "b"]
// CHECK-EMPTY:
