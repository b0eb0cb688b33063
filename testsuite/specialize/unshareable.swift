// --no-specialize leaves specialized a function that does what shared code cannot, and still shares the others.
// RUN: swc --emit-ir=specialized --no-specialize --verify %s | FileCheck %s

protocol Source<Item> { associatedtype Item; var item: Item { get } }
struct Constant<Item>: Source { let item: Item }

// CHECK-DAG: func @hidden<Int>
func hidden<T>(_ value: T) -> any Source<T> { Constant(item: value) }
// CHECK-DAG: func [shared{{.*}}@same<τ0>
func same<T>(_ value: T) -> T { value }
print(hidden(same(1)).item)
