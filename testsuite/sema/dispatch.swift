// Which of several declarations a call means: overloads, witnesses, overrides and constrained extensions.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol A { func req() -> String }
extension A { func req() -> String { "A.req" }; func ext() -> String { "A.ext" }; func both() -> String { req() + ext() } }
protocol B: A {}
extension B { func req() -> String { "B.req" }; func ext() -> String { "B.ext" } }
class C: A {}; class D: C, B { func req() -> String { "D.req" } }
struct G<T>: A {}; extension G where T == Int { func req() -> String { "G.int" } }; extension G: B where T == String {}
func g<T: A>(_ t: T) -> String { t.both() }
print(g(C()), g(D()), D().req(), (D() as B).req(), (D() as B).ext(), g(G<Int>()), G<Int>().req(), g(G<String>()), G<String>().req(), G<String>().ext())
func o(_ x: Any) -> String { "any" }; func o<T>(_ x: T) -> String { "T" }; func o<T: A>(_ x: T) -> String { "T:A" }; func o(_ x: C) -> String { "C" }; func o(_ x: Int?) -> String { "Int?" }; func o<T>(_ x: [T]) -> String { "[T]" }
func inner<T>(_ x: T) -> String { o(x) }
print(o(C()), o(D()), o(G<Int>()), o(1), o(nil), o([1]), o("s"), inner(C()), o(C() as A), o(1 as Any))
func q(_ x: Double) -> String { "D" }; func q(_ x: Float) -> String { "F" }; func q<T: BinaryInteger>(_ x: T) -> String { "BI" }; func q(_ x: Character) -> String { "Ch" }; func q<S: StringProtocol>(_ x: S) -> String { "SP" }
print(q(1), q(1.0), q("a"), q("ab"), q(1 + 2), q(-1), q(1 / 2.0))
func v(_ x: Int) -> String { "1" }; func v(_ x: Int...) -> String { "v" }; func v(_ x: Int, _ y: Int = 0) -> String { "d" }; func v(_ x: [Int]) -> String { "a" }
print(v(1), v(1, 2), v(), v([1]), v(1, 2, 3))
class E: Equatable { static func == (a: E, b: E) -> Bool { print("E==", terminator: " "); return true } }
class F: E { static func == (a: F, b: F) -> Bool { print("F==", terminator: " "); return false } }
print(F() == F(), F() != F(), [F()] == [F()], F() == E(), Optional(F()) == F())
struct M: Comparable { var n: Int; static func < (a: M, b: M) -> Bool { a.n < b.n }; static func > (a: M, b: M) -> Bool { print("gt", terminator: " "); return a.n > b.n } }
print([M(n: 1), M(n: 2)].sorted(by: >).count, max(M(n: 1), M(n: 2)).n, M(n: 1) >= M(n: 1), M(n: 2) > M(n: 1))
class Def { func f(x: Int = 1) -> String { "Def\(x)" }; class func k() -> String { "k" }; func c() -> String { Self.k() + type(of: self).k() + Def.k() }; convenience init(z: Int) { self.init(); print("conv") }; init() { print(c()) } }
class Def2: Def { override func f(x: Int = 2) -> String { "Def2\(x)" }; override class func k() -> String { "K" } }
let dd: Def = Def2(z: 1); print(dd.f(), Def2().f(), Def.f(dd)(x: 5))
struct Seq: Sequence { func makeIterator() -> IndexingIterator<[Int]> { [1, 2].makeIterator() }; var underestimatedCount: Int { print("uc", terminator: " "); return 0 }; func map<T>(_ f: (Int) -> T) -> [T] { [] }; func contains(_ x: Int) -> Bool { true } }
func s<S: Sequence>(_ x: S) -> Int where S.Element == Int { x.contains(9) ? 1 : 0 }
print(Seq().map { $0 }, s(Seq()), Seq().contains(9))
struct Desc: CustomStringConvertible, CustomDebugStringConvertible { var description: String { "d" }; var debugDescription: String { "dd" } }
enum En: String, CustomStringConvertible { case a; var description: String { "EN" } }
struct Hold { var d = Desc(); var e = En.a; var o: Desc? = Desc(); var t = (Desc(), k: "s"); var f: Any = 1.0; var m: Any.Type = Int?.self }
print(Desc(), [Desc()], Hold(), "\(Optional(En.a) as Any)", ["k": En.a], String(reflecting: En.a))
func kind<T>(_ x: T) -> String { switch x { case is Int?: "Int?"; case is [Any]: "arr"; case is any A: "A"; case is (Int, Any): "tup"; case is AnyClass: "cls"; case is Any.Type: "ty"; case is () -> Void: "fn"; case is any Hashable: "h"; default: "?" } }
print(kind(1), kind(String?.none), kind([1]), kind(D()), kind((1, "")), kind(C.self), kind(Int.self), kind({}), kind("s"), kind(Optional(Optional(G<Int>()))), kind(Desc()))
extension Array { var tag: String { "arr" } }; extension Array where Element: Numeric { var tag: String { "num" } }; extension Array where Element == Int { var tag: String { "int" } }; extension Collection { var tag: String { "col" } }
print([""].tag, [1.0].tag, [1].tag, [1][...].tag, [1].reversed().tag, [1].lazy.map { $0 }.tag)
print(type(of: [1].reversed()), type(of: "a".dropFirst()), type(of: [1].prefix(1)), type(of: [1: 1].filter { _ in true }), type(of: "a".split(separator: " ")), type(of: (1...2).shuffled()), type(of: [[1]].joined()), type(of: ["a"].joined()), type(of: Set([1]).filter { _ in true }), type(of: "ab".filter { _ in true }), type(of: [1].lazy.filter { _ in true }.map { $0 }))
print(type(of: 1 << 2.0.exponent), type(of: true ? 1 : 2.0), type(of: [1, nil]), type(of: [C(), D()]), type(of: true ? nil : 1), type(of: try? Int("1")), type(of: Int("1").map { Int(String($0)) }), type(of: [1].first ?? nil), type(of: 1...), type(of: ["a": 1, "b": 2.0]))
let bound = Def.f(dd); print(bound(3), String.hasPrefix("ab")("a"))
let boxed: any A = C(); print(o(boxed), o((C() as A)))

