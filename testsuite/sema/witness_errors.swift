// Why a member is no witness, and why none is derived.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- typed_throws.swift
enum E: Error { case a }
protocol P { func f() throws(E) } // expected-note {{it lacks a matching method 'f()'}}
struct S: P { // expected-error {{type 'S' does not conform to protocol 'P'}}
  func f() throws {} } // expected-note {{this one does not match: it can throw where the requirement cannot}}

//--- rethrows.swift
protocol P { func f(_ g: () throws -> Void) rethrows } // expected-note {{it lacks a matching method 'f(_:)'}}
struct S: P { // expected-error {{type 'S' does not conform to protocol 'P'}}
  func f(_ g: () throws -> Void) throws {} } // expected-note {{this one does not match: it can throw where the requirement cannot}}

//--- coding_keys.swift
// expected-error@+1 {{type 'S' does not conform to protocol 'Encodable'}}
struct S: Codable { var a: Int // expected-error {{type 'S' does not conform to protocol 'Decodable'}}
// expected-note@+1 {{'CodingKeys' must conform to 'CodingKey'}}
  enum CodingKeys: String { case a } } // expected-note {{'CodingKeys' must conform to 'CodingKey'}}

//--- two_defaults.swift
protocol P { func f() }
protocol Q { func f() }
// expected-note@+1 {{this is a candidate}}
extension P { func f() {} } // expected-note {{this is a candidate}}
// expected-note@+1 {{this is a candidate}}
extension Q { func f() {} } // expected-note {{this is a candidate}}
// expected-error@+1 {{type 'S' must declare 'f()' to conform to protocol 'Q', since two defaults suit equally}}
struct S: P, Q {} // expected-error {{type 'S' must declare 'f()' to conform to protocol 'P', since two defaults suit equally}}

//--- private_alias.swift
protocol P { associatedtype T }
struct S: P { private typealias T = Int } // expected-error {{type 'T' must be at least internal, because it meets a requirement of 'P'}}

//--- self_result.swift
protocol P { static func make() -> Self }
class C: P {
  static func make() -> C { C() } } // expected-error {{method 'make()' does not suit protocol 'P': it must give 'Self', or its class be 'final', since subclasses share it}}

//--- failable.swift
protocol P { init() }
struct C: P {
  init?() { nil } } // expected-error {{initializer 'init()' does not suit protocol 'P': it can fail, and the requirement cannot}}

//--- reasons.swift
// expected-note@+3 {{it lacks a matching property 'v'}}
// expected-note@+2 {{it lacks a matching method 's()'}}
// expected-note@+1 {{it lacks a matching method 't(_:)'}}
protocol P { func f(); var v: Int { get set }; static func s(); func t(_ a: Int) } // expected-note {{it lacks a matching method 'f()'}}
// expected-note@+1 {{this one does not match: it is mutating, and the requirement is not}}
struct S: P { mutating func f() {} // expected-error {{type 'S' does not conform to protocol 'P'}}
 let v = 1 // expected-note {{this one does not match: it must be settable}}
 func s() {} // expected-note {{this one does not match: it must be 'static'}}
 func t(_ a: String) {} } // expected-note {{this one does not match: its type is '(String) -> ()', and that of the requirement is '(Int) -> ()'}}
struct N {}
// expected-note@+3 {{it cannot be derived, because 'n' holds 'N', which does not conform}}
// expected-error@+2 {{type 'H' does not conform to protocol 'Equatable'}}
// expected-note@+1 {{it cannot be derived, because 'n' holds 'N', which does not conform}}
struct H: Hashable { var n: N } // expected-error {{type 'H' does not conform to protocol 'Hashable'}}
// expected-note@+3 {{it cannot be derived, because 'n' holds 'N', which does not conform}}
// expected-error@+2 {{type 'C' does not conform to protocol 'Encodable'}}
// expected-note@+1 {{it cannot be derived, because 'n' holds 'N', which does not conform}}
struct C: Codable { var n: N } // expected-error {{type 'C' does not conform to protocol 'Decodable'}}
// expected-note@+1 {{it cannot be derived, because 'a' holds 'N', which does not conform}}
enum E: Equatable { case a(N) } // expected-error {{type 'E' does not conform to protocol 'Equatable'}}
// expected-note@+1 {{it is derived only for a struct or enum}}
class K: Equatable {} // expected-error {{type 'K' does not conform to protocol 'Equatable'}}
