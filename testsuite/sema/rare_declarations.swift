// Valid declarations that lean on a rule which few programs meet.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
import Foundation

class Gauge {
  private(set) var level = 0
  func raise() { level = 5 }
}
class Stuck: Gauge { override var level: Int { super.level + 100 } }
let gauge: Gauge = Stuck()
gauge.raise()
print(gauge.level)

struct Store { var state: Int! = 1 { willSet { print(newValue + 1) } didSet { print(oldValue + 1) } } }
var store = Store()
store.state = 10

final class Record { var id = 0 }
extension Record: Codable {}
struct Skip: Decodable {}
print(try JSONDecoder().decode(Record.self, from: Data(#"{"id":3}"#.utf8)).id, try JSONDecoder().decode(Skip.self, from: Data("3".utf8)))

enum Either<A, B> { case a(A), b(B) }
func text(_ either: Either<Int, Bool>) -> any CustomStringConvertible {
  switch either { case .a(let value as CustomStringConvertible), .b(let value as CustomStringConvertible): value }
}
typealias Sequences<A: Sequence, B: Sequence> = Either<A, B>
extension Sequences { var first: A.Element? { if case .a(let a) = self { a.first { _ in true } } else { nil } } }
print(text(.b(true)), Either<[Int], String>.a([4]).first!, (1 as Any as AnyObject?) != nil)

protocol Subset { associatedtype Whole: AdditiveArithmetic }
protocol Wrapper { associatedtype Base }
protocol Quotient: Wrapper where Base == Modulus.Whole { associatedtype Modulus: Subset }
extension Quotient { static var zero: Base { Base.zero } }

protocol Part { associatedtype Content; var size: Int { get } }
protocol Whole { associatedtype A; associatedtype P: Part where P.Content == A; var part: P { get } }
extension Whole { var size: Int { part.size } }

protocol Forwarding: Collection { associatedtype Base: Collection; var base: Base { get } }
extension Forwarding {
  var startIndex: Base.Index { base.startIndex }
  var endIndex: Base.Index { base.endIndex }
  func index(after i: Base.Index) -> Base.Index { base.index(after: i) }
  subscript(i: Base.Index) -> Base.Element { base[i] }
}
@available (macOS 10.13, *)
struct Row: Forwarding {
  var base = [1], owner = #function
  subscript(name: String) -> Double? { nil }
}
print(Row().map { $0 + 1 }, Row().owner)

// CHECK: 105
// CHECK-NEXT: 11
// CHECK-NEXT: 2
// CHECK-NEXT: 3 Skip()
// CHECK-NEXT: true 4 true
// CHECK-NEXT: [2] Row

class Promise<T> {
  required init() {}
  static func make(_: () -> T) -> Self { Self() }
  static func nested(_ inner: () -> Promise<T>) -> Promise<Promise<T>> { Promise<Promise<T>>.make(inner) }
}

protocol Numeral { associatedtype Digit; var high: Digit { get } }
struct TwoDigits<R>: Numeral { var (high, low): (R, R) }
let digit: TwoDigits<Int>.Digit = 1

protocol Ordinal where Self: CaseIterable, AllCases.Index == Int, Self: Equatable {}
extension Ordinal { var ordinal: Int { Self.allCases.firstIndex(of: self) ?? 0 } }

protocol View {}
protocol Button: View {}
extension View { func accent(_: Color?) -> some View { self } }
extension Optional: Button & View where Wrapped: View {}
struct Color: View { static let accent = Color() }
let tint: Color? = .accent

enum Letter: UInt8 { case x = 1 }
struct Letters: OptionSet {
  typealias Element = Letter
  var rawValue: UInt8
  func contains(_ letter: Letter) -> Bool { rawValue & letter.rawValue != 0 }
  mutating func insert(_ letter: Letter) -> (inserted: Bool, memberAfterInsert: Letter) { rawValue |= letter.rawValue; return (true, letter) }
  mutating func remove(_: Letter) -> Letter? { nil }
  mutating func update(with: Letter) -> Letter? { nil }
}
print(([.x] as Letters).rawValue)
// CHECK-NEXT: 1

final class Keyed<Key> { var key: Key; init(key: Key) { self.key = key } }
extension Keyed: Codable where Key: Codable {}
struct Small { let value: UInt8; init(_ n: Int) { value = n > type(of: self.value).max ? 0 : UInt8(n) } }
print(try JSONDecoder().decode(Keyed<Int>.self, from: Data(#"{"key":2}"#.utf8)).key, Small(300).value, Foundation.pow(2.0, 3.0))
// CHECK-NEXT: 2 0 8.0

struct Pairs<Element> {
  let all: [Element]
  struct Iterator: IteratorProtocol {
    var rest: [Element]
    mutating func next() -> [Element]? { rest.popLast().map { [$0, $0] } }
  }
  func makeIterator() -> Iterator { Iterator(rest: all) }
}
protocol Valued { associatedtype Value }
class Holder<T> { typealias Value = T }
class IntHolder: Holder<Int>, Valued {}
func valueType<V: Valued>(_: V) -> Any.Type { V.Value.self }
print(IteratorSequence(Pairs(all: [1]).makeIterator()).map(\.count), valueType(IntHolder()))
// CHECK-NEXT: [2] Int

func neverThrows() -> Int {
  do { throw NSError(domain: "d", code: 1) } catch let error as NSError { return error.code }
}
print(neverThrows(), type(of: [[1, 2], [1, 2].map { $0 }.reversed()]))
// CHECK-NEXT: 1 Array<Array<Int>>

// A generic parameter is the associated type of its name, whatever the protocols equate that with.
protocol Bytes: Sequence where Element == UInt8 {}
struct Buffer<Element>: Sequence {
  struct Slice { var first: Buffer.Element? }
  func makeIterator() -> EmptyCollection<Element>.Iterator { EmptyCollection().makeIterator() }
}
extension Buffer: Bytes where Element == UInt8 {}
class Jammed: Gauge {}
print(Buffer<Int>.Element.self, type(of: [[Stuck()], [Jammed()]]))
// CHECK-NEXT: Int Array<Array<Gauge>>
