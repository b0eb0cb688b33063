// The sanitizer reports a cycle, but nothing that a global holds.
// RUN: swc build --sanitize=address %s -o %t
// RUN: %t | FileCheck %s
// RUN: not %t cycle 2>&1 | FileCheck %s --check-prefix=CYCLE

final class Node { var next: Node? }
enum Tagged {
  case node(Node)
  case small(Int32)
}
indirect enum Term {
  case number(Int)
  case sum(Term, Term)
}

let neverRead = Node()
let tagged = [Tagged.small(1), .node(Node())]
let term = Term.sum(.number(1), .sum(.number(2), .number(3)))

@inline(never) func makeCycles() {
  for _ in 0..<100 {
    let node = Node()
    node.next = node
  }
}
if CommandLine.argc > 1 { makeCycles() }
// CHECK: done
// CYCLE: LeakSanitizer: detected memory leaks
print("done")
