// What is in scope when the program exits is never destroyed, even if nothing uses it again.
// RUN: swc run --verify %s | FileCheck %s
// RUN: swc run --verify -Onone %s | FileCheck %s
import Glibc

final class Noisy {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print("deinit", name) }
}

func work() {
  let kept = Noisy("kept")
  var variable = Noisy("first")
  variable = Noisy("second")
  weak var watcher = variable
  var list = [kept]
  list.removeAll()
  var round = 0
  while true {
    let passing = Noisy("round \(round)")
    round += 1
    if round == 2 {
      print(watcher != nil, passing.name)
      exit(0)
    }
  }
}

// CHECK: deinit first
// CHECK-NEXT: deinit round 0
// CHECK-NEXT: true round 1
// CHECK-NOT: deinit
work()
