var fuel = 0, serial = 0

func exhausted() -> Bool { fuel -= 1; return fuel < 0 }
func mix(_ a: Int, _ b: Int) -> Int { (a &* 31 &+ b) % 1_000_003 }
func note<T>(_ label: Int, _ value: T) -> T { print("note", label); return value }
func pick<T>(_ first: Bool, _ a: T, _ b: @autoclosure () -> T) -> T { first ? a : b() }
func run<T>(_ body: () throws -> T) rethrows -> T { try body() }
func update<T>(_ value: inout T, _ change: (inout T) throws -> Void) rethrows { try change(&value) }
func join<T>(_ a: [T], _ b: [T]) -> [T] { Array((a + b).prefix(4)) }
func join(_ a: String, _ b: String) -> String { String((a + b).suffix(24)) }
func alone<T>(_ value: T) -> T { value }
func erase<T>(_ value: T) -> Any { value }

protocol Shape {
  var weight: Int { get set }
  func measure(_ n: Int) -> Int
  mutating func grow(_ n: Int)
}
extension Shape {
  mutating func grow(_ n: Int) { weight = mix(weight, n) }
}
func measureTwice<S: Shape>(_ shape: S, _ n: Int) -> Int { shape.measure(shape.measure(n)) }
func invoke<T>(_ function: (Int) -> T, _ n: Int) -> T { function(n) }
func first<A, B>(_ pair: (A, B)) -> A { pair.0 }

protocol Holder<Item> {
  associatedtype Item
  var value: Item { get set }
}
extension Holder {
  mutating func exchange(_ new: Item) -> Item { defer { value = new }; return value }
}
extension ArraySlice: Holder {
  var value: Element { get { self[startIndex] } set { self[startIndex] = newValue } }
}
func held<H: Holder>(_ holder: H) -> H.Item { holder.value }
func hide<H: Holder>(_ holder: H) -> some Holder<H.Item> { Box(value: holder.value) }

class Object {
  let id: Int
  weak var peer: Object?
  init() { serial += 1; id = serial }
  deinit { print("deinit", id) }
}

struct Box<T>: Holder {
  var value: T
  var computed: T { get { value } set { value = newValue } }
  subscript(label: Int) -> T {
    get { print("get", label); return value }
    set { print("set", label); value = newValue }
  }
}

class Cell<T>: Object, Holder, Shape {
  var value: T
  var weight = 2
  required init(value: T) { self.value = value }
  func measure(_ n: Int) -> Int { mix(n, weight) }
  func with<U>(_ other: U) -> (T, U) { (value, other) }
  func clone() -> Self { Self(value: value) }
}
final class WatchedCell<T>: Cell<T> {
  override var value: T { didSet { print("watched", id) } }
  override func with<U>(_ other: U) -> (T, U) { note(id, super.with(other)) }
}

struct Tether<T: AnyObject>: Holder {
  private unowned var target: T
  private var owner: T
  init(value: T) { target = value; owner = value }
  var value: T { get { target } set { target = newValue; owner = newValue } }
}

enum Either<A, B> {
  case left(A), right(B), neither
  func fold<R>(_ left: (A) -> R, _ right: (B) -> R, _ neither: @autoclosure () -> R) -> R {
    switch self {
    case .left(let a): left(a)
    case .right(let b): right(b)
    case .neither: neither()
    }
  }
}

@propertyWrapper struct Logged<T> {
  private var stored: T
  init(wrappedValue: T) { stored = wrappedValue }
  var wrappedValue: T { get { stored } set { print("logged"); stored = newValue } }
}

enum Failure: Error { case plain(Int), holding(Object) }
