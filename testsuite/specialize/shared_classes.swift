// Classes and existentials of types that exist only at run time, used from shared and from static code.
// RUN: swc run -Onone --verify %s | diff - %S/Inputs/shared_classes.out
// RUN: swc run --verify --sanitize=address %s | diff - %S/Inputs/shared_classes.out

protocol Counter {
  var count: Int { get set }
  static var title: String { get }
  func visit<V>(_ visitor: V) -> String
}
protocol Owner: AnyObject { func name() -> String }
protocol Weighed { var weight: Int { get } }
extension Int: Weighed { var weight: Int { self } }

class Base: Owner {
  var id = 0
  func name() -> String { "base" }
  class func kind() -> String { "plain" }
  deinit { print("end of base", id) }
}

class Holder<T>: Base {
  var value: T
  weak var peer: Holder<T>?
  init?(_ value: T, id: Int) {
    self.value = value
    if id < 0 { return nil }
    super.init()
    self.id = id
  }
  override func name() -> String { "holder of \(T.self)" }
  override class func kind() -> String { "holding" }
  func pair<U>(with other: U) -> (T, U) { (value, other) }
  deinit { print("end of holder", id) }
}

final class Labelled<T, U>: Holder<T> {
  var labels: [U] = []
  override func name() -> String { "\(labels.count) labels on " + super.name() }
}

struct Wrapped<T>: Counter {
  var inner: T
  var count = 0
  static var title: String { "wrapping \(T.self)" }
  func visit<V>(_ visitor: V) -> String { "\(V.self) meets \(count)" }
}
extension Wrapped: Weighed where T: Weighed { var weight: Int { inner.weight + 1 } }
extension Wrapped: Equatable where T: Equatable {}

var objects: [Base] = []
var counters: [any Counter] = []

func build<T>(_ value: T, depth: Int) {
  let labelled = Labelled<T, Wrapped<T>>(value, id: depth)!
  labelled.labels.append(Wrapped(inner: value))
  let holder: Holder<T> = labelled
  do {
    let peer = Holder(value, id: 10 + depth)
    holder.peer = peer
    print(holder.peer?.id ?? -1, holder.pair(with: "x").1, Labelled<T, T>(value, id: -1) == nil)
  }
  print(holder.peer == nil, holder.name(), holder is Labelled<T, Wrapped<T>>, holder is Labelled<T, T>)
  print(objects.map { $0 is Holder<T> }, counters.map { $0 is T }, counters.map { $0.visit(value) })
  objects.append(holder)
  counters.append(Wrapped(inner: value, count: depth))
  if depth < 2 { build(Wrapped(inner: value), depth: depth + 1) }
}

build(5, depth: 0)
for object in objects {
  let owner: any Owner = object
  print(owner.name(), type(of: object).kind(), type(of: owner), (object as? Holder<Int>)?.value ?? -1)
  print(object is Holder<Wrapped<Int>>, (object as Any) is any Owner, owner is any Counter)
}
let before = counters
for i in counters.indices { counters[i].count += 10 }
print(before.map { $0.count }, counters.map { $0.count }, counters.map { ($0 as? any Weighed)?.weight ?? -1 })
for counter in counters {
  let kind = type(of: counter)
  print(kind.title, counter.visit(1.5), kind is any Weighed.Type, kind == Wrapped<Int>.self, counter is any Equatable)
}
objects = []
