// A mistake that leaves no doubt about what was meant does not hide the errors of types.
// RUN: expect swc check %s

protocol P {}
var a: any P? = nil // expected-error {{an optional 'any' type must be written '(any P)?'}}
var c: @escaping () -> Void = {} // expected-error {{'@escaping' belongs on the type of a parameter}}
let t = (a: 1, a: 2) // expected-error {{two elements of this tuple have the same label}}
let u: (x: Int) = 1 // expected-error {{a tuple of one element cannot have a label}}
public public func f() {} // expected-error {{duplicate modifier}}
func g() -> Int throws { 1 } // expected-error {{'throws' goes before the '->'}}
let s = "\q" // expected-error {{this is no escape sequence; write two backslashes for one}}
let z: Int = "s" // expected-error {{the variable is of type 'Int', but this is 'String'}}
