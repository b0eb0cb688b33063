// A throw runs a coroutine's defer, but not the code after its yield.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

struct Failure: Error {}
struct Cell {
  var stored = [1]
  var value: [Int] {
    _read { print("lend"); yield stored; print("lent") }
    _modify {
      defer { print("defer") }
      print("before")
      yield &stored
      print("after")
    }
  }
}
func change(_ values: inout [Int], failing: Bool) throws {
  values.append(2)
  if failing { throw Failure() }
}
func run() {
  var cell = Cell()
  try? change(&cell.value, failing: false)
  try? change(&cell.value, failing: true)
  cell.value[0] = 7
  let copy = cell.value
  print(copy)
}
run()

enum Narrow: Error { case first }
func relay<E: Error>(_ body: () throws(E) -> Int) throws(E) -> Int {
  defer { print("relayed") }
  return try body()
}
func narrow() throws(Narrow) -> Int { throw .first }
do { _ = try relay(narrow) } catch { print(error) }
print(relay { 3 })

// CHECK: before
// CHECK-NEXT: after
// CHECK-NEXT: defer
// CHECK-NEXT: before
// CHECK-NEXT: defer
// CHECK-NEXT: before
// CHECK-NEXT: after
// CHECK-NEXT: defer
// CHECK-NEXT: lend
// CHECK-NEXT: lent
// CHECK-NEXT: [7, 2, 2]
// CHECK-NEXT: relayed
// CHECK-NEXT: first
// CHECK-NEXT: relayed
// CHECK-NEXT: 3
// CHECK-EMPTY:
