// A call that no overload suits is explained by its own types, not by what some overload requires.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- int_of_optional.swift
let n = Int(readLine()) // expected-error {{no initializer of 'Int' takes arguments of type 'String?'; unwrap the optional with '??', '!' or 'if let'}}

//--- string_of_optional.swift
let n: Int? = 1
let s = String(n) // expected-error {{no initializer of 'String' takes arguments of type 'Int?'; unwrap the optional with '??', '!' or 'if let'}}

//--- int_of_character.swift
for c in "123" {
print(Int(c)!) // expected-error {{no initializer of 'Int' takes arguments of type 'Character'; convert it with 'String(...)'}}
}

//--- map_gives_optional.swift
let r: [Int] = ["1"].map { Int($0) } // expected-error {{this is the optional 'Int?', where 'Int' is expected; unwrap it with '??', '!' or 'if let'}}

//--- max_of_optional.swift
let b: Int? = 1
let n = max(b, 2) // expected-error {{type 'Int?' does not conform to protocol 'Comparable'; unwrap the optional with '??', '!' or 'if let'}}

//--- operator_in_reduce.swift
struct P { var n = 1 }
let n = [P()].reduce(0) { $0 + $1 } // expected-error {{operator '+' cannot be applied to 'Int' and 'P'}}

//--- operator_in_reduce_optional.swift
let a: [Int?] = [1]
let n = a.reduce(0, +) // expected-error {{operator '+' cannot be applied to 'Int' and 'Int?'}}

//--- operator_in_generic.swift
func sum<T>(_ a: [T]) -> T {
a.reduce(0, +) // expected-error {{operator '+' cannot be applied to 'T' and 'T'}}
}

//--- operator_in_filter.swift
let r = [1].filter { $0 % 2 } // expected-error {{expected a value of type 'Bool', but this is 'Int'; compare it with 0}}

//--- reduce_strings.swift
let a = ["a"]
let n = a.reduce(0, +) // expected-error {{operator '+' cannot be applied to 'Int' and 'String'}}

//--- int_op_int_assign.swift
var n = 0
let f: () -> Int = { n += 1 } // expected-error {{expected a value of type 'Int', but this is '()'}}

//--- eq_as_argument.swift
let a = 1; let b = "1"
print(a == b) // expected-error {{operator '==' cannot be applied to 'Int' and 'String'; convert the left one with 'String(...)'}}

//--- optional_index.swift
let a = [1]
let i = a.firstIndex(of: 1)
print(a[i]) // expected-error {{no subscript of 'Array' takes arguments of type 'Int?'; unwrap the optional with '??', '!' or 'if let'}}

//--- missing_label_overloaded.swift
var a = [1]
a.remove(0) // expected-error {{no method 'remove' takes the argument labels '(_:)'; did you mean 'remove(at:)'?}}

//--- dictionary_contains.swift
let d = ["a": 1]
if d.contains("a") { } // expected-error {{no method 'contains' takes arguments of type 'String'}}
