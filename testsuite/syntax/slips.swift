// Habits from other languages are named as such.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- try_block.swift
func t() throws {}
try { // expected-error {{a block whose errors are caught starts with 'do'; 'try' goes before each call that can throw}}
t()
} catch {
print(error)
}

//--- result_after_colon.swift
func f(): Int { 1 } // expected-error {{the result type of a function follows '->', not ':'}}

//--- missing_comma.swift
let a = [
"a"
"b" // expected-error {{expected ',' separator before this}}
]

//--- func_init.swift
struct A {
func init() {} // expected-error {{an initializer is declared without 'func'}}
}

//--- do_while.swift
do { } while true // expected-error {{a loop that tests at its end starts with 'repeat', not 'do'}}

//--- elif.swift
if true {} elif false {} // expected-error {{'elif' is not a keyword; did you mean 'else if'?}}

//--- several.swift
const x = 1 // expected-error {{'const' is not a keyword; did you mean 'let'?}}
int y = 2 // expected-error {{'int' is not a keyword, and a variable is declared as 'var name: Type'}}
function f() {} // expected-error {{'function' is not a keyword; did you mean 'func'?}}
let a = new A() // expected-error {{an object is made without 'new'}}
var b: Int[] = [] // expected-error {{the type of an array has its element inside the brackets, as in '[Int]'}}
let g: Int -> Int // expected-error {{the parameters of a function type need parentheses}}
let c = true? 1 : 2 // expected-error {{an operator between two values needs a space on both sides, or on neither}}
let d = 1 +2 // expected-error {{an operator between two values needs a space on both sides, or on neither}}
fucn g() {} // expected-error {{'fucn' is not a keyword; did you mean 'func'?}}
