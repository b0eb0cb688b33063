// A variable is not emptied before it is initialized, nor where the way to a trap still reads it.
// RUN: not --crash swc run --verify %s 2>&1 | FileCheck %s
enum Store { static var cache = [1, 2, 3].map { $0 * 2 } }

@inline(never) func replace(_ values: inout [Int]) {
  values.append(3)
  Store.cache = values
  print(Store.cache)
}

final class Ledger {
  var entries = [1, 2, 3].map { $0 }

  @inline(never) func change(to entry: Int) {
    var changed = entries
    changed[0] = entry
    if entry > 5 { fatalError("still \(entries)") }
    entries = changed
  }
}

var values = [5]
replace(&values)  // CHECK: [5, 3]
let ledger = Ledger()
ledger.change(to: 4)
ledger.change(to: 9)  // CHECK: still [4, 2, 3]
