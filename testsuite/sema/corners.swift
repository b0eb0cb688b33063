// RUN: swc run --verify %s | FileCheck %s

// A convenience initializer runs the observers of inherited properties only.
class Counter {
  var count = 0 { didSet { print("observed", count) } }
  init() {}
  convenience init(own: Int) { self.init(); count = own }
}
class Tally: Counter { convenience init(inherited: Int) { self.init(); count = inherited } }
_ = (Counter(own: 4), Tally(inherited: 9))
// CHECK-NOT: observed 4
// CHECK: observed 9

struct Cache { lazy var size = 1 { willSet { print("will", newValue) } didSet { print("did", oldValue) } } }
var cache = Cache()
cache.size = 2
// CHECK-NEXT: will 2
// CHECK-NEXT: did 1

let nested: [Any?] = [0, [[1], nil]]
print(nested) // CHECK-NEXT: [Optional(0), Optional([Optional([1]), nil])]

protocol Store<Item> { associatedtype Item; var items: [Item] { get set } }
extension Store { func named(_ name: String = "\(Self.self)") -> String { name } }
struct Shelf: Store { var items = [1] }
var store: any Store<Int> = Shelf()
store.items.append(2)
print(store.items, store.named()) // CHECK-NEXT: [1, 2] Shelf

protocol Squaring { static func * (a: Self, b: Self) -> Self }
struct Grid<T>: Squaring { static func * <U>(a: Grid<U>, b: Grid<U>) -> Grid<U> { a } }
print(Grid<Int>() * Grid<Int>()) // CHECK-NEXT: Grid<Int>()

enum Token { case word(short: Int), word(long: String) }
if case .word(long: let text) = Token.word(long: "w") { print(text) } // CHECK-NEXT: w

@propertyWrapper struct Capped {
  private var number = 0
  var wrappedValue: Int { get { number } set { number = min(newValue, 12) } }
}
struct Frame { @Capped var height: Int }
var frame = Frame()
frame.height = 24
print(frame.height) // CHECK-NEXT: 12

@dynamicMemberLookup struct Proxy {
  subscript<Member>(dynamicMember path: KeyPath<Frame, Member>) -> Member { frame[keyPath: path] }
  subscript(dynamicMember name: String) -> String { name }
}
print(Proxy().height, Proxy().depth) // CHECK-NEXT: 12 depth

func handlers(first: ((Int) -> Int)? = nil, second: ((Int) -> Int)? = nil) { print(first != nil, second != nil) }
handlers { $0 } // CHECK-NEXT: false true

struct Graph<Node> { typealias Node = Node; var root: Node }
print(Graph(root: 1).root) // CHECK-NEXT: 1

let steps: [(Int) -> Int] = [{ $0 + 1 }], named = ["one": { 1 }]
print((steps as [(Int) -> Any])[0](1), (named as [String: () -> Any])["one"]!()) // CHECK-NEXT: 2 1

let letters: any Collection = "ab"
print(letters.map { "\($0)" }, letters.contains { $0 is Character }) // CHECK-NEXT: ["a", "b"] true

// An operator that takes its operand inout is chosen for a variable, and for nothing else.
struct Bits: ExpressibleByIntegerLiteral { init(integerLiteral: Int) {} }
struct Holder { var bits: Bits = 1 }
func & (lhs: inout Bits, rhs: Bits) -> String { "inout" }
func & <T: ExpressibleByIntegerLiteral>(lhs: T, rhs: T) -> String { "generic" }
func bits(_ open: inout Holder, _ fixed: Holder) {
  print(open.bits & fixed.bits, fixed.bits & open.bits, Holder().bits & 2, [fixed].map { $0.bits & 2 })
}
var holder = Holder()
bits(&holder, Holder()) // CHECK-NEXT: inout generic generic ["generic"]
