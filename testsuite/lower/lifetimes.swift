// Locals die at the end of their scope, last first; temporaries right after their use.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

final class Item {
  let name: String
  var child: Item?
  init(_ name: String, child: Item? = nil) { self.name = name; self.child = child }
  func touch() -> Int { print("touch", name); return 1 }
  deinit { print("free", name) }
}
struct Failure: Error {}
func use(_ item: Item) -> Int { print("use", item.name); return 1 }
func both(_ a: Item, _ b: Item) { print("both") }
func fail() throws -> Item { throw Failure() }

func scopes() {
  let a = Item("a")
  defer { print("defer", a.name) }
  var b = Item("b")
  b = Item("c")
  let (d, _) = (Item("d"), Item("ignored"))
  _ = Item("dropped")
  print("end", b.name, d.name)
}
scopes()

func temporaries() {
  print(use(Item("first")) + use(Item("second")))
  print(Item("receiver").touch() + Item("other").touch())
  both(Item("left"), Item("right"))
  let child = Item("parent", child: Item("child")).child
  print("kept", child!.name)
  try? both(Item("evaluated"), fail())
}
temporaries()

func conditions(_ make: () -> Item?) {
  if let item = make(), item.name == "never" { print("no") } else { print("else") }
  guard let item = make() else { return }
  for i in 0..<2 {
    let inner = Item("loop \(i)")
    if i == 0 { continue }
    print("body", inner.name, item.name)
  }
}
conditions { Item("made") }

func bindingOutlivesItsSource() {
  var slot: Item? = Item("held")
  if let item = slot {
    slot = nil
    print("cleared", item.name)
  }
  var list: Item? = Item("1", child: Item("2", child: Item("3")))
  while let node = list {
    list = node.child
    print("passed", node.name)
  }
}
bindingOutlivesItsSource()

func returned(_ early: Bool) -> Item {
  let kept = Item("kept"), other = Item("other")
  if early { return kept }
  var last = other
  defer { last = Item("late") }
  return last
}
print(returned(true).name)
print(returned(false).name)

func weakly() {
  var strong: Item? = Item("target")
  weak var observer = strong
  let report = { [weak strong] in print(strong?.name ?? "gone") }
  report()
  strong = nil
  report()
  print(observer == nil)
  observer = nil
}
weakly()

// CHECK: free b
// CHECK-NEXT: free ignored
// CHECK-NEXT: free dropped
// CHECK-NEXT: end c d
// CHECK-NEXT: free d
// CHECK-NEXT: free c
// CHECK-NEXT: defer a
// CHECK-NEXT: free a
// CHECK-NEXT: use first
// CHECK-NEXT: free first
// CHECK-NEXT: use second
// CHECK-NEXT: free second
// CHECK-NEXT: 2
// CHECK-NEXT: touch receiver
// CHECK-NEXT: free receiver
// CHECK-NEXT: touch other
// CHECK-NEXT: free other
// CHECK-NEXT: 2
// CHECK-NEXT: both
// CHECK-NEXT: free right
// CHECK-NEXT: free left
// CHECK-NEXT: free parent
// CHECK-NEXT: kept child
// CHECK-NEXT: free evaluated
// CHECK-NEXT: free child
// CHECK-NEXT: free made
// CHECK-NEXT: else
// CHECK-NEXT: free loop 0
// CHECK-NEXT: body loop 1 made
// CHECK-NEXT: free loop 1
// CHECK-NEXT: free made
// CHECK-NEXT: cleared held
// CHECK-NEXT: free held
// CHECK-NEXT: passed 1
// CHECK-NEXT: free 1
// CHECK-NEXT: passed 2
// CHECK-NEXT: free 2
// CHECK-NEXT: passed 3
// CHECK-NEXT: free 3
// CHECK-NEXT: free other
// CHECK-NEXT: free kept
// CHECK-NEXT: kept
// CHECK-NEXT: free late
// CHECK-NEXT: free kept
// CHECK-NEXT: free other
// CHECK-NEXT: other
// CHECK-NEXT: target
// CHECK-NEXT: free target
// CHECK-NEXT: gone
// CHECK-NEXT: true
// CHECK-EMPTY:
