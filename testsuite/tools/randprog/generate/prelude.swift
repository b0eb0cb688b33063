var fuel = 0, serial = 0

func exhausted() -> Bool { fuel -= 1; return fuel < 0 }
func mix(_ a: Int, _ b: Int) -> Int { (a &* 31 &+ b) % 1_000_003 }
func note<T>(_ label: Int, _ value: T) -> T { print("note", label); return value }
func pick<T>(_ first: Bool, _ a: T, _ b: @autoclosure () -> T) -> T { first ? a : b() }
func run<T>(_ body: () throws -> T) rethrows -> T { try body() }
func update<T>(_ value: inout T, _ change: (inout T) throws -> Void) rethrows { try change(&value) }
func join<T>(_ a: [T], _ b: [T]) -> [T] { Array((a + b).prefix(4)) }
func join(_ a: String, _ b: String) -> String { String((a + b).suffix(24)) }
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

// Swift does not say when a temporary existential, callee or unused tuple element dies, but it does for an argument.
func measureAny(_ shape: any Shape, _ n: Int) -> Int { n % 2 == 0 ? shape.measure(n) : measureTwice(shape, n) }
func invoke<T>(_ function: (Int) -> T, _ n: Int) -> T { function(n) }
func first<A, B>(_ pair: (A, B)) -> A { pair.0 }

class Object {
  let id: Int
  weak var peer: Object?
  init() { serial += 1; id = serial }
  deinit { print("deinit", id) }
}

struct Box<T> {
  var value: T
  var computed: T { get { value } set { value = newValue } }
  subscript(label: Int) -> T {
    get { print("get", label); return value }
    set { print("set", label); value = newValue }
  }
}

enum Failure: Error { case plain(Int), holding(Object) }
