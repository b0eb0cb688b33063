// Only the accesses that can conflict are checked at run time, at every level.
// RUN: swc --emit-ir -Onone --verify --func harmless %s | not grep begin_access
// RUN: swc --emit-ir -Onone --verify --func bump %s | FileCheck %s --check-prefix=IR
// RUN: not --crash swc run -Onone %s 2>&1 | FileCheck %s
// RUN: not --crash swc run %s 2>&1 | FileCheck %s

final class Counter {
  var value = 0
  var visits = 0
  var history: [Int] = []
}

func harmless(_ counter: Counter) {
  counter.visits += 1
  counter.history.append(counter.visits)
  counter.history.sort { $0 > $1 }
}

func add(_ total: inout Int, _ amount: () -> Int) { total += amount() }

// IR: begin_access [modify, tracked]
func bump(_ a: Counter, by b: Counter) { add(&a.value) { b.value + 1 } }

let first = Counter(), second = Counter()
harmless(first)
bump(first, by: second)
// CHECK: different objects 1
print("different objects", first.value)
// CHECK: Simultaneous accesses
bump(first, by: first)
