// A recursion that wraps its closure is cloned for the first closure alone, not for each way of wrapping it.
// RUN: swc --emit-ir --verify %s | grep '^func @evaluate[#(]' | count 2
// RUN: swc run --verify %s | FileCheck %s
indirect enum Term { case number(Int), sum(Term, Term), product(Term, Term), negation(Term) }

func evaluate(_ term: Term, then next: (Int) -> Int) -> Int {
  switch term {
  case .number(let value): next(value)
  case .sum(let a, let b): evaluate(a) { x in evaluate(b) { next(x + $0) } }
  case .product(let a, let b): evaluate(a) { x in evaluate(b) { next(x * $0) } }
  case .negation(let a): evaluate(a) { next(-$0) }
  }
}

print(evaluate(.sum(.number(1), .product(.number(2), .negation(.number(4))))) { $0 })  // CHECK: -7
