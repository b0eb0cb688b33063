// The reasons that the cases of perfmodel do not have.
// RUN: swc explain %s | FileCheck %s
// RUN: swc explain --func history --format=json %s | FileCheck --check-prefix=JSON %s
// RUN: not swc explain --func missing %s 2>&1 | FileCheck --check-prefix=MISSING %s
// RUN: expect -status 2 swc explain -Onone %s
// MISSING: the program has no function named "missing"

func history(_ rounds: Int) -> Int {
  var items = Array(0..<rounds), total = 0
  for i in 0..<rounds {
    let backup = items
    // CHECK: :[[@LINE-1]]: let backup
    // CHECK-NEXT: retain: `backup` keeps its own reference to `items`, and the subscript at line [[@LINE+1]] may change the original
    items[0] = i
    // CHECK: :[[@LINE-1]]: items[0]
    // CHECK-NEXT: copy: `items` is still shared with `backup` from line [[@LINE-5]]
    // CHECK-NEXT: fix: be done with `backup` before this write
    // JSON:      "line": [[@LINE-4]],
    // JSON:      "function": "history",
    // JSON:      "cost": "copy",
    // JSON:      "routine": false,
    // JSON-NEXT: "repeats": true
    total += backup[0]
  }
  return total
}

// A new value ends the sharing, and so does the first write.
var saved: [Int] = []
@inline(never) func replace(_ n: Int) {
  var items = [n]
  items.append(n)
  saved = items
  items[0] = 1
  // CHECK: :[[@LINE-1]]: items[0] = 1
  // CHECK-NEXT: copy: `items` is still shared with the global `saved`
  // CHECK-NOT: shared with
  items[1] = 2
  saved = items
  items = [n, n]
  items[0] = 3
  // CHECK: :[[@LINE+1]]: saved = items
  saved = items
}

var scores: [Int: Int] = [:]
@inline(never) func reset() { scores = [1: 2, 3: 5] }
// CHECK: :[[@LINE-1]]:
// CHECK-NEXT: the constant literal is built once, and shared from then on
@inline(never) func bump() { scores[1] = 0 }
// CHECK: copy: `scores` may be shared with the constant literal from line [[@LINE-4]]

struct Label { var text: String, font: [Int] }
var labels: [Label] = []
@inline(never) func show(_ label: Label) { labels.append(label) }
// CHECK: :[[@LINE-1]]:
// CHECK-NEXT: heap: `append` allocates when there is no room in `labels`
// CHECK-NEXT: fix: call `reserveCapacity` first
// CHECK-NEXT: retain x2: `Label` holds 2 references, and `label` is stored in `labels[…]`, and the caller keeps it too
// CHECK-NEXT: fix: declare `label` `consuming`
@inline(never) func showConsuming(_ label: consuming Label) { labels.append(label) }
// CHECK: :[[@LINE-1]]:
// CHECK-NOT: retain x2

func counter(by step: Int) -> () -> Int {
  var count = 0
  // CHECK: :[[@LINE-1]]: var count
  // CHECK-NEXT: heap: `count` is shared with a closure, so it lives in a box, which escapes through
  return { count += step; return count }
  // CHECK: heap: the closure needs a context for `count` and `step`, and escapes through
}
var counters = [counter(by: 1), { 7 }]
func tick() -> Int { counters[labels.count]() }
// CHECK: dynamic: `counters[…]` can be any of 2 functions of type `() -> Int`, from line [[@LINE-5]] and line [[@LINE-2]]

indirect enum List { case end, link(Int, List) }
@inline(never) func prepend(_ list: consuming List) -> List { .link(1, list) }
// CHECK: heap: `List.link` is an indirect case, and its box is returned from `prepend`

struct Failure: Error { var code: Int }
@inline(never) func check(_ n: Int) throws { if n > 9 { throw Failure(code: n) } }
// CHECK: heap: `any Error` keeps a `Failure` in a box
// CHECK-NEXT: fix: `throws(Failure)` needs no box

protocol Shape { var sides: Int { get } }
struct Polygon<Tag>: Shape { var sides: Int { MemoryLayout<Tag>.size } }
let shapes: [any Shape] = [Polygon<Int8>(), Polygon<Int16>(), Polygon<Int32>(), Polygon<Int>(), Polygon<Float>(), Polygon<Bool>()]
func sides() -> Int { shapes.reduce(0) { $0 + $1.sides } }
// CHECK: dynamic: 6 types are used as `any Shape` (`Polygon<Int8>`, {{.*}} and 2 more), too many to test for
// CHECK-NEXT: fix: a generic `T: Shape` is specialized for each

struct Watched { var values = [1] { willSet { labels.removeAll() } } }
@inline(never) func grow(_ watched: inout Watched) { watched.values.append(2) }
// CHECK: copy: a setter or an observer makes this change a copy of `watched.values`

func unused() {}
// CHECK: Removed, as nothing calls them
// CHECK-NEXT: :[[@LINE-2]]: `unused`

var watched = Watched()
grow(&watched)
for i in 0..<2 { replace(i); reset(); bump() }
show(Label(text: "\(history(9) + tick() + sides())", font: []))
showConsuming(labels[0])
if case .end = prepend(.end) { try check(labels.count) }
