// Valid code that is close to breaking a rule, and gets neither error nor warning.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do swc check -warnings-as-errors $f || exit; done'

//--- var_list_warning.swift
func f(a: [Int]) { var total = 0, n = a.count
total += n
print(total) }

//--- inactive_if_variables.swift
func f() -> Int { var x = 1
#if DEBUG
 x = 2
#endif
 return x }
func g() { let y = 1
#if DEBUG
 print(y)
#endif
}
func h() { var z = 1; z = 2
#if DEBUG
 print(z)
#endif
}

//--- inactive_if_catch.swift
func f(c: Bool) {
 do {
#if DEBUG
 try g()
#endif
 } catch { print(error) } }
func g() throws {}

//--- compound_name_hidden.swift
func parse(line: String) -> Int { 1 }
struct S { func parse() -> [Int] { ["a"].map(parse(line:)) } }

//--- compound_name_hidden_by_variable.swift
struct S { func f(x: Int) -> Int { x }; func g(f: Int) -> [Int] { [f].map(f(x:)) } }

//--- wrapper_extra_init.swift
@propertyWrapper public struct C { public var wrappedValue: Int; public init(wrappedValue: Int) { self.wrappedValue = wrappedValue }
init(wrappedValue: Int, _ r: ClosedRange<Int>) { self.wrappedValue = wrappedValue } }

//--- wrapper_other_init.swift
@propertyWrapper public struct W<T> { public var wrappedValue: T
public init(wrappedValue: T) { self.wrappedValue = wrappedValue }
init(wrappedValue: T?) { self.wrappedValue = wrappedValue! } }

//--- max_as_value.swift
extension String { func f() -> Int { [1, 2].reduce(0, max) } }

//--- max_as_value_range.swift
extension ClosedRange { func f(_ a: [Bound]) -> Bound { a.reduce(lowerBound, max) } }

//--- typed_throws_inference.swift
protocol P { associatedtype F: Error; func f() throws(F) }
enum E: Error { case a }
struct S: P { func f() throws(E) {} }

//--- rival_default_private.swift
protocol A { func f() }; protocol B {}
extension A { func f() {} }; extension B { private func f() {} }
struct S: A, B {}

//--- rival_default_derivable.swift
protocol A: Hashable {}; protocol B: Hashable {}
extension A { func hash(into h: inout Hasher) {} }; extension B { func hash(into h: inout Hasher) {} }
struct S: A, B {}

//--- raw_negative_zero.swift
enum C: Double { case z = 0, n = -0.0 }
