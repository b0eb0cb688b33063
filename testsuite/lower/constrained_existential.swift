// A constrained existential's fixed types are known to a call that opens it.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Store<Item> {
  associatedtype Item
  var items: [Item] { get set }
  subscript(index: Int) -> Item { get set }
  mutating func put(_ item: Item) -> Item?
}
struct Shelf<Item>: Store {
  var items: [Item] = []
  subscript(index: Int) -> Item { get { items[index] } set { items[index] = newValue } }
  mutating func put(_ item: Item) -> Item? { defer { items.append(item) }; return items.last }
}
func fill<T>(_ store: inout any Store<T>, with item: T) { store.items.append(item) }
var store: any Store<Int> = Shelf<Int>()
store.items = [5]
store.items.append(1)
store[0] += 2
fill(&store, with: 9)
print(store.put(4) ?? 0, store.items)

// CHECK: 9 [7, 1, 9, 4]
// CHECK-EMPTY:
