// Storage that cannot change while it is in use is borrowed, and temporaries are moved.
// RUN: swc --emit-ir=generic --verify %s > %t
// RUN: swc --emit-ir=generic --func element %s | FileCheck --check-prefix=NONE %s
// RUN: swc --emit-ir=generic --func measure %s | FileCheck --check-prefix=NONE %s
// RUN: swc --emit-ir=generic --func build %s | FileCheck --check-prefix=NONE %s
// RUN: swc --emit-ir=generic --func changed %s | FileCheck --check-prefix=COPIED %s
// RUN: swc --emit-ir=generic --func accumulate %s | FileCheck --check-prefix=STACK %s

// NONE-NOT: = copy
// NONE-NOT: destroy
// NONE: return

func element(_ grid: [[Int]], _ i: Int, _ j: Int) -> Int { grid[i][j] }

enum Node { case leaf([Int]), empty }
func measure(_ node: inout Node) -> Int {
  switch node {
  case .leaf(let items): return items.count
  case .empty: return 0
  }
}

func build() -> [Int] {
  var items: [Int] = []
  items.append(1)
  return items
}

func compare(_ items: [Int], _ last: Int?) {}
func changed(_ items: inout [Int]) { compare(items, items.popLast()) }
// COPIED: = load
// COPIED: destroy

func twice(_ body: () -> Void) {}
func accumulate() -> Int {
  var total = 0
  twice { total += 1 }
  return total
}
// STACK-NOT: alloc_box
// STACK: alloc_stack
// STACK: closure
