// Generic declarations and conversions that published libraries rely on.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Writer { associatedtype W }
struct Log: Writer { typealias W = String }
struct Wrap<W: Writer> { var inner: W }
extension Wrap: CustomStringConvertible where W.W == String { var description: String { "\(W.self)" } }
print(Wrap(inner: Log()))

struct Rope<Element> { struct Storage<Child> { var child: Child }; struct Node { typealias Storage = Rope.Storage; var items: Storage<Int> } ; struct Builder { var last: Element } }
extension Rope<String>.Builder { var length: Int { last.count } }
print(Rope<String>.Builder(last: "abc").length, Rope<Bool>.Node(items: .init(child: 1)).items.child)

protocol Parser { associatedtype Input; func parse(_ input: inout Input) throws }
protocol Printer: Parser { func print(into input: inout Input) }
struct Skip<C: Collection>: Parser { func parse(_ input: inout C.SubSequence) { input = input.dropFirst() } }
extension Skip: Printer { func print(into input: inout Input) {} }
struct Map<Upstream: Parser> {}
struct Parse<Body> { init<U>(_: U, _: (U.Input) -> Void) where Body == Map<U> {} }
print(type(of: Parse(Skip<String>()) { _ in }))

protocol Item {}
struct A: Item {}
final class B: Item {}
let items: [Item] = [1, 2].map { n in
  if n == 1 { return A() }
  return B()
}
var total = 1
_ = { $0 += $1 }(&total, 2)
print(items.count, total, { $0 * 2 }(2.5), { 7 }())
protocol P {}
class C: P {}
struct S: P {}
let c = C(); let p: P = c; let s: P = S()
print(p as AnyObject === c, s as AnyObject === s as AnyObject, type(of: s as AnyObject), (s as AnyObject) is S, 1 as AnyObject, (1 as AnyObject) as? Int as Any, s is AnyObject)
let none: C? = nil, some: C? = c; print(some as AnyObject === c, none as AnyObject === c)

// CHECK: Log
// CHECK-NEXT: 3 1
// CHECK-NEXT: Parse<Map<Skip<String>>>
// CHECK-NEXT: 2 3 5.0 7
// CHECK-NEXT: true false __SwiftValue true 1 Optional(1) true
// CHECK-NEXT: true false
