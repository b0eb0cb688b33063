// Only a type that has or inherits `@dynamicMemberLookup` gets members through its subscript.
// RUN: expect swc check %s

enum A { static subscript(dynamicMember name: String) -> Int { 1 } }
let a = A.x // expected-error {{type 'A' has no member 'x'}}
@dynamicMemberLookup protocol P { subscript(dynamicMember name: String) -> Int { get } }
protocol Q: P {}
struct S: Q { subscript(dynamicMember name: String) -> Int { 1 } }
@dynamicMemberLookup class B { subscript(dynamicMember name: String) -> Int { 1 }
  func me() -> Self { _ = self.me().x; return self } }
class C: B {}
func some() -> some Q { S() }
func f<T: Q, U: C>(_ t: T, _ u: U, _ q: any Q, _ c: any C & Sendable) { _ = (S().x, C().x, t.x, u.x, q.x, c.x, some().x) }
