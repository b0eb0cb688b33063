// Types that come from a context some way off.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s

// The literal that a closure of several statements returns takes its type from an overloaded callee.
struct Message: ExpressibleByStringLiteral { let stringLiteral: String }
func log(_ message: @autoclosure () -> Message, source: String) {}
func log(_ message: @autoclosure () -> Message, level: Int = 0) { print(message().stringLiteral) }
func log(_ message: @autoclosure () -> Message, depth: Int = 0, width: Int = 0) {}
log({ print("asked"); return "late" }())
// CHECK: asked
// CHECK-NEXT: late
print([1, 2].map { n in if n > 1 { return 1 }; return 0 }.reduce(0, +), 0.5 * { if Bool.random() { return 3 }; return 3 }())
// CHECK-NEXT: 1 1.5

// A signature implies the conditions of the conformances that it needs.
func distinct<T>(_ rows: Set<[T?]>) -> Int { Set<T>(rows.joined().compactMap { $0 }).count }
print(distinct([[1, nil], [1, 2]]))
// CHECK-NEXT: 2

// Of two members, only one says what the type's argument is.
protocol Feed {}
enum Page {}
struct Node<Context> {}
extension Node where Context: Feed { static func summary(_ text: String) -> Node { Node() } }
extension Node where Context == Page { static func summary(_ count: Int) -> Node { Node() } }
let summary = Node.summary
print(summary(1))
// CHECK-NEXT: Node<Page>()

// A function value keeps its autoclosures.
func check(_ holds: @autoclosure () throws -> Bool, _ why: @autoclosure () -> String) { print((try? holds()) == true ? "fine" : why()) }
let checker = check
checker(1 < 2, { fatalError() }())
let spelled: (@autoclosure () -> Bool, @autoclosure () -> String) -> Void = check
spelled(false, "no")
let twice: (@autoclosure () -> Int) -> Int = { $0() + $0() }
var count = 0
func next() -> Int { count += 1; return count }
print(twice(next()))
// CHECK-NEXT: fine
// CHECK-NEXT: no
// CHECK-NEXT: 3

// A subscript that none of the type's own fits goes to the wrapped value.
@dynamicMemberLookup struct Wrapper {
  var items = [1, 2, 3]
  subscript(name: String) -> String { name }
  subscript<T>(dynamicMember path: WritableKeyPath<[Int], T>) -> T {
    get { items[keyPath: path] }
    set { items[keyPath: path] = newValue }
  }
}
var wrapper = Wrapper()
wrapper[0] += 4
print(wrapper["own"], wrapper[0...1])
// CHECK-NEXT: own [5, 2]

struct `Any` { var holds = true }
let quoted: `Any` = .init()
print(quoted.holds)
// CHECK-NEXT: true

// Wrappers step backwards through a base that is bidirectional only on a condition.
print(Array((1...9).lazy.filter { $0 % 2 == 1 }.map { $0 * 10 }.reversed().prefix(2)))
let rows: [[Int]] = [[1], [], [2, 3]]
print(Array(rows.joined().lazy.map { 0 - $0 }.suffix(2)), rows.joined()[...].reversed().dropFirst().count)
// CHECK-NEXT: [90, 70]
// CHECK-NEXT: [-2, -3] 2
let empty = "ab".utf8.dropFirst().prefix(0)
print(empty.distance(from: empty.index(before: empty.endIndex), to: empty.endIndex))
// CHECK-NEXT: 1

// In a list of existentials, a leading dot means the type of the element beside it.
enum Tag: CustomStringConvertible { case open, close; var description: String { self == .open ? "<" : ">" } }
func join(_ parts: [any CustomStringConvertible]) -> String { parts.map(\.description).joined() }
print(join([.open, Tag.close]))
// CHECK-NEXT: <>

// A sequence of labelled tuples goes to the overload with those labels, even a disfavored one.
@_disfavoredOverload func merge(_ pairs: some Sequence<(key: Int, value: Int)>) { print("labelled") }
func merge(_ pairs: some Sequence<(Int, Int)>) { print("plain") }
let entry = CollectionOfOne((key: 1, value: 2))
merge(entry)
merge(zip([1], [2]))
// CHECK-NEXT: labelled
// CHECK-NEXT: plain

// A branch with no type of its own gets the other's, although Any would take that one as it is.
print(count > 9 ? nil : count, count > 0 ? "a" : (count < 0 ? nil : "b"))
// CHECK-NEXT: Optional(2) a
print(count > 9 ? Tag.open : .close, type(of: (count > 0 ? [] : [1]) as Any))
// CHECK-NEXT: > Array<Int>

// Of the returned values that have no type, only nil makes a closure's result optional.
print([0, 1].map { n in if n > 0 { return Tag.open }; return .close })
// CHECK-NEXT: [>, <]

// Statements can show that a literal does not have its default type.
print([1.5, 2].reduce(0) { sum, price in let taxed = price * 2; return sum + taxed })
print([1.5, 2].reduce(into: 0) { sum, price in if price > 1 { sum += price } })
let prices = [1.5]
print(prices.reduce([0]) { sums, price in let last = sums.last!; return sums + [last + price] })
// CHECK-NEXT: 7.0
// CHECK-NEXT: 3.5
// CHECK-NEXT: [0.0, 1.5]

// A forced cast between optionals keeps nil at the level where it was written.
func recast<T>(_ text: String?, _: T.Type) -> T? { text as! T? }
print(recast(nil, String?.self) as Any, recast("a", String?.self) as Any, recast(nil, String.self) as Any)
// CHECK-NEXT: nil Optional(Optional("a")) nil
