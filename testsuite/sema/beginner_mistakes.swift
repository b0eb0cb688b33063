// Each gets one error, which says what to write.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- nil_placeholder.swift
func f(_ s: String) {}
f(nil) // expected-error {{'nil' needs an optional type, but 'String' is expected}}

//--- optional_call.swift
var h: (() -> Void)?
h() // expected-error {{this is the optional '(() -> ())?'; unwrap it with '?' or '!' to call it}}

//--- missing_arrow.swift
func f(a: Int) {
return a * 2 // expected-error {{this function declares no result, but returns 'Int'; add '-> Int' to it}}
}

//--- instance_method_on_type.swift
struct A { func f() {} }
A.f() // expected-error {{instance member 'f' cannot be used on the type 'A'}}

//--- property_uses_property.swift
struct A { let w = 1
let area = w * w // expected-error {{an initial value cannot use the instance member 'w', since there is no 'self' yet; make the property 'lazy' or computed}}
}

//--- rawvalue_hint.swift
enum E { case a }
print(E.a.rawValue) // expected-error {{value of type 'E' has no member 'rawValue'; give the enum a raw type, such as 'String' or 'Int'}}

//--- use_before.swift
func f() {
print(x) // expected-error {{'x' is used before its declaration is complete}}
let x = 1
}

//--- case_without_dot.swift
enum E { case a, b }
func f(e: E) {
switch e {
case a: break // expected-error {{a case is written with a dot: '.a'}}
case .b: break
} }

//--- empty_dictionary.swift
var d: [String: Int] = [] // expected-error {{an empty dictionary is written '[:]'}}

//--- empty_array.swift
var a = [] // expected-error {{an empty collection needs a type; write it after the variable's name}}
a.append(1)

//--- double_range.swift
for x in 0.0...1.0 { print(x) } // expected-error {{a range of floating-point numbers is no sequence; use 'stride(from:to:by:)'}}

//--- redeclared_cascade.swift
func f() { let x: Int? = 1
guard let y = x else { return }
let y = 2 // expected-error {{invalid redeclaration of 'y'}}
print(y) }

//--- uninitialized_cascade.swift
func f() { var a: [Int]
a.append(1) // expected-error {{variable 'a' may have no value yet}}
print(a) }

//--- advice_times.swift
let s = "a" * 3 // expected-error {{operator '*' cannot be applied to 'String' and 'Int'; 'String(repeating:count:)' repeats a string}}

//--- advice_indirect_struct.swift
struct N {
var next: N? // expected-error {{'N' contains itself, so it has no finite size; make it a class, or hold the value in an array}}
}

//--- advice_chain.swift
let x = 1
if 0 < x < 3 { } // expected-error {{comparisons do not chain; join two with '&&', or add parentheses}}

//--- missing_cases.swift
enum E { case a, b, c }
func f(e: E) {
// expected-note@+1 {{nor does any match '.c'}}
switch e { // expected-error {{switch must be exhaustive, but no case matches '.b'}}
case .a: break
} }
