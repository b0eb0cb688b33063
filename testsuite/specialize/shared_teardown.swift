// An object of a run-time class with a static superclass ends as any other: its deinits first, then its fields from the
// root down, also when an initializer fails half way.
// RUN: swc run --no-specialize --verify --sanitize=address %s | FileCheck --match-full-lines %s

final class Loud {
  let name: String
  init(_ name: String) { self.name = name }
  deinit { print(name, terminator: " ") }
}

class Root {
  let root = Loud("root")
  var summary: String { "" }
  deinit { print("Root.deinit(\(summary))", terminator: " ") }
}

class Base: Root {
  let base: Loud
  init?(failAt stage: Int) {
    if stage == 0 { return nil }
    base = Loud("base")
    if stage == 1 { return nil }
    super.init()
    if stage == 2 { return nil }
  }
}

class Sub<T>: Base {
  let own: [T]
  override var summary: String { "\(own.count)" }
  init?(_ value: T, failAt stage: Int) {
    own = [value]
    super.init(failAt: stage)
  }
  deinit { print("Sub.deinit", terminator: " ") }
}

func attempt<T>(_ make: () -> T) {
  for stage in 0...3 {
    _ = Sub(make(), failAt: stage)
    print("at", stage)
  }
}
attempt { Loud("own") }

// CHECK: own at 0
// CHECK-NEXT: base own at 1
// CHECK-NEXT: Sub.deinit Root.deinit(1) root base own at 2
// CHECK-NEXT: Sub.deinit Root.deinit(1) root base own at 3
