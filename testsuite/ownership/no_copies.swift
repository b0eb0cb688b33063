// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run %s | FileCheck %s

final class Node {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print("deinit", name) }
}

// IR-LABEL: func [inline_never] @pair
// IR-NOT: {{copy|destroy}}
// IR-LABEL: func [inline_never] @label
// IR-NOT: load {{.*}} : String
// IR-LABEL: func [inline_never] @same
// IR-NOT: {{copy|destroy}}
// IR: {{^}}}
@inline(never) func pair(_ x: Int) -> [Int] { [x, x + 1] }
@inline(never) func label(_ x: Int) -> String { "item \(x)" }
@inline(never) func same(_ a: Node, _ b: Node) -> Bool { a === b }

// The value that is returned outlives the variable, and the others die in their order.
@inline(never) func fill(_ nodes: inout [Node], _ name: String) { nodes.append(Node(name)) }
@inline(never) func middle() -> [Node] {
  var first: [Node] = [], second: [Node] = [], third: [Node] = []
  fill(&first, "first")
  fill(&second, "second")
  fill(&third, "third")
  return second
}

// Two objects are never the same, although the first could be freed before the second is made.
final class Plain {}
@inline(never) func make() -> Plain { Plain() }

let before = (pair(1), label(2))
// CHECK: deinit third
// CHECK-NEXT: deinit first
let kept = middle()
// CHECK-NEXT: ([1, 2], "item 2") true false
print(before, same(kept[0], kept[0]), make() === make())
