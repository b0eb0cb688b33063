// A case's 'var' holds the only reference to its part of the subject, so that changing it copies nothing.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
final class Item {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print("freed", name) }
}
enum Pair { case none, two(Item, Item) }
indirect enum Boxed { case none, two(Item, Item) }

func taken() {
  var pair = Pair.two(Item("a"), Item("b"))
  switch pair {
  case .none: break
  case .two(var first, _): pair = .none; first = Item("c"); print("taken", first.name)
  }
}
func keptByDefault() {
  switch Pair.two(Item("d"), Item("e")) {
  case .two(var first, _): first = Item("f"); print("kept", first.name)
  default: break
  }
}
func keptByBox() {
  switch Boxed.two(Item("g"), Item("h")) {
  case .none: break
  case .two(var first, _): first = Item("i"); print("boxed", first.name)
  }
}
taken()
keptByDefault()
keptByBox()

// CHECK: freed a
// CHECK-NEXT: taken c
// CHECK-NEXT: freed c
// CHECK-NEXT: freed b
// CHECK-NEXT: kept f
// CHECK-NEXT: freed f
// CHECK-NEXT: freed d
// CHECK-NEXT: freed e
// CHECK-NEXT: boxed i
// CHECK-NEXT: freed i
// CHECK-NEXT: freed g
// CHECK-NEXT: freed h