// CHECK: A.reqA.ext A.reqA.ext D.req A.req B.ext A.reqA.ext G.int A.reqA.ext B.req B.ext
// CHECK-NEXT: C C T:A T Int? [T] T T T any
// CHECK-NEXT: BI D SP SP BI BI D
// CHECK-NEXT: 1 d v a v
// CHECK-NEXT: F== E== E== E== E== false false true true true
// CHECK-NEXT: gt gt 2 2 true true
// CHECK-NEXT: KKk
// CHECK-NEXT: conv
// CHECK-NEXT: KKk
// CHECK-NEXT: Def21 Def22 Def25
// CHECK-NEXT: [] 0 true
// CHECK-NEXT: d [dd] Hold(d: dd, e: EN, o: Optional(dd), t: (dd, k: "s"), f: 1.0, m: Swift.Optional<Swift.Int>) Optional(EN) ["k": EN] EN
// CHECK-NEXT: Int? Int? arr A tup cls ty fn h A ?
// CHECK-NEXT: arr num int col col col
// CHECK-NEXT: ReversedCollection<Array<Int>> Substring ArraySlice<Int> Dictionary<Int, Int> Array<Substring> Array<Int> FlattenSequence<Array<Array<Int>>> String Set<Int> String LazyMapSequence<LazyFilterSequence<Array<Int>>, Int>
// CHECK-NEXT: Int Double Array<Optional<Int>> Array<C> Optional<Int> Optional<Int> Optional<Optional<Int>> Optional<Int> PartialRangeFrom<Int> Dictionary<String, Double>
// CHECK-NEXT: Def23 true
// CHECK-NEXT: T:A T:A
