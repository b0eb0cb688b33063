// Common mistakes, each named for what it is and not for what it leads to.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- ignored_argument.swift
func run(_ f: (Int) -> Void) {}
run { print("x") } // expected-error {{this closure must name the arguments that it is passed, even to ignore them; start it with '_ in'}}
[1].forEach { print("y") } // expected-error {{this closure must name the arguments that it is passed, even to ignore them; start it with '_ in'}}
for _ in [1].map({ 3 }) {} // expected-error {{this closure must name the arguments that it is passed, even to ignore them; start it with '_ in'}}

//--- branches.swift
let k = true
let v = if k { 1 } else { "s" } // expected-error {{each branch must give 'Int', but this is 'String'}}

//--- remainder.swift
let d = 5.0 % 2.0 // expected-error {{operator '%' cannot be applied to 'Double' and 'Double'; floating-point numbers have 'truncatingRemainder(dividingBy:)'}}
var x = 2.5
print(x % 2) // expected-error {{operator '%' cannot be applied to 'Double' and 'Int'; floating-point numbers have 'truncatingRemainder(dividingBy:)'}}

//--- operands.swift
let a: Float = 1, b: Double = 2
let c = a * b // expected-error {{operator '*' cannot be applied to 'Float' and 'Double'; convert the right one with 'Float(...)'}}
let e = [1.0] * 2 // expected-error {{operator '*' cannot be applied to '[Double]' and 'Int'}}
let f = -"s" // expected-error {{operator '-' cannot be applied to 'String'}}
let g = 3 + true // expected-error {{operator '+' cannot be applied to 'Int' and 'Bool'}}
let h = 1.5 + [1] // expected-error {{operator '+' cannot be applied to 'Double' and '[Int]'}}

//--- optional_sequence.swift
let n = 3
if let m = n { print(m) } // expected-error {{a conditional binding needs an optional, but this is 'Int'}}
let o: [Int]? = nil
for i in o { print(i) } // expected-error {{a 'for' loop needs a sequence, but this is the optional '[Int]?'; unwrap it with '??', '!' or 'if let'}}

//--- extra_argument.swift
func f(a: Int, b: Int = 0) {}
f(a: 1, c: 2) // expected-error {{extra argument 'c' in call to 'f(a:b:)'; write 'b:' before argument 2}}
struct P { var x: Int, y: Int }
let p = P(x: 1, z: 3, y: 2) // expected-error {{extra argument 'z' in call to 'init(x:y:)'}}
func g(_ a: Int) {}
g(1, 2) // expected-error {{extra argument in call to 'g(_:)'}}

//--- pattern.swift
let s = "a"
switch s { case 1: break // expected-error {{a pattern of type 'Int' cannot match a value of type 'String'}}
default: break }
switch (1, 2) { case (1, "a"): break // expected-error {{a pattern of type 'String' cannot match a value of type 'Int'}}
default: break }

//--- uncaught.swift
func t() throws -> Int { 1 }
func f() throws { defer { try t() } } // expected-error {{an error from here has nowhere to go, since it cannot leave a 'defer' block; catch it here, or use 'try?' or 'try!'}}
struct S { var x = try t() // expected-error {{an error from here has nowhere to go; catch it here, or use 'try?' or 'try!'}}
  var y: Int { try t() } // expected-error {{an error from here has nowhere to go; catch them all, or declare the getter 'get throws'}}
  func g(a: Int = try t()) {} } // expected-error {{an error from here has nowhere to go; catch it here, or use 'try?' or 'try!'}}
class C { deinit { try t() } } // expected-error {{an error from here has nowhere to go; catch it here, or use 'try?' or 'try!'}}
func r(_ f: () -> Void) {}
func h() throws { r { _ = try t() } } // expected-error {{this closure can throw, but its context needs one that does not}}

//--- mutating_value.swift
struct S { mutating func m() {} }
var s = S()
let f = s.m // expected-error {{the mutating method 'm()' can only be called; wrap the call in a closure}}

//--- parameter_for_property.swift
struct S { var x: Int
  init(x: Int) { x = x } } // expected-error {{cannot assign to this value: 'x' is a constant; write 'self.x' for the property}}

//--- inout.swift
func f(_ x: inout Double) {}
var i = 1
f(&i) // expected-error {{an inout argument must be a variable of type 'Double', but this is 'Int'}}

//--- closure_operand.swift
let r = 1 + { } // expected-error {{expected a value of type 'Int', but this is a closure}}

//--- empty_attribute.swift
@_ func f() {} // expected-error {{unknown attribute '@_'}}

//--- closure_of_void.swift
func v() {}
let w: Int = Optional(()).map { v() }! // expected-error {{the closure must give 'Int', but this is '()'}}

//--- unwrapping_would_not_help.swift
let o: Int? = 1
let s = "s"
let a = o ?? s // expected-error {{operator '??' cannot be applied to 'Int?' and 'String'}}
let b = s.first == s // expected-error {{operator '==' cannot be applied to 'Character?' and 'String'}}

//--- member_of_other_type.swift
struct T { var q = 1 }
struct S { var n = T.q } // expected-error {{instance member 'q' cannot be used on the type 'T'}}
