// A call of one of two stored closures can still overlap an access.
// RUN: not --crash swc run --verify %s 2>&1 | FileCheck %s
final class Counter {
  var count = 0
  var first: () -> Void = {}, second: () -> Void = { print("second") }

  @inline(never) func notify(_ early: Bool) { (early ? first : second)() }
}

@inline(never) func bump(_ count: inout Int, of counter: Counter) {
  count += 1
  counter.notify(count < 5)
}

let counter = Counter()
counter.first = { counter.count = 7 }
bump(&counter.count, of: counter)  // CHECK: Simultaneous accesses
