// Shared code casts as static code does, and reflects on types whose children are of ever larger types.
// RUN: swc run -Onone --no-specialize --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s

func applied<T>(_ function: @escaping (T) -> T, to value: T) -> T? {
  try? ((function as Any) as? (T) throws -> T)?(value)
}
func mayThrow<F, T>(_ function: F, on _: T) -> Bool { function is (T) throws -> T }
func object<T>(_ elements: [T]) -> AnyObject? { elements as? AnyObject }

// CHECK: a string that is too long to be inline!
print(applied({ $0 + "!" }, to: "a string that is too long to be inline")!)
// CHECK-NEXT: true false
print(mayThrow({ (n: Int) in n }, on: 1), mayThrow({ (n: Int) in n }, on: 1.5))
// CHECK-NEXT: [1, 2]
print(object([1, 2]) as! [Int])

class Base<T> {}
final class Derived<T>: Base<T> {}
func passes<A, R>(_ value: A, _: R.Type) -> Bool { value is R }
func metatypes<T>(_: T) {
  let derived: Base<T>.Type = Derived<T>.self
  print(passes(derived, Derived<T>.Type.self), passes(Base<T>.self, Derived<T>.Type.self))
}
// CHECK-NEXT: true false
metatypes(1)

func optionals<T>(_ value: T) { print(passes(T?.none, AnyObject.self), (T?.some(value) as AnyObject) === (value as AnyObject)) }
// CHECK-NEXT: true true
optionals(Base<Int>())

indirect enum Nest<T> { case one(T), more(Nest<(T, T)>) }
// CHECK-NEXT: more(main.Nest<(Swift.Int, Swift.Int)>.more({{.*}}.one((((1, 2), (3, 4)), ((5, 6), (7, 8))), (((9, 8), (7, 6)), ((5, 4), (3, 2))))))))
print(Nest<Int>.more(.more(.more(.more(.one(((((1, 2), (3, 4)), ((5, 6), (7, 8))), (((9, 8), (7, 6)), ((5, 4), (3, 2))))))))))
