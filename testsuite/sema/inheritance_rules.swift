// What a subclass may repeat, override and leave out.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- repeated_conformance.swift
protocol P {}
class A: P, Equatable { static func == (a: A, b: A) -> Bool { true } }
class B: A, P {} // expected-error {{'B' already conforms to 'P' through its superclass}}
class C: A {}
extension C: Equatable {} // expected-error {{'C' already conforms to 'Equatable' through its superclass}}
class D: A, Hashable { func hash(into h: inout Hasher) {} }
class E: @unchecked Sendable {}
class F: E, @unchecked Sendable {}

//--- implicit_throwing_super.swift
class A { init() throws {} }
class B: A { override init() throws { } }
class C: A { var x: Int
  init(x: Int) throws { self.x = x } }

//--- implicit_super_throws_too_much.swift
class A { init() throws {} }
class C: A { var x: Int
  init(x: Int) { self.x = x } } // expected-error {{an error from here has nowhere to go; catch them all, or declare the function 'throws'}}

//--- required_in_public.swift
public class A { public required init() {} }
public class B: A { required init() { super.init() } }

//--- required_in_open.swift
open class A { public required init() {} }
open class B: A { required init() { super.init() } } // expected-error {{initializer 'init()' must be at least public, because it overrides one that is}}

//--- super_in_closure.swift
class A { init() {} }
class B: A { override init() {
  let f = { super.init() } // expected-error {{an initializer cannot call another from a closure, a local function or 'defer'}}
  f() } }

//--- super_in_defer.swift
class A { init() {} }
class B: A { override init() {
  defer { super.init() } // expected-error {{an initializer cannot call another from a closure, a local function or 'defer'}}
  print(1) } }

//--- decodable_without_super.swift
class A { init(x: Int) {} }
class B: A, Decodable { var y = 1 } // expected-error {{type 'B' does not conform to protocol 'Decodable'}}

//--- stricter_generics.swift
class A { func f<T>(_ t: T) {} }
class B: A { override func f<T: Hashable>(_ t: T) {} } // expected-error {{method 'f(_:)' does not override anything in a superclass}}

//--- self_result.swift
class A { func f() -> Self { self } }
class B: A { override func f() -> B { self } } // expected-error {{'f()' gives 'Self' in the superclass, so its override must too}}

//--- private_setter.swift
class A { var x = 1 }
class B: A { private(set) override var x: Int { get { 1 } set {} } } // expected-error {{property 'x' must be at least internal, because it overrides a setter that is}}

//--- open.swift
public class A {}
open class B: A {} // expected-error {{'B' cannot be 'open', because its superclass 'A' is not}}
open final class C {} // expected-error {{nothing can be both 'final' and 'open'; use 'public'}}

//--- order.swift
protocol P {}
class A {}
class B: P, A {} // expected-error {{'B' cannot inherit from 'A', which is not a protocol; a superclass comes first}}
enum E: P, Int { case a } // expected-error {{'E' cannot inherit from 'Int', which is not a protocol; a raw type comes first}}
