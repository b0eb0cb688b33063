// An access in shared code conflicts with one to the same field in static code.
// RUN: not --crash swc run --verify --no-specialize %s 2>&1 | FileCheck %s

final class Cell<T> {
  var value: T
  init(_ value: T) { self.value = value }
}

func run<T>(_ value: inout T, _ body: () -> Void) { body() }
func hold<T>(_ cell: Cell<T>, while body: () -> Void) { run(&cell.value, body) }

extension Cell where T == Int {
  func show() { print("value", value) }
}

let first = Cell(1), second = Cell(2)
// CHECK: value 2
hold(first) { second.show() }
// CHECK: Simultaneous accesses
hold(first) { first.show() }
