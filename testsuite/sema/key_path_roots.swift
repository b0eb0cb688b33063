// A key path applies to any value that converts to its root, and shared code can hold an unowned generic reference.
// RUN: swc run -Onone --no-specialize --verify %s | FileCheck %s

protocol Named { var name: String { get } }
class Base: Named { var size = 1, name = "base" }
class Derived: Base { func grow() { self[keyPath: \Base.size] += 1 } }
struct Link<T: Base> {
  unowned var target: T
  func read(_ path: KeyPath<Base, Int>) -> Int { target[keyPath: path] }
}

let derived = Derived(), other = Derived()
derived.grow()
var link = Link(target: other)
link.target = derived
// CHECK: 2 base
print(link.read(\.size), derived[keyPath: \Named.name])
