// Accessors that yield and are found at run time: in place, recursive, and ended by an error.
// RUN: swc run %s | FileCheck %s
// RUN: swc run -Onone --sanitize=address %s | FileCheck %s

class Holder {
  var items: [String] = []
}

final class Forwarder: Holder {
  let inner: Holder, name: String
  init(_ name: String, _ inner: Holder) {
    self.name = name
    self.inner = inner
  }
  override var items: [String] {
    _read { yield inner.items }
    _modify {
      let note = "\(name) had \(inner.items.count) before the change"
      defer { print("left", name) }
      yield &inner.items
      print(note)
    }
  }
}

struct Refusal: Error {}

func change(_ items: inout [String], refuse: Bool) throws {
  items.append("item")
  if refuse { throw Refusal() }
}

let holders = [Holder(), Forwarder("outer", Forwarder("inner", Holder()))]
for holder in holders {
  try change(&holder.items, refuse: false)
  try? change(&holder.items, refuse: true)
  print(holder.items.count)
}
// CHECK: 2
// CHECK-NEXT: inner had 0 before the change
// CHECK-NEXT: left inner
// CHECK-NEXT: outer had 0 before the change
// CHECK-NEXT: left outer
// CHECK-NEXT: left inner
// CHECK-NEXT: left outer
// CHECK-NEXT: 2
