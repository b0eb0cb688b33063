// Valid code that leans on a rule which few programs meet.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
struct User: Codable {
  let id: Int
  func encode() -> Int { id }
}
func decodeByName(_ decoder: Decoder, _ encoder: Encoder) throws { try User(from: decoder).encode(to: encoder) }

print([(), ()].map { 1 }, Result<Void, Never>.success(()).map { "done" })

let numbers: Set<Int>? = [1]
print(type(of: numbers?.filter { $0 > 0 } ?? []))

var tries = 0
again: do {
  defer { print("left", tries) }
  tries += 1
  if tries < 2 { continue again }
}

protocol Part {}
struct Wheel: Part {}
func pack(_ parts: some Collection<some Part>) -> String { "generic" }
func pack(_ parts: some Collection<any Part>) -> String { "existential" }
print(pack([Wheel()]))

print(["a": 1, "b": 2].sorted { (a: (k: String, v: Int), b: (k: String, v: Int)) in a.v > b.v }.map(\.key))

struct Matcher<Input> { func run(_ input: Input) -> Any.Type { Input.self } }
extension Matcher where Input: Collection, Input.SubSequence == Input {
  static func head(_ prefix: Input.SubSequence) -> Self { Self() }
}
print(Matcher.head([1, 2]).run([1, 2, 3][...]))

func local() -> Int {
  nonisolated(unsafe)
  var count = 0
  count += 1
  return count
}
print(local())

// CHECK: [1, 1] success("done")
// CHECK-NEXT: Array<Int>
// CHECK-NEXT: left 1
// CHECK-NEXT: left 2
// CHECK-NEXT: generic
// CHECK-NEXT: ["b", "a"]
// CHECK-NEXT: ArraySlice<Int>
// CHECK-NEXT: 1

struct Bag: ExpressibleByArrayLiteral {
  init(_: Int...) { print("plain") }
  init(arrayLiteral: Int...) {}
}
_ = Bag()
// CHECK-NEXT: plain

struct Steps: Collection {
  var startIndex: Int { 1 }
  var endIndex: Int { 3 }
  subscript(i: Int) -> Int { i }
}
extension Steps: RandomAccessCollection {}
print(Steps.Indices.self)
// CHECK-NEXT: Range<Int>

protocol Named { associatedtype Raw; typealias Names = [Raw]; var names: Names { get } }
func names<T: Named>(of value: T) -> [Int] where T.Names == [Int] { value.names }

let spares: [any Part]? = tries > 5 ? nil : [Wheel()]

for part: any Part in [Wheel()].map({ $0 }) { print(part) }
for number: Int? in Array(1...1) { print(number as Any) }
// CHECK-NEXT: Wheel()
// CHECK-NEXT: Optional(1)

func inspect<T: Part>(_ part: T?, _ then: (T) -> Void) { part.map(then) }
inspect(spares![0]) { print($0) }
// CHECK-NEXT: Wheel()
