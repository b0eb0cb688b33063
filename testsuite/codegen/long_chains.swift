// Chains of a million objects are freed without overflowing the stack, and depth first.
// RUN: swc run %s | FileCheck %s
// RUN: swc run -Onone %s | FileCheck %s

let length = 1_000_000
var expected = 0

final class Leaf {
  let number: Int
  init(_ number: Int) { self.number = number }
  deinit {
    precondition(number == expected, "freed out of order")
    expected += 1
  }
}

final class Link {
  let before: Leaf, next: Link?, after: Leaf
  init(_ before: Int, _ next: Link?, _ after: Int) {
    self.before = Leaf(before)
    self.next = next
    self.after = Leaf(after)
  }
}

final class Tree {
  let children: [Tree]
  init(_ children: [Tree]) { self.children = children }
}

indirect enum List {
  case end
  case node(List, String)
}

func links() {
  var head: Link?
  for i in 0..<length { head = Link(length - 1 - i, head, length + i) }
}

func others() -> Int {
  var tree = Tree([]), list = List.end, closure = { 0 }
  for i in 0..<length {
    tree = Tree([tree, Tree([])])
    list = .node(list, "a string that is too long to be stored inline \(i % 2)")
    closure = { [closure] in i < 0 ? closure() : i }
  }
  return tree.children.count + closure()
}

links()
// CHECK: 2000000
print(expected)
// CHECK-NEXT: 1000001
print(others())
