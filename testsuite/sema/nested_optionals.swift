// A generic result takes the levels of optional that its context has.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

func none<T>() -> T? { nil }
func first<T>(_ all: [T]) -> T? { all.first }
let empty: [Int] = []
let table: [String: Int] = [:]
let a: Int?? = first(empty), b: Int?? = table["k"], c: Int?? = [1].first
print(none() as String?? as Any, a as Any, b as Any, c as Any)

func never<T>(_ value: T) -> T? { nil }
let missing: Int? = nil
let d: Int?? = missing.map { $0 + 1 }, e: Int?? = never(1)
var holes: [String: Int?] = [:]
holes["a"] = missing.map { $0 * 2 }
print(d as Any, e as Any, holes)

// CHECK: nil Optional(nil) Optional(nil) Optional(Optional(1))
// CHECK-NEXT: nil nil [:]
