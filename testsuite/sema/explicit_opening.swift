// Opening an existential by hand, and closures that never return.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

func name<T>(of type: T.Type) -> String { "\(T.self) \(MemoryLayout<T>.size)" }
func describe<T>(_ value: T) -> String { "\(T.self)" }
let kind: Any.Type = Int16.self, value: Any = "text"
print(_openExistential(kind, do: name), _openExistential(value, do: describe), describe(value))
enum Sizes { static func of<T: BinaryInteger>(_ value: T) -> Int { value.bitWidth } }
print(_openExistential(Int8(1) as any BinaryInteger, do: Sizes.of))

func need(_ x: Int?) -> Int { x ?? { fatalError("missing") }() }
let stop = { fatalError() }
print(need(1), type(of: stop))

// CHECK: Int16 2 String Any
// CHECK-NEXT: 8
// CHECK-NEXT: 1 () -> Never
