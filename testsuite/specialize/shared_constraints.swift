// An existential whose associated type is known only at run time passes between shared and specialized code.
// RUN: swc run --verify --no-specialize %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --verify --no-specialize --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc --emit-ir=specialized --no-specialize %s | not grep "^func @\(shelf\|fill\|count\|describe\|total\|nest\)<"

protocol Store<Item> {
  associatedtype Item
  var items: [Item] { get set }
  static var kind: String { get }
  func each(_ body: (Item) -> Void)
}
extension Store {
  static var kind: String { "store" }
  func each(_ body: (Item) -> Void) { items.forEach(body) }
}
struct Shelf<Item>: Store { var items: [Item] = [] }
struct Words: Store {
  var items = ["a word that is too long to be inline"], spare = (0, 0, 0, 0)
  static var kind: String { "words" }
}

func shelf<T>(_ item: T) -> any Store<T> { Shelf(items: [item]) }
func fill<T>(_ store: inout any Store<T>, with item: T) { store.items.append(item) }
func count<T>(_ stores: [any Store<T>]) -> Int {
  var total = 0
  for store in stores { store.each { _ in total += 1 } }
  return total
}

var numbers: any Store<Int> = shelf(1), words: any Store<String> = Words()
fill(&numbers, with: 2)
fill(&words, with: "b")
// CHECK: [1, 2] b 3
print(numbers.items, words.items[1], count([words, shelf("c")]))

func describe<T>(_ store: any Store<T>, _ other: Any) {
  print(type(of: store), type(of: store).kind, store is Words, other is any Store<T>, Shelf<Int>() is any Store<T>)
}
// CHECK-NEXT: Words words true false false
describe(words, numbers)
// CHECK-NEXT: Shelf<Int> store false true true
describe(numbers, numbers)

func total<T>(_ values: any Collection<T>, _ weigh: (T) -> Int) -> Int { values.map(weigh).reduce(values.count, +) }
// CHECK-NEXT: 9 3
print(total(1...3) { $0 }, total(["ab"]) { $0.count })

// These types exist only at run time.
func nest<T>(_ item: T, _ depth: Int) {
  let stores: [(any Store<T>)?] = [shelf(item), nil]
  if depth == 0 { print(stores, count(stores.compactMap { $0 })) } else { nest([item], depth - 1) }
}
// CHECK-NEXT: [Optional(main.Shelf<Swift.Array<Swift.Array<Swift.Bool>>>(items: {{\[\[\[true\]\]\]}})), nil] 1
nest(true, 2)

protocol Listener<Event>: AnyObject {
  associatedtype Event
  func hear(_ event: Event)
}
final class Printer<Event>: Listener { func hear(_ event: Event) { print("heard", event) } }
struct Source<Event> {
  weak var listener: (any Listener<Event>)?
  var sent = 0
  mutating func send(_ event: Event) {
    listener?.hear(event)
    sent += 1
  }
}
func broadcast() {
  var listener: Printer<Int>? = Printer(), source = Source<Int>(listener: listener)
  // CHECK-NEXT: heard 7
  source.send(7)
  listener = nil
  source.send(8)
  // CHECK-NEXT: 2 true
  print(source.sent, source.listener == nil)
}
broadcast()
