// RUN: expect swc check %s

func loose<T>(_: T) where T.Element == Int {} // expected-error {{'Element' is not a member type of 'T'}}
func torn<T: Sequence>(_: T) where T.Element == Int, T.Element == String {} // expected-error {{cannot be both}}
func plain(_: Int) where Int: Equatable {} // expected-error {{needs generic parameters}}
protocol Keyed<Key> {} // expected-error {{no associated type 'Key'}}

protocol Base {}
protocol Refined: Base {}
struct Box<T> {}
extension Box: Refined where T: Equatable {} // expected-error {{add 'Base' to the list}}
public extension Int: Base {} // expected-error {{cannot be 'public'}}
struct Value: AnyObject {} // expected-error {{only a protocol can inherit}}

protocol Merges { func merge(_ other: Self) }
func bare(_: Merges) {} // expected-error {{'any Merges'}}
protocol Sized { var size: Int { get }; func grow(by amount: Int) }
struct Late: Sized { lazy var size = 1; func grow(by amount: Int) {} } // expected-error {{does not conform}}
struct Near: Sized {
  var size = 1
  func grow(to amount: Int) {} // expected-error {{other argument labels than 'grow(by:)'}}
}

struct Token: ~Copyable {}
struct Wallet { var token: Token } // expected-error {{must be '~Copyable' too}}
func spend(_ token: Token) {} // expected-error {{'borrowing', 'consuming' or 'inout'}}
func show(_ token: consuming Token) { print(token) } // expected-error {{'Any' cannot hold}}
class Unique: ~Copyable {} // expected-error {{a class cannot be}}
struct Twin: ~Copyable, Base {} // expected-error {{needs a type that is copyable}}
