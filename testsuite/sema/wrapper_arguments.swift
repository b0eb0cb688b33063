// Which initializer a property wrapper gets, and other choices between overloads that differ little.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s

@propertyWrapper struct Flag<Value> {
  var wrappedValue: Value
  var projectedValue: String
  init(wrappedValue: Value, help: String = "") where Value: Numeric { (self.wrappedValue, projectedValue) = (wrappedValue, "value " + help) }
  init<Element>(help: String = "") where Value == Element? { (wrappedValue, projectedValue) = (nil, "none " + help) }
}
struct Command {
  static func usage() -> String { "static" }
  @Flag(help: "a") var shape: String?
  @Flag(help: usage()) var count = 1
}
let command = Command(count: 2)
print(command.$shape, command.$count, command.count)
// CHECK: none a value static 2

enum Value: ExpressibleByNilLiteral { case null, text; init(nilLiteral: ()) { self = .null } }
for value in [Value.null, .text] { if case nil = value { print("null") } else { print("other") } }
// CHECK-NEXT: null
// CHECK-NEXT: other

func make<T: ExpressibleByNilLiteral>() -> T { nil }
func make<T>() -> T { fatalError() }
func absurd<T>(_ never: Never) -> T {}
let made: Int? = make()
print(made ?? 0, [Never]().map(absurd) as [Int])
// CHECK-NEXT: 0 []

struct Cache { lazy var total = 3 }
print(Cache(), stride(from: 0, to: 4, by: 2))
// CHECK-NEXT: Cache($__lazy_storage_$_total: nil) Swift.StrideTo<Swift.Int>
