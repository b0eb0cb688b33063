// Shared code casts as static code does, and reflects on types whose children are of ever larger types.
// RUN: swc run -Onone --no-specialize --verify --sanitize=address %s | FileCheck --match-full-lines %s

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

indirect enum Nest<T> { case one(T), more(Nest<(T, T)>) }
// CHECK-NEXT: more(main.Nest<(Swift.Int, Swift.Int)>.more({{.*}}.one((((1, 2), (3, 4)), ((5, 6), (7, 8))), (((9, 8), (7, 6)), ((5, 4), (3, 2))))))))
print(Nest<Int>.more(.more(.more(.more(.one(((((1, 2), (3, 4)), ((5, 6), (7, 8))), (((9, 8), (7, 6)), ((5, 4), (3, 2))))))))))
