// A generic call chain makes dynamic calls only when specialization is turned off.
// RUN: swc run --verify --stats %s 2>&1 | FileCheck %s --check-prefixes=CHECK,SPECIALIZED
// RUN: swc run --verify --stats --no-specialize %s 2>&1 | FileCheck %s --check-prefixes=CHECK,SHARED
// RUN: swc --emit-llvm %s | not grep swc_shared_start

protocol Drawable { func draw() -> Int }
struct One: Drawable { func draw() -> Int { 1 } }
struct Two: Drawable { func draw() -> Int { 2 } }
struct Three: Drawable { func draw() -> Int { 3 } }
struct Four: Drawable { func draw() -> Int { 4 } }
struct Five: Drawable { func draw() -> Int { 5 } }
struct Pair<A: Drawable, B: Drawable>: Drawable {
  var first: A, second: B
  func draw() -> Int { first.draw() + second.draw() }
}

func both<A: Drawable, B: Drawable>(_ a: A, _ b: B) -> Int { Pair(first: a, second: Pair(first: b, second: a)).draw() }
func nest<T: Drawable>(_ value: T) -> Int { both(Pair(first: value, second: Five()), value) }

// CHECK: 52
print(nest(One()) + nest(Two()) + both(Three(), Four()) + nest(One()))
// SPECIALIZED: dynamic calls: 0
// SHARED: dynamic calls: {{[1-9]}}
