// When temporaries die, as under `swiftc -Onone`. `sN` is a call of say(N), and `dN` the end of the object N.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol P { func m() -> Int; var w: Int { get set }; func o() -> O }
protocol CP: AnyObject { var cw: Int { get set } }
class O: P, CP, Error, @unchecked Sendable {
  let id: Int
  var w = 0, cw = 0
  var g: Int { say(6) }
  init(_ id: Int) { self.id = id }
  deinit { print(" d\(id)", terminator: "") }
  func m() -> Int { say(0) }
  func o() -> O { O(9) }
}
class N: O { var kid = O(2); let lk = O(3); var other = O(4); var arr = [O(5), O(6)] }
struct S2 { var a: O, b: O }

func say(_ i: Int) -> Int { print(" s\(i)", terminator: ""); return i }
func T(_ name: String, _ body: () throws -> Void) { print(name, terminator: ":"); try? body(); print() }
func pair() -> (O, O) { (O(1), O(2)) }
func triple() -> (O, (O, O), O) { (O(1), (O(2), O(3)), O(4)) }
func use(_ p: (O, O)) -> Int { say(0) }
func use2(_ a: O, _ p: (O, O), _ b: O) -> Int { say(0) }
func gen<T>(_ p: T) -> Int { say(0) }
func two(_ a: Int, _ b: Int) { _ = say(99) }
func one(_ a: O) -> Int { say(0) }
func s2() -> S2 { S2(a: O(1), b: O(2)) }
func ex() -> any P { O(1) }
func cex() -> any CP { O(1) }
func opened2<X: P>(_ a: O, _ x: X, _ b: O) -> Int { say(0) }
func clo() -> (Int) -> Int { let o = O(1); return { _ in o.m() } }
func clo2() -> (O) -> Int { let o = O(1); return { _ in o.m() } }
func b(_ i: Int) -> Bool { say(i) > 0 }
func cloO() -> (Int) -> O { let o = O(1); return { _ in O(o.id + 1) } }
func opt(_ i: Int?, _ j: Int) { _ = say(98) }
func vari(_ i: Any...) { _ = say(98) }
func tupf(_ i: (Int, Int), _ j: Int) { _ = say(98) }

// CHECK: let call: s0 d1 d2
T("let call") { let t = pair(); _ = say(0) }
// CHECK: destructure partly: d4 d2 s0 d3 d1
T("destructure partly") { let (a, (_, b), _) = triple(); _ = say(0) }
// CHECK: discard nested: d4 d3 d2 d1 s0
T("discard nested") { _ = triple(); _ = say(0) }
// CHECK: discard literal: d1 d2 s0
T("discard literal") { _ = (O(1), O(2)); _ = say(0) }
// CHECK: argument between others: s0 d6 d2 d1 d5 s1 s99
T("argument between others") { two(use2(O(5), pair(), O(6)), say(1)) }
// CHECK: generic argument: s0 d1 d2 s1 s99
T("generic argument") { two(gen(pair()), say(1)) }
// CHECK: generic pair: s0 d2 d1 s1 s99
T("generic pair") { func g<A, B>(_ p: (A, B)) -> Int { say(0) }; two(g(pair()), say(1)) }
// CHECK: element 0: s0 d2 d1 s1 s99
T("element 0") { two(one(pair().0), say(1)) }
// CHECK: element getter: s6 d1 s1 s99 d2
T("element getter") { two(pair().0.g, say(1)) }
// CHECK: struct getter: d2 s6 d1 s1 s99
T("struct getter") { two(s2().a.g, say(1)) }
// CHECK: tuple switch: s0 d2 d1 s1
T("tuple switch") { switch pair() { case (let a, let b): _ = say(0) }; _ = say(1) }
// CHECK: tuple switch whole: s0 d1 d2 s1
T("tuple switch whole") { switch pair() { case let t: _ = say(0) }; _ = say(1) }
// CHECK: assign pair partly: d3 d1 s1 d2
T("assign pair partly") { var a = O(3); (_, a) = pair(); _ = say(1) }
// CHECK: throwing tuple: d2 d1 d9
T("throwing tuple") { func t() throws -> Int { throw O(9) }; func g(_ p: (O, O), _ i: Int) {}; try g(pair(), t()) }
// CHECK: class var chain: d1 d3 d4 d5 d6 s6 d2 s1 s99
T("class var chain") { two(N(1).kid.g, say(1)) }
// CHECK: existential method: s0 s1 s99 d1
T("existential method") { two(ex().m(), say(1)) }
// CHECK: existential property: s1 s99 d1
T("existential property") { two(ex().w, say(1)) }
// CHECK: existential chain: s0 d9 d1 s1 s99
T("existential chain") { two(one(ex().o()), say(1)) }
// CHECK: existential opened: s0 d6 d5 s1 s99 d1
T("existential opened") { two(opened2(O(5), ex(), O(6)), say(1)) }
// CHECK: existential var: s0 s1 s99 d1 s2 d2
T("existential var") { var x = ex(); two(x.m(), { x = O(2); return say(1) }()); _ = say(2) }
// CHECK: existential var property: d1 s1 s99 s2 d2
T("existential var property") { var x = ex(); two(x.w, { x = O(2); return say(1) }()); _ = say(2) }
// CHECK: class existential property: d1 s1 s99
T("class existential property") { two(cex().cw, say(1)) }
// CHECK: call argument: s0 d2 s1 s99 d1
T("call argument") { two(clo2()(O(2)), say(1)) }
// CHECK: call nested: s0 d1 s0 d5 s1 s99
T("call nested") { two(one(O(clo()(3) + 5)), say(1)) }
// CHECK: call literal: s0 s1 s99 d1
T("call literal") { two({ [o = O(1)] in o.m() }(), say(1)) }
// CHECK: call var: s0 s1 s99 d1 s2
T("call var") { var f = clo(); two(f(3), { f = { $0 }; return say(1) }()); _ = say(2) }
// CHECK: call tuple: s0 s2 s1 s98 d1
T("call tuple") { tupf((clo()(0), say(2)), say(1)) }
// CHECK: call variadic: s0 s1 d1 s98
T("call variadic") { vari(clo()(0), say(1)) }
// CHECK: call some: s0 s1 s98 d1
T("call some") { opt(clo()(0), say(1)) }
// CHECK: call conditional: s3 s0 d1 s1 s99
T("call conditional") { two(b(3) ? clo()(0) : 0, say(1)) }
// CHECK: call getter: s6 d2 s1 s99 d1
T("call getter") { two(cloO()(0).g, say(1)) }
// CHECK: call assign object: d7 d1 s2 d2
T("call assign object") { var x = O(7); x = cloO()(0); _ = say(2) }
// CHECK: call switch: s0 s1 d1 s2
T("call switch") { switch clo()(0) { case 0: _ = say(1); default: break }; _ = say(2) }
// CHECK: call if let: s0 d1 s1 s2
T("call if let") { if let x = Optional.some(clo()(0)) { _ = say(1) }; _ = say(2) }

struct Trio {
  var a: O, b: O, c: O
  init?(stage: Int, _ a: O, _ b: O, _ c: O) {
    (self.a, self.b) = (a, b)
    if stage == 0 { return nil }
    self.c = c
    return nil
  }
}
// CHECK: abandoned value: d3 d1 d2 d1 d2 d3
T("abandoned value") { for stage in 0...1 { _ = Trio(stage: stage, O(1), O(2), O(3)) } }
// CHECK: assignment source: s5 d1
T("assignment source") { var x = 0 { didSet { _ = say(5) } }; x = O(1).w }
