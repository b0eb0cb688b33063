// Elements that are no plain structs, columns by key path, the order of deinits, and errors during an access.
// RUN: swc run --verify --sanitize=address %s | FileCheck %s
import Representations

final class Loud {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print("deinit", name) }
}

struct Row {
  let id: Int
  var first: Loud?, second: Loud?
  var level = 0 { didSet { edits += 1 } }
  var edits = 0, history: [Int] = []
  var double: Int { 2 * id }
}

struct Failure: Error {}
func fail(_ level: inout Int) throws {
  level = 9
  throw Failure()
}

func rows() {
  var rows: ColumnArray = [Row(id: 1, first: Loud("1a"), second: Loud("1b")), Row(id: 2, first: Loud("2a"), second: Loud("2b"))]
  let before = rows.column(\.level)
  rows[1].level += 1
  try? fail(&rows[1].level)
  // CHECK: [0, 0] [0, 9] [0, 1] [2, 4] [Optional("1a"), Optional("2a")]
  print(before, rows.column(\.level), rows.column(\.edits), rows.column(\.double), rows.column(\.first?.name))

  // An array in a column is changed in place.
  rows[0].history.reserveCapacity(8)
  let address = rows[0].history.withUnsafeBufferPointer { $0.baseAddress }
  rows[0].history.append(1)
  // CHECK-NEXT: in place: true
  print("in place:", address == rows[0].history.withUnsafeBufferPointer { $0.baseAddress })
}
// CHECK-NEXT: deinit 1a
// CHECK-NEXT: deinit 1b
// CHECK-NEXT: deinit 2a
// CHECK-NEXT: deinit 2b
rows()

var pairs: ColumnArray<(key: String, value: Int)> = [("b", 2), ("a", 1)]
pairs.sort { $0.key < $1.key }
// CHECK-NEXT: ["a", "b"] [1, 2] [Optional(1), nil, Optional(3)]
print(pairs.column(\.key), pairs.column(\.1), ColumnArray([1, nil, 3]))

// CHECK-NEXT: 1 2 0 80 17 128
print(
  PackedArray<Bool>.bitsPerElement, PackedArray<Bool?>.bitsPerElement, PackedArray<Void>.bitsPerElement,
  PackedArray<Float80>.bitsPerElement, PackedArray<Float16?>.bitsPerElement, PackedArray<CLayout<(Int, Bool)>>.bitsPerElement)
let odd: PackedArray<(Bool, Float80, CLayout<(Int16, Bool)>)> = [(true, 0.1, CLayout((-7, true))), (false, -2, CLayout((8, false)))]
// CHECK-NEXT: 0.1 (-7, true) -2.0 (8, false)
print(odd[0].1, odd[0].2.value, odd[1].1, odd[1].2.value)
// CHECK-NEXT: true false
print(PackedArray([1, 2]) == [1, 2], Set([ColumnArray([1, 2])]).contains([2, 1]))
