// A failing initializer destroys exactly what it has set.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

final class Part {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print("free", name) }
}
struct Failure: Error {}
func check(_ step: Int, _ failing: Int) throws { if step == failing { throw Failure() } }

class Base {
  let first: Part
  init(failing: Int) throws {
    try check(2, failing)
    first = Part("first")
    try check(3, failing)
  }
  init?(refusing: Bool) {
    if refusing { return nil }
    first = Part("first")
  }
  deinit { print("deinit Base") }
}
class Derived: Base {
  var second: Part
  let count: Int
  override init(failing: Int) throws {
    try check(0, failing)
    second = Part("second")
    try check(1, failing)
    count = failing
    try super.init(failing: failing)
    second = Part("third")
    try check(4, failing)
  }
  override init?(refusing: Bool) {
    second = Part("second")
    count = 0
    if refusing { super.init(refusing: true) } else { super.init(refusing: false) }
  }
  convenience init?(then failing: Bool) {
    self.init(refusing: false)
    if failing { return nil }
  }
  deinit { print("deinit Derived") }
}
for step in 0...5 { print(step, (try? Derived(failing: step)) != nil) }
print(Derived(refusing: true) != nil)
print(Derived(then: true) != nil)

struct Pair {
  var left: Part
  let right: (Part, Int)
  init(failing: Int) throws {
    if failing == 1 { left = Part("early") }
    try check(0, failing)
    left = Part("left")
    right.0 = Part("right")
    try check(2, failing)
    right.1 = failing
  }
}
for step in 0...2 { print(step, (try? Pair(failing: step)) != nil) }

func sometimes(_ flags: [Bool]) {
  for flag in flags {
    var part: Part
    if flag { part = Part("maybe") }
    print("between")
    part = Part("surely")
    let show = { print(part.name) }
    part = Part("boxed")
    show()
  }
}
sometimes([true, false])

let topLevel: Part
if Part("test").name.isEmpty { topLevel = Part("no") } else { topLevel = Part("yes") }
print(topLevel.name)

protocol Scale { var factor: Int { get } }
struct Twice: Scale { var factor: Int { 2 } }
func apply<S: Scale>(_ scale: S, to n: Int) -> Int { scale.factor * n }
final class Scaled {
  let plain: Int, scaled: Int
  init(opening scale: any Scale) {
    plain = 21
    scaled = apply(scale, to: plain)
  }
}
print(Scaled(opening: Twice()).scaled)

// CHECK: 0 false
// CHECK-NEXT: free second
// CHECK-NEXT: 1 false
// CHECK-NEXT: free second
// CHECK-NEXT: 2 false
// CHECK-NEXT: deinit Derived
// CHECK-NEXT: deinit Base
// CHECK-NEXT: free first
// CHECK-NEXT: free second
// CHECK-NEXT: 3 false
// CHECK-NEXT: free second
// CHECK-NEXT: deinit Derived
// CHECK-NEXT: deinit Base
// CHECK-NEXT: free first
// CHECK-NEXT: free third
// CHECK-NEXT: 4 false
// CHECK-NEXT: free second
// CHECK-NEXT: deinit Derived
// CHECK-NEXT: deinit Base
// CHECK-NEXT: free first
// CHECK-NEXT: free third
// CHECK-NEXT: 5 true
// CHECK-NEXT: free second
// CHECK-NEXT: false
// CHECK-NEXT: deinit Derived
// CHECK-NEXT: deinit Base
// CHECK-NEXT: free first
// CHECK-NEXT: free second
// CHECK-NEXT: false
// CHECK-NEXT: 0 false
// CHECK-NEXT: free early
// CHECK-NEXT: free left
// CHECK-NEXT: free right
// CHECK-NEXT: 1 true
// CHECK-NEXT: free left
// CHECK-NEXT: free right
// CHECK-NEXT: 2 false
// CHECK-NEXT: between
// CHECK-NEXT: free maybe
// CHECK-NEXT: free surely
// CHECK-NEXT: boxed
// CHECK-NEXT: free boxed
// CHECK-NEXT: between
// CHECK-NEXT: free surely
// CHECK-NEXT: boxed
// CHECK-NEXT: free boxed
// CHECK-NEXT: free test
// CHECK-NEXT: yes
// CHECK-NEXT: 42
// CHECK-EMPTY:
