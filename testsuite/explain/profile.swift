// RUN: not swc profile --stats --pprof=%t.pb %s -- 1000 2>&1 | FileCheck %s
// RUN: gzip -dc %t.pb | grep -ac 'dynamic_calls.*history'
// RUN: expect -status 132 swc profile --func history -o %t.txt %s -- 7
// RUN: FileCheck --check-prefix=TRAP %s < %t.txt
import Glibc

// CHECK: 498502
// CHECK: allocations: [[#]]
// CHECK: The program ended with exit status 3.
// CHECK: Total: {{.*}} 1,000 copies
// TRAP: The program ended with signal: illegal instruction
// TRAP: Total: {{.*}} 7 copies
// TRAP: could not be searched for leaks

func history(_ rounds: Int) -> Int {
  var items = [1, 2, 3], total = 0
  for i in 0..<rounds {
    let backup = items
    items[0] = i
    // CHECK: profile.swift:[[@LINE-1]]: {{[0-9.]+}}%: items[0] = i
    // CHECK-NEXT: 1,000 heap, 64,000 bytes: the storage for the copy
    // CHECK-NEXT: 1,000 copy: `items` is still shared with `backup` from line [[@LINE-4]]
    total += backup[0]
  }
  precondition(rounds > 9)
  return total
}

final class Parent { var children: [Child] = [] }
final class Child {
  var parent: Parent?
  deinit { print("the search for leaks ran a deinit") }
}
// A weak reference does not hide a leak.
weak var watcher: Parent?
func family() {
  let parent = Parent()
  for _ in 0..<3 { parent.children.append(Child()) }
  for child in parent.children { child.parent = parent }
  watcher = parent
}
// CHECK: Leaked: 10 cycles, with 50 objects
// CHECK-NEXT: :[[@LINE-6]]: allocates a `Parent`, which holds the next
// CHECK-NEXT: :[[@LINE-6]]: allocates a `[Child]`, which holds the next
// CHECK-NEXT: :[[@LINE-7]]: allocates a `Child`, which holds the first
// CHECK-NEXT: fix: {{.*}} `Parent.children` and `Child.parent`

final class Button { var action: (() -> Void)?, clicks = 0 }
@inline(never) func button(_ step: Int) -> Button {
  let button = Button()
  button.action = { button.clicks += step }
  return button
}
// A cycle that a global or a local variable still reaches is no leak, so two of these twelve are not.
// CHECK: Leaked: 10 cycles, with 20 objects
// CHECK-NEXT: :[[@LINE-6]]: allocates a `Button`
// CHECK-NEXT: :[[@LINE-6]]: allocates a closure context
// CHECK-NEXT: fix: {{.*}} `[weak self]`; the cycle can run through `Button.action`
// CHECK-NOT: {{Leaked|ran a deinit}}

@inline(never) func finish() {
  let local = button(0)
  print(history(Int(CommandLine.arguments[1])!))
  if local.clicks == 0 { exit(3) }
  local.action?()
}
let global = button(1)
for i in 0..<10 { family(); _ = button(i) }
finish()
global.action?()
