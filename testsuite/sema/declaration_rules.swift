// Declarations that break a rule of the language, beside their nearest neighbours that do not.
// RUN: expect swc check %s

private struct Pv {}
fileprivate protocol Fp {}
struct In {}
class Ic {}
protocol Ip { func f() }
private class Pc {}
struct E: Error {}
func thrower() throws {}
class O1 { func f() {} }
public protocol Pp { func f() }
protocol Np { init() }

func a1(s: Pv) {} // expected-error {{function 'a1(s:)' is internal, but uses the private type 'Pv'}}
func a2() -> [Pv]? { nil } // expected-error {{function 'a2()' is internal, but uses the private type 'Pv'}}
public func a3(s: In) {} // expected-error {{function 'a3(s:)' is public, but uses the internal type 'In'}}
let a4 = Pv() // expected-error {{variable 'a4' is internal, but uses the private type 'Pv'}}
var a5: Pv? = nil // expected-error {{variable 'a5' is internal, but uses the private type 'Pv'}}
struct A6 { var p: Pv } // expected-error {{property 'p' is internal, but uses the private type 'Pv'}}
private struct A7 { var p: Pv; func f(p: Pv) {} }
fileprivate struct A8 { var p: Pv }
struct A9 { private struct N {}; var n: N? } // expected-error {{property 'n' is internal, but uses the private type 'N'}}
struct A10 { private struct N {}; private var n: N? }
struct A11 { private struct N {}; fileprivate var n: N? } // expected-error {{property 'n' is fileprivate, but uses the private type 'N'}}
private struct A12 { private struct N {}; var n: N? } // expected-error {{property 'n' is fileprivate, but uses the private type 'N'}}
struct A13 { private struct N { var m: M? }; private struct M {} }
enum A14 { case a(Pv) } // expected-error {{case 'a' is internal, but uses the private type 'Pv'}}
public enum A15 { case a(In) } // expected-error {{case 'a' is public, but uses the internal type 'In'}}
public class A16: Ic {} // expected-error {{type 'A16' is public, but uses the internal type 'Ic'}}
class A17: Pc {} // expected-error {{type 'A17' is internal, but uses the private type 'Pc'}}
protocol A18: Fp {} // expected-error {{type 'A18' is internal, but uses the fileprivate type 'Fp'}}
struct A19: Fp {}
typealias A20 = Pv // expected-error {{type 'A20' is internal, but uses the private type 'Pv'}}
func a21<T: Fp>(t: T) {} // expected-error {{function 'a21(t:)' is internal, but uses the fileprivate type 'Fp'}}
public struct A22 { public var i: In } // expected-error {{property 'i' is public, but uses the internal type 'In'}}
struct A23 { public var i: In }
public struct A24 { var i: In; public init() { i = In() } }
extension In { public func f(i: In) {} }
extension Int { public func f(i: In) {} } // expected-error {{method 'f(i:)' is public, but uses the internal type 'In'}}
public extension Int { func g(i: In) {} } // expected-error {{method 'g(i:)' is public, but uses the internal type 'In'}}
private extension Int { func h(i: Pv) {} }
extension Pv { func h(i: Pv) {} }
extension Array where Element == Pv { func h(i: Pv) {} }
extension Fp { func h(i: Pv) {} }
func a33() { struct L {}; func g(l: L, p: Pv) {}; let p = Pv(); struct M { var p: Pv } }
struct A34 { subscript(p: Pv) -> Int { 1 } } // expected-error {{subscript 'subscript(_:)' is internal, but uses the private type 'Pv'}}
struct A35 { init(p: Pv) {} } // expected-error {{initializer 'init(p:)' is internal, but uses the private type 'Pv'}}
public protocol A36 { func f(i: In) } // expected-error {{method 'f(i:)' is public, but uses the internal type 'In'}}
struct A37<T: Fp> {} // expected-error {{type 'A37' is internal, but uses the fileprivate type 'Fp'}}
struct W1: Ip { private func f() {} } // expected-error {{method 'f()' must be at least internal, because it meets a requirement of 'Ip'}}
struct W2: Ip { fileprivate func f() {} } // expected-error {{method 'f()' must be at least internal, because it meets a requirement of 'Ip'}}
private struct W3: Ip { fileprivate func f() {} }
private struct W4: Ip { private func f() {} } // expected-error {{method 'f()' must be at least fileprivate, because it meets a requirement of 'Ip'}}
public struct W5: Pp { func f() {} } // expected-error {{method 'f()' must be at least public, because it meets a requirement of 'Pp'}}
struct W6: Pp { func f() {} }
public struct W7: Ip { func f() {} }
protocol Sp { var x: Int { get set } }; struct W8: Sp { private(set) var x = 1 } // expected-error {{property 'x' must be at least internal, because 'Sp' requires its setter}}
public struct W9: Equatable { var x: Int }
public struct W10: CustomStringConvertible { var description: String { "" } } // expected-error {{property 'description' must be at least public, because it meets a requirement of 'CustomStringConvertible'}}
public enum W11: Int, CaseIterable { case a }
class W12: Np { init() {} } // expected-error {{initializer 'init()' must be 'required', or its class 'final', because protocol 'Np' asks it of subclasses too}}
class W13: Np { } // expected-error {{initializer 'init()' must be 'required', or its class 'final', because protocol 'Np' asks it of subclasses too}}
final class W14: Np { init() {} }
class W15: Np { required init() {} }
class O2: O1 { private override func f() {} } // expected-error {{method 'f()' must be at least internal, because it overrides one that is}}
protocol D1 { func f(x: Int = 1) } // expected-error {{a protocol's requirement cannot have default arguments}}
func d2<T>() {} // expected-error {{generic parameter 'T' is not used in the signature, so no call could infer it}}
func d3<T: Sequence, U>(t: T) where T.Element == U {}
func d5<T>(f: (T) -> Void) {}
func d7(a: Int..., _ b: Int) {} // expected-error {{a parameter that follows a variadic one needs a label}}
func d8(a: Int..., b: Int...) {}
struct D9 { class func f() {} } // expected-error {{'class' applies only to a class's methods, subscripts and computed properties}}
struct D10 { class var x: Int { 1 } } // expected-error {{'class' applies only to a class's methods, subscripts and computed properties}}
class D11 { class var x = 1 } // expected-error {{'class' applies only to a class's methods, subscripts and computed properties}}
func d12(x: inout Int = 1) {} // expected-error {{an 'inout' or variadic parameter cannot have a default value}}
func d13(x: Int... = [1]) {} // expected-error {{an 'inout' or variadic parameter cannot have a default value}}
func d14(x: inout Int...) {} // expected-error {{a variadic parameter cannot be 'inout'}}
func <*> (a: Int, b: Int) -> Int { a } // expected-error {{this operator is not declared}}
func - (a: In) -> In { a } // expected-error {{an operator function with one parameter must be marked 'prefix' or 'postfix'}}
prefix func - (a: In, b: In) -> In { a } // expected-error {{'prefix' applies only to operator functions with one parameter}}
func + (a: In, b: In, c: In) -> In { a } // expected-error {{an operator function takes one or two parameters}}
struct D15 { static func + (a: Int, b: Int) -> Int { a } } // expected-error {{an operator of 'D15' needs a parameter of type 'D15'}}
struct D16 { var x: Int { didSet {} get { 1 } } } // expected-error {{'willSet' and 'didSet' observe a stored property}}
struct D17 { var x: Int { set {} } } // expected-error {{a property with a setter needs a getter too}}
struct D21 { subscript(i: Int) -> Int { willSet {} } } // expected-error {{'willSet' and 'didSet' observe a stored property}}
protocol D23 { var x: Int { get { 1 } } } // expected-error {{a protocol's requirement cannot have a body}}
protocol D24 { private func f() } // expected-error {{a method here has the access level of its type, and none of its own}}
protocol D25 { init() {} } // expected-error {{a protocol's requirement cannot have a body}}
struct D27 { final func f() {} } // expected-error {{'final' applies only to classes and their members that could be overridden}}
final struct D28 {} // expected-error {{'final' applies only to classes and their members that could be overridden}}
struct D29 { override func f() {} } // expected-error {{'override' applies only to the members of a class}}
struct D30 { required init() {} } // expected-error {{'required' applies only to the initializers in the body of a class}}
override func d31() {} // expected-error {{'override' applies only to the members of a class}}
func d32(f: Int) rethrows {} // expected-error {{a function that 'rethrows' needs a parameter that is a throwing function}}
func d33(x: @escaping Int) {} // expected-error {{'@escaping' and '@autoclosure' apply only to function types}}
func d34(x: @autoclosure Int) {} // expected-error {{'@escaping' and '@autoclosure' apply only to function types}}
indirect struct D37 {} // expected-error {{'indirect' applies only to enums and their cases that have associated values}}
enum D38 { indirect case a } // expected-error {{'indirect' applies only to enums and their cases that have associated values}}
enum D39 { case a = 1 } // expected-error {{case 'a' has a raw value, but its enum has no raw type}}
extension Ip: Equatable {} // expected-error {{an extension of a protocol cannot add a conformance}}
struct D49 { mutating init() {} } // expected-error {{'mutating' applies only to methods and accessors}}
struct D50 { mutating var x: Int { 1 } } // expected-error {{'mutating' applies only to methods and accessors}}
class D51 { var x: Int { mutating get { 1 } } } // expected-error {{'mutating' and 'nonmutating' do not apply to the accessors of a class}}
open struct D52 {} // expected-error {{only a class and its members can be 'open'}}
struct D54 { private(set) let x = 1 } // expected-error {{'private(set)' applies only to what has a setter}}
struct D55 { private(set) func f() {} } // expected-error {{'private(set)' applies only to what has a setter}}
class D57 { weak func f() {} } // expected-error {{'weak' applies only to variables}}
class D58 { lazy func f() {} } // expected-error {{'lazy' applies only to variables}}
class D59 { static init() {} } // expected-error {{'static' applies only to properties, methods and subscripts}}
class D60 { convenience func f() {} } // expected-error {{'convenience' applies only to initializers}}
class D61 { final init() {} } // expected-error {{'final' applies only to classes and their members that could be overridden}}
class D62 { static final func f() {} } // expected-error {{'final' applies only to classes and their members that could be overridden}}
protocol D64 { class func f() } // expected-error {{'class' applies only to a class's methods, subscripts and computed properties}}
extension Ic { required convenience init(x: Int) { self.init() } } // expected-error {{'required' applies only to the initializers in the body of a class}}
struct D68<T> where T == Int {}
protocol At { associatedtype T }; func d70(x: At) {} // expected-error {{protocol 'At' as a type must be written 'any At'}}
func d71(x: [Hashable]) {} // expected-error {{protocol 'Hashable' as a type must be written 'any Hashable'}}
func d72(x: Error, y: Ip, z: CustomStringConvertible, w: Sendable) {}
@discardableResult var d74 = 1 // expected-error {{'@discardableResult' applies only to functions and initializers}}
@escaping func d75() {} // expected-error {{'@escaping' applies only to the type of a parameter}}
struct D77 { var a: [Int!] } // expected-error {{'!' can end only the whole type of a declaration}}
class D80 { func f(x: Self) {} } // expected-error {{in a class, 'Self' can be a result but not a parameter}}
class D84 { init() {} }; class D85: D84 { override init?() { return nil } } // expected-error {{a failable initializer cannot override one that cannot fail}}
struct D88 { func f() { super.f() } } // expected-error {{'super' is available only in the members of a class that has a superclass}}
func d90(f: () throws -> Void) rethrows { throw E() } // expected-error {{a function that 'rethrows' may throw only when a function that it was given does}}
func d91(f: () throws -> Void) rethrows { try thrower() } // expected-error {{a function that 'rethrows' may throw only when a function that it was given does}}
func d92(f: () throws -> Void) rethrows { do { try f() } catch { throw E() } }
func d93(f: () throws -> Void) rethrows { try [1].forEach { _ in try f() } }
func d94(f: () throws -> Void) rethrows { func g() throws { try f() }; try g() }
struct D101 { struct Type {} } // expected-error {{a nested type cannot be named 'Type', which means a metatype}}
func d102() { protocol L {} }
prefix func d105() {} // expected-error {{'prefix' applies only to operator functions with one parameter}}
class D109 { unowned var x: Ic { Ic() } }
struct D111 { subscript(i: inout Int) -> Int { 1 } } // expected-error {{only the parameters of functions and initializers can be 'inout'}}
enum D112 { case a(inout Int) } // expected-error {{only the parameters of functions and initializers can be 'inout'}}
enum D113 { private case a } // expected-error {{a case here has the access level of its type, and none of its own}}
enum D114 { static case a } // expected-error {{'static' applies only to properties, methods and subscripts}}

enum Computed: Int { case two = 1 + 1 } // expected-error {{a raw value must be a literal}}
protocol Hiding { func value() -> some Equatable } // expected-error {{cannot give 'some' type}}
struct Holder<T> { protocol Inner {} } // expected-error {{cannot be nested in a generic type}}
let single = (only: 1) // expected-error {{a tuple of one element cannot have a label}}

protocol Delegate: AnyObject {
  optional func didFinish() // expected-error {{give the requirement a default}}
  weak var parent: AnyObject? { get } // expected-error {{not to a protocol's requirements}}
}
extension Delegate { override func describe() {} } // expected-error {{'override' applies only to}}
consuming func finish() {} // expected-error {{'consuming' applies only to methods}}
