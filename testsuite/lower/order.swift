// Operands come first and formal accesses last.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

func note<T>(_ label: String, _ value: T) -> T { print(label); return value }

func indicesRunBeforeTheArrayIsRead() {
  var items = [10]
  func grow() -> Int { items.append(20); return items.count - 1 }
  print(items[grow()])
  items[grow()] = items[0]
  print(items)
}
indicesRunBeforeTheArrayIsRead()

final class Pool {
  var nodes: [String] = []
  var next: Pool?
  func add(_ name: String) -> Int { nodes.append(name); return nodes.count - 1 }
  func last() -> String { nodes[add("fresh")] }
}
print(Pool().last())

struct Table {
  var base = 1
  subscript(readOnly i: Int) -> Int { base + i }
  subscript(writable i: Int) -> Int { get { base + i } set { base = newValue } }
}
func readOnlySubscriptTakesItsBaseFirst() {
  var table = Table()
  func bump() -> Int { table.base += 100; return 0 }
  print(table[readOnly: bump()])
  print(table[writable: bump()])
}
readOnlySubscriptTakesItsBaseFirst()

func argumentsKeepTheirValues() {
  var words = ["a"]
  func show(_ first: [String], _ second: String?) { print(first, second ?? "-") }
  show(words, words.popLast())
  func visit(_ body: () -> Void) { show(words, { body(); return nil }()) }
  words = ["b"]
  visit { words = ["c"] }
  print(words)
}
argumentsKeepTheirValues()

func defaults(_ a: Int = note("default a", 1), b: Int, c: Int = note("default c", 3), d: Int) { print(a, b, c, d) }
defaults(b: note("b", 2), d: note("d", 4))

struct Logged {
  var name: String
  var stored = 0
  var value: Int {
    get { print("get", name); return stored }
    set { print("set", name, newValue); stored = newValue }
  }
}
struct Failure: Error {}
func change(_ a: inout Int, _ b: inout Int) throws { a = 1; b = 2; throw Failure() }
func writeBackSurvivesAThrow() {
  var first = Logged(name: "first"), second = Logged(name: "second")
  try? change(&first.value, &second.value)
  (first.value, second.value) = (second.value, first.value)
}
writeBackSurvivesAThrow()

func objectIsChosenBeforeTheValue() {
  var pool = Pool()
  let original = pool
  func replace() -> [String] { pool = Pool(); return ["x"] }
  pool.nodes = replace()
  print(original.nodes, pool.nodes)
  print(pool.next?.nodes[note("skipped", 0)] ?? "no next")
}
objectIsChosenBeforeTheValue()

// CHECK: 20
// CHECK-NEXT: [10, 20, 10]
// CHECK-NEXT: fresh
// CHECK-NEXT: 1
// CHECK-NEXT: 201
// CHECK-NEXT: ["a"] a
// CHECK-NEXT: ["b"] -
// CHECK-NEXT: ["c"]
// CHECK-NEXT: b
// CHECK-NEXT: d
// CHECK-NEXT: default a
// CHECK-NEXT: default c
// CHECK-NEXT: 1 2 3 4
// CHECK-NEXT: get first
// CHECK-NEXT: get second
// CHECK-NEXT: set second 2
// CHECK-NEXT: set first 1
// CHECK-NEXT: get second
// CHECK-NEXT: get first
// CHECK-NEXT: set first 2
// CHECK-NEXT: set second 1
// CHECK-NEXT: ["x"] []
// CHECK-NEXT: no next
// CHECK-EMPTY:
