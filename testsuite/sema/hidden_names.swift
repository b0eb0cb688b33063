// The nearest declaration of a name hides those further out, whether or not it suits the use.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- members.swift
struct R { var a = 1, b = 2
  var max: Int { max(a, b) } } // expected-error {{'max' here means the property of 'R'; write 'Swift.max' for the global function}}
extension Array where Element == Int { func low(_ x: Int) -> Int { min(x, 3) } } // expected-error {{'min' here means the method of 'Sequence'; write 'Swift.min' for the global function}}
struct Q { func print() { print("x") } } // expected-error {{'print' here means the method of 'Q'; write 'Swift.print' for the global function}}
struct Z { var abs = 0
  func f() -> Int { abs(-3) } } // expected-error {{'abs' here means the property of 'Z'; write 'Swift.abs' for the global function}}
func helper(_ x: Int) -> Int { x }
class K { func helper() -> Int { helper(2) } // expected-error {{'helper' here means the method of 'K'; write 'main.helper' for the global function}}
  static func g() -> Int { helper(3) } } // expected-error {{'helper' here means the method of 'K'; write 'main.helper' for the global function}}

//--- library_members.swift
import Foundation
extension Int { static func f() -> Int { min(2, 1) } } // expected-error {{cannot call a value of non-function type 'Int'}}
extension String { func g() -> Int { max(1, count) } }
extension Range where Bound == Int { func g() -> Int { max(1, count) } }
extension ClosedRange { func g() -> Bound { max(lowerBound, upperBound) } }
extension Comparable { func c(_ a: Self) -> Self { max(self, a) } }
extension Collection { func g() -> Int { max(1, count) } } // expected-error {{'max' here means the method of 'Sequence'; write 'Swift.max' for the global function}}
extension Array { static func g() -> Int { max(1, 2) } } // expected-error {{'max' here means the method of 'Sequence'; write 'Swift.max' for the global function}}
extension Int { func h() -> Int { abs(self) } }
extension Int { func i() -> Int { min(self, 2) } } // expected-error {{'min' here means the property of 'SignedInteger'; write 'Swift.min' for the global function}}
extension BinaryInteger { func j() -> Self { min(self, 2) } }
extension FixedWidthInteger { func k() -> Self { min(self, 2) } } // expected-error {{'min' here means the property of 'FixedWidthInteger'; write 'Swift.min' for the global function}}
extension Double { func m() -> Double { floor(self) + sqrt(self) } }
extension Array { mutating func n() { var a = 1, b = 2; swap(&a, &b) } }
extension SIMD2 { func p() -> Int { max(1, 2) } }
extension Dictionary { func q() -> Int { max(1, 2) } } // expected-error {{'max' here means the method of 'Sequence'; write 'Swift.max' for the global function}}

//--- locals.swift
func z(max: Int) -> Int { max(1, max) } // expected-error {{'max' here means the local variable; write 'Swift.max' for the global function}}
func y() -> Int { let max = max(1, 2); return max }
func x() -> Int { let max: Int = max(1, 2); return max }
func w() -> Int { let r = max(1, 2); let max = 3; return r + max }
func v(_ a: [Int]) -> Int { if let min = a.first { return min(min, 2) }; return 0 } // expected-error {{'min' here means the local variable; write 'Swift.min' for the global function}}
func make() -> Int { 1 }
func o() { func make(x: Int) {}
  _ = make() } // expected-error {{'make' here means the local function; write 'main.make' for the global function}}
func size(of: Int) -> Int { 1 }
let size = size(of: 2) // expected-error {{a type in this expression is defined in terms of itself}}

//--- other_kinds_of_member.swift
let limit = 3
func make() -> Int { 1 }
struct S { let limit = 4
  static func f() -> Int { limit } } // expected-error {{'limit' here means the property of 'S'; write 'main.limit' for the global variable}}
struct T { static let limit = 4
  func f() -> Int { limit } } // expected-error {{'limit' here means the property of 'T'; write 'main.limit' for the global variable}}
struct W { var make = 1
  init(a: Int = make()) {} } // expected-error {{'make' here means the property of 'W'; write 'main.make' for the global function}}
class A { private func make(x: Int) {} }
class B: A { func f() -> Int { make() } }
