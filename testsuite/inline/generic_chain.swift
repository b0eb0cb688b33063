// A generic value passed down a generic call chain needs no allocation and no dynamic call.
// RUN: swc --emit-ir --verify %s | FileCheck %s --implicit-check-not=alloc_object --implicit-check-not=alloc_box --implicit-check-not=slot
// RUN: swc run --stats %s 2>&1 | FileCheck %s --check-prefix=STATS
import Glibc

protocol Drawable { func draw() -> Int }

struct Line: Drawable {
  var x1, y1, x2, y2: Int
  func draw() -> Int { x2 - x1 + y2 - y1 }
}

struct Pair<T: Drawable> { var first, second: T }

func inner<T: Drawable>(_ pair: Pair<T>) -> Int { pair.first.draw() + pair.second.draw() }
func outer<T: Drawable>(_ pair: Pair<T>) -> Int { inner(pair) }

// The range, its iterator and the operators leave a plain loop.
// CHECK-LABEL: func [inline_never] @total
// CHECK-NOT: {{call|enum|alloc_stack}}
// CHECK: {{^}}}
@inline(never) func total(_ rounds: Int) -> Int {
  var sum = 0
  for i in 0..<rounds {
    let line = Line(x1: 0, y1: 0, x2: i, y2: 1)
    sum += outer(Pair(first: line, second: line))
  }
  return sum
}

// STATS: allocations: 0
// STATS: dynamic calls: 0
if total(100) != 10100 { abort() }
