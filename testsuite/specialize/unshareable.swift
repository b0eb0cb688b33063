// --no-specialize leaves specialized a function that does what shared code cannot, and still shares the others.
// RUN: swc --emit-ir=specialized --no-specialize --verify %s | FileCheck %s

protocol Marked {}
class Base<Item> { var count = 1 }
final class Derived<Item>: Base<Item>, Marked {}

// CHECK-DAG: func @hidden<Int>
func hidden<T>(_ value: T) -> any Base<T> & Marked { Derived<T>() }
// CHECK-DAG: func [shared{{.*}}@same<τ0>
func same<T>(_ value: T) -> T { value }
print(hidden(same(1)).count)
