// Debug information ends, although these types mention ever larger ones.
// RUN: swc run -g -Onone %s | FileCheck --match-full-lines %s
struct Tower<T> {
  var value: T
  var above: [Tower<[T]>] = []
}
enum Rose<T> { case leaf(T), more([Rose<(T, T)>]) }

func show() {
  let tower = Tower(value: 1), rose = Rose.leaf(2)
  if case .leaf(let leaf) = rose { print(tower.value, tower.above.count, leaf) }
}
show()
// CHECK: 1 0 2
