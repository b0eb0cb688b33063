// Calls with few targets leave no dynamic call, and still reach the right one.
// RUN: swc run --verify --stats %s 2>&1 | FileCheck %s
// RUN: swc run -Onone --verify --stats %s 2>&1 | FileCheck %s --check-prefix=ONONE

protocol Sized { var size: Int { get set } }
struct Small: Sized { var size = 1 }
struct Large: Sized { var a = 0, b = 0, c = 0, size = 2 }
struct Failure: Error {}

class Animal {
  func legs() throws -> Int { 4 }
  func lives() -> Int { 1 }
}
class Dog: Animal {}
class Bird: Animal { override func legs() -> Int { 2 } }
class Fish: Animal { override func legs() throws -> Int { throw Failure() } }

@inline(never) func total(_ animals: [Animal]) -> Int {
  var sum = 0
  for animal in animals { sum += ((try? animal.legs()) ?? 100) + animal.lives() }
  return sum
}

@inline(never) func grow(_ item: inout any Sized) { item.size += 10 }

var items: [any Sized] = [Small(), Large()]
let before = items
grow(&items[0])
grow(&items[1])
precondition(items[0].size == 11 && items[1].size == 12 && before[1].size == 2)
precondition(total([Dog(), Bird(), Fish()]) == 109)
// CHECK: dynamic calls: 0
// ONONE: dynamic calls: {{[1-9]}}
