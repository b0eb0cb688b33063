// RUN: expect swc --emit-ir %s
// RUN: swc --emit-ir -D ALLOWED %s > /dev/null
// RUN: swc explain --func keep %s | FileCheck %s
import Glibc

final class Cell { var value = 0 }
nonisolated(unsafe) var kept: [Cell] = []
nonisolated(unsafe) var last: Cell?

// What the optimizer removes does not count, and nor does the way to a trap.
@_noLocks func sum<T: BinaryInteger>(_ values: UnsafeBufferPointer<T>) -> T {
  guard values.count < 100 else { fatalError("\(values.count) values are too many to add up") }
  let cell = Cell()
  for weight in [1, 2, 3] { cell.value += weight }
  return values.reduce(T(cell.value), +)
}
@_noAllocation func remember(_ cell: Cell) { last = cell }

[1, 2].withUnsafeBufferPointer { print(sum($0)) }
remember(Cell())

#if !ALLOWED
// A report is still given for such a program.
// CHECK: heap: `Cell` is a class, and this instance escapes through the global `last`
func keep() -> Int {
  last = Cell()  // expected-error {{'total' is '@_noAllocation', but allocates here: 'Cell' is a class, and this instance escapes through the global 'last'}}
  return 1
}
protocol Source { func next() -> Int }
struct Constant<Tag>: Source { func next() -> Int { MemoryLayout<Tag>.size } }
struct Keeper: Source {
  func next() -> Int { keep() }  // expected-note {{called from here}}
}
@_noAllocation func total(_ sources: [any Source]) -> Int {
  var total = 0
  for source in sources {
    total += source.next()  // expected-note {{this dynamic call can lead there}}
  }
  return total
}
print(total([Constant<Int8>(), Constant<Int16>(), Constant<Int32>(), Constant<Int>(), Constant<Float>(), Constant<Bool>(), Keeper()]))

final class Noisy {
  deinit { kept.append(Cell()) }  // expected-error {{'drop' is '@_noAllocation', but allocates here}}
}
@_noAllocation func drop(_ noisy: inout Noisy?) {
  noisy = nil  // expected-note {{run by the release here}}
}
var noisy: Noisy? = Noisy()
drop(&noisy)

@_noAllocation func zero(_ values: inout [Int]) {
  values[0] = 0  // expected-error {{a write copies the storage if it is shared}}
}
var values = [1]
zero(&values)

struct Holder {
  var cell = Cell()
  var shared: Cell {
    @_noLocks get { cell }  // expected-error {{'Holder.shared.get' is '@_noLocks', but retains here: 'self.cell' is returned}}
  }
  @_noLocks func report() {
    putchar(10)  // expected-error {{but locks here: 'putchar' takes a lock}}
    _ = UnsafeMutablePointer<Int>.allocate(capacity: 1)  // expected-error {{but allocates here: 'allocate'}}
  }
}
last = Holder().shared
Holder().report()
#endif
