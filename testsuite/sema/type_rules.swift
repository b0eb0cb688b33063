// Rules for enums, wrappers, aliases and requirements.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- implied_raw_value.swift
enum E: UInt8 {
  case a = 255
  case b } // expected-error {{the literal 256 does not fit in 'UInt8'}}

//--- bool_raw_type.swift
enum B: Bool { case a = true, b = false } // expected-error {{'Bool' cannot be a raw type, since its values are not written as numbers or text}}

//--- equal_raw_values.swift
enum C: Int { case a = 1
  case b = 0x1 } // expected-error {{the raw value of 'b' is not unique}}
enum D: Double { case a = 1
  case b = 1.0 } // expected-error {{the raw value of 'b' is not unique}}
enum F: Int { case a = 1_0, z = 9
  case b } // expected-error {{the raw value of 'b' is not unique}}

//--- cases_of_one_name.swift
enum A { case a(Int)
  case a(Int, Int) }
enum B { case a
  case a(x: Int) } // expected-error {{invalid redeclaration of 'a'}}
enum C { case a(Int)
  case a(x: Int) }
enum D { case a(Int)
  case a(String) } // expected-error {{invalid redeclaration of 'a'}}

//--- lazy_wrapper.swift
@propertyWrapper struct W { var wrappedValue: Int }
struct S { @W lazy var x = 1 } // expected-error {{a property wrapper applies only to a single stored 'var' that is not 'lazy', 'weak' or 'unowned'}}

//--- wrapper_access.swift
@propertyWrapper public struct W { var wrappedValue: Int } // expected-error {{property 'wrappedValue' must be at least public, because its property wrapper is}}
@propertyWrapper struct V { private var wrappedValue: Int } // expected-error {{property 'wrappedValue' must be at least internal, because its property wrapper is}}
@propertyWrapper public struct U { public var wrappedValue: Int
  init(wrappedValue: Int) { self.wrappedValue = wrappedValue } } // expected-error {{initializer 'init(wrappedValue:)' must be at least public, because its property wrapper is}}
@propertyWrapper struct T { var wrappedValue: Int
  private var projectedValue: Int { 1 } } // expected-error {{property 'projectedValue' must be at least internal, because its property wrapper is}}

//--- no_projection.swift
@propertyWrapper struct W { var wrappedValue: Int }
struct S { @W var x = 1
  func f() {
    print($x) } } // expected-error {{there is no '$x', because its property wrapper has no 'projectedValue'}}

//--- thrown_type.swift
struct X {}
func f() throws(X) {} // expected-error {{'throws' requires that 'X' conform to 'Error'}}
let g: (() throws(Int) -> Void)? = nil // expected-error {{'throws' requires that 'Int' conform to 'Error'}}
func h<T>(_ t: T) throws(T) {}

//--- alias_arguments.swift
typealias D<K> = [K: Int] // expected-error {{'Dictionary' requires that 'K' conform to 'Hashable'}}
struct H<T: Hashable> {}
typealias G<T> = H<T> // expected-error {{'H' requires that 'T' conform to 'Hashable'}}
typealias S<T> = Set<T> // expected-error {{'Set' requires that 'T' conform to 'Hashable'}}

//--- stored_opaque.swift
protocol P {}
struct S { var p: some P } // expected-error {{'p' needs an initial value to tell what its 'some' type is; or use 'any'}}

//--- class_bound.swift
protocol P: AnyObject { mutating func f() } // expected-error {{a requirement of a class-bound protocol cannot be 'mutating'}}
protocol Q: AnyObject { var x: Int { get nonmutating set } } // expected-error {{'mutating' and 'nonmutating' do not apply to the accessors of a class or class-bound protocol}}

//--- requirement_on_self.swift
protocol P { associatedtype A
  func f() where A == Int } // expected-error {{a protocol's requirement cannot ask that 'Self.A' be 'Int'; put it in a constrained extension}}
protocol Q { associatedtype A
  func g<T>(_ t: T) where A: Hashable // expected-error {{a protocol's requirement cannot ask that 'Self.A' conform to 'Hashable'; put it in a constrained extension}}
  func h<T: Sequence>(_ t: T) where T.Element == A }

//--- opaque_in_function_type.swift
protocol P {}
func f(_ g: (some P) -> Void) {} // expected-error {{'some' cannot be the parameter of a function type; use 'any' or a generic parameter}}
func h() -> (some P) -> Void { { _ in } } // expected-error {{'some' cannot be the parameter of a function type; use 'any' or a generic parameter}}

//--- unsatisfiable.swift
struct B<T> {}
extension B where T == Int, T: Sequence {} // expected-error {{'T' is 'Int', which does not conform to 'Sequence'}}
extension Array where Element == Int, Element == String {} // expected-error {{'Element' cannot be both 'Int' and 'String'}}

//--- constrained_by_own_member.swift
struct H<T> {}
extension H where T == Int { enum Int { case a } }
