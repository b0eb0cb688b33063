// RUN: swc --emit-ir --verify --func length %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify --sanitize=address %s | FileCheck %s
// RUN: swc run --verify --sanitize=address --disable-pass=inline %s | FileCheck %s
final class Node {
  var next: Node?
  var items = [1, 2, 3]
  init(_ next: Node?) { self.next = next }
}

final class Target {}

// IR: func
// IR-NOT: {{copy|destroy}}
@inline(never) func length(_ head: Node?) -> Int {
  var count = 0, cursor = head
  while let node = cursor {
    count += node.items.count / 3
    cursor = node.next
  }
  return count
}

@inline(never) func cut(_ node: Node) { node.next = nil }

func run() {
  let list = Node(Node(Node(nil)))
  // CHECK: 3
  print(length(list))

  // What was read from a property outlives a write to it.
  // CHECK-NEXT: 2
  let second = list.next
  cut(list)
  print(length(second))

  // A copy that is still in use makes the array shared.
  // CHECK-NEXT: [1, 2, 3] [9, 2, 3]
  let before = list.items
  list.items[0] = 9
  print(before, list.items)

  // The target of a weak reference lives to the end of its scope.
  // CHECK-NEXT: true
  // CHECK-NEXT: false
  weak var watcher: Target?
  do {
    let target = Target()
    watcher = target
    print(watcher != nil)
  }
  print(watcher != nil)
}

run()

// A nested function's variable can change behind its back, through a closure that captures it too.
func aliasedCapture() {
  var values = Array(1...3)
  @inline(never) func readTwice(_ action: () -> Void) {
    let before = values
    for _ in 0..<2 { action() }
    print(before)
  }
  readTwice { values = Array(4...6) }
}

// CHECK-NEXT: [1, 2, 3]
aliasedCapture()
