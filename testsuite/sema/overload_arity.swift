// RUN: swc run -Onone %s | FileCheck %s --match-full-lines

// An overload that could take more arguments is never the more specific, even in a constrained extension.
struct Bag<T> {
  let made: String
  init() { made = "empty" }
  func defaulted() -> String { "plain" }
  func spread(_ x: Int) -> String { "plain" }
  func shorter(_ x: Int, y: Int = 0) -> String { "plain" }
}

extension Bag where T == Int {
  init(items: Int...) { made = "variadic" }
  func defaulted(x: Int = 0) -> String { "constrained" }
  func spread(_ x: Int...) -> String { "constrained" }
  func shorter(_ x: Int) -> String { "constrained" }
}

class Base {}
class Derived: Base {}
func take(_ x: Base) -> String { "base" }
func take(_ x: Derived, y: Int = 0) -> String { "derived" }

let bag = Bag<Int>()
print(bag.made, bag.defaulted(), bag.spread(1), bag.shorter(1), take(Derived()))
// CHECK: empty plain plain constrained base

// A case without a payload leaves its name free for a function.
enum Step {
  case build
  static func build() -> Step { .build }
}
print(Step.build(), Step.build as Step)
// CHECK: build build
