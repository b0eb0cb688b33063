// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify --stats %s 2>&1 | FileCheck %s

struct Log {
  var lines: [Int] = [], total = 0

  // IR-DAG: @Log.adding(%self: owned Log, %line: Int)
  @inline(never) func adding(_ line: Int) -> Log {
    var copy = self
    copy.lines.append(line)
    copy.total += line
    return copy
  }
}

// IR-DAG: @collect(%n: Int, %found: owned [Int], %unchanged: [Int])
func collect(_ n: Int, _ found: [Int], _ unchanged: [Int]) -> [Int] {
  n == 0 ? found : collect(n - 1, found + [unchanged[0]], unchanged)
}

final class Noisy { deinit { print("deinit") } }

// A value whose death can be seen stays the caller's.
// IR-DAG: @doubled(%all: [Noisy])
@inline(never) func doubled(_ all: [Noisy]) -> Int {
  var copy = all
  copy.append(all[0])
  copy = []
  print("emptied")
  return copy.count
}

// So does the argument of a function value.
// IR-DAG: closure(%list: [Int])
let steps: [([Int]) -> [Int]] = [{ list in list + [1] }, { list in list + [2] }]

var log = Log(), text = ""
for line in 0..<1000 {
  log = log.adding(line)
  text = text + "ab"
}
let squares = (0..<1000).reduce([Int: Int]()) { var all = $0; all[$1] = $1 * $1; return all }
// CHECK: 1000 499500 2000 1000 1000
print(log.lines.count, log.total, text.count, squares.count, collect(1000, [], [7]).count)

// An argument that is used again is not changed.
let longer = log.adding(5), twice = log.lines + log.lines
// CHECK-NEXT: 1000 1001 2000
print(log.lines.count, longer.lines.count, twice.count)

// CHECK-NEXT: emptied
// CHECK-NEXT: deinit
_ = doubled([Noisy()])
// CHECK-NEXT: {{\[\[}}0, 1], [0, 2]]
print(steps.map { $0([0]) })

// Each loop has grown its value in place.
// CHECK-NEXT: allocations: {{[0-9][0-9]$}}
