// Nested functions share the variables that they capture.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

func counter() -> (next: () -> Int, reset: () -> Void) {
  var count = 0
  func step() -> Int { count += 1; return count }
  return ({ step() }, { count = 0 })
}
let (next, reset) = counter()
print(next(), next())
reset()
print(next())

func parity(_ n: Int) -> String {
  func isEven(_ n: Int) -> Bool { calls += 1; return n == 0 || isOdd(n - 1) }
  func isOdd(_ n: Int) -> Bool { n != 0 && isEven(n - 1) }
  var calls = 0
  return "\(isEven(n)) after \(calls)"
}
print(parity(7))

func freshEachTime() -> [Int] {
  var makers: [() -> Int] = []
  for i in 0..<3 {
    var total = i
    makers.append { total += 10; return total }
  }
  return (makers + makers).map { $0() }
}
print(freshEachTime())

struct Tally {
  var total = 0
  var items = [3, 1, 2]
  var sign = -1
  mutating func add() {
    items.forEach { total += $0 }
    items.sort { $0 * sign < $1 * sign }
  }
}
var tally = Tally()
tally.add()
print(tally.total, tally.items)

func nestedGeneric<T>(_ value: T, into log: inout [String]) {
  func record<U>(_ other: U) { log.append("\(value) \(other)") }
  record(1)
  ["two"].forEach { record($0) }
}
var log: [String] = []
nestedGeneric(true, into: &log)
print(log)

func observedLocals() {
  var changes = 0
  var level = 1 { didSet { changes += level - oldValue } }
  var double: Int { get { level * 2 } set { level = newValue / 2 } }
  let raise = { double += 4 }
  raise()
  let snapshot = { [level] in level }
  raise()
  print(level, changes, snapshot())
}
observedLocals()

protocol Shape { var sides: Int { get set }; func scaled() throws -> Self }
struct Polygon: Shape { var sides: Int; func scaled() throws -> Polygon { Polygon(sides: sides * 2) } }
func count<S: Shape>(_ shape: S, _ adjust: (Int) -> Int) -> Int { adjust(shape.sides) }
func opened(extra: Int) throws {
  var shape: any Shape = Polygon(sides: 3)
  shape.sides += extra
  shape = try shape.scaled()
  print(count(shape) { $0 + extra })
}
try opened(extra: 1)

// CHECK: 1 2
// CHECK-NEXT: 1
// CHECK-NEXT: false after 4
// CHECK-NEXT: [10, 11, 12, 20, 21, 22]
// CHECK-NEXT: 6 [3, 2, 1]
// CHECK-NEXT: ["true 1", "true two"]
// CHECK-NEXT: 5 4 3
// CHECK-NEXT: 9
// CHECK-EMPTY:
