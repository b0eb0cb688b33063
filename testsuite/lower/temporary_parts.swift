// When the parts of a temporary die, as under `swiftc -Onone`. `sN` is a call of say(N), and `dN` the end of the object N.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol P { func m() -> O }
class O: P { let id: Int; init(_ i: Int) { id = i }; deinit { print(" d\(id)", terminator: "") }; func m() -> O { O(id + 10) } }
enum E { case one(O), two(O, O), pair((O, O)), three(O, O, O), none }
indirect enum I { case two(O, O), none }
enum G<T> { case one(T), two(T, T), none }
@discardableResult func say(_ i: Int) -> Int { print(" s\(i)", terminator: ""); return i }
func T(_ body: () throws -> Void) { print("run", terminator: ":"); try? body(); say(99); print() }
func mkP() -> any P { O(1) }
func open<X: P>(_ x: X) -> O { x.m() }
func mkN() -> ((O, O), O) { ((O(1), O(2)), O(3)) }
func pair() -> (O, O) { (O(1), O(2)) }
func op() -> (O, O)? { (O(1), O(2)) }
func mkE() -> E { .two(O(1), O(2)) }
func mkE3() -> E { .three(O(1), O(2), O(3)) }
func mkEP() -> E { .pair((O(1), O(2))) }
func mkI() -> I { .two(O(1), O(2)) }
func mkG() -> G<O> { .two(O(1), O(2)) }
func mkGP() -> G<(O, O)> { .one((O(1), O(2))) }
func first<A, B>(_ p: (A, B)) -> A { p.0 }
func use(_ a: O, _ b: Int) -> Int { say(a.id) }
struct S { var a = O(1), b = O(2); var made: S { S(a: O(3), b: O(4)) } }
func mkS() -> S { S() }
func mkF() -> (Int) -> Int { let o = O(1); return { _ in say(o.id) } }
class Base { init(_ o: O) { say(1) } }
class Sub: Base { let kid = O(7) }

// CHECK: run: s11 d11 d1 s99
T { switch E.one(open(mkP())) { case .one(let x): say(x.id); case .two, .pair, .three, .none: say(0) } }
// CHECK-NEXT: run: s11 d11 d1 s99
T { switch E.one(open(mkP())) { case .one(let x): say(x.id); default: say(0) } }
// CHECK-NEXT: run: s1 d1 d2 d3 s99
T { switch mkN().0 { case (let a, _): say(a.id) } }
// CHECK-NEXT: run: s3 d2 d1 d3 s99
T { switch mkN().0 { case (let a, let b): say(a.id + b.id) } }
// CHECK-NEXT: run: d2 d1 s1 s99
T { if case .two = mkE() { say(1) } }
// CHECK-NEXT: run: d2 d1 s1 s99
T { if case .two(_, _) = mkE() { say(1) } }
// CHECK-NEXT: run: d2 s1 d1 s99
T { if case .two(let a, _) = mkE() { say(a.id) } }
// CHECK-NEXT: run: s3 d2 d1 s99
T { if case .two(let a, let b) = mkE() { say(a.id + b.id) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if case .pair = mkEP() { say(1) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if case .pair(_) = mkEP() { say(1) } }
// CHECK-NEXT: run: d2 d1 s1 s99
T { if case .pair((_, _)) = mkEP() { say(1) } }
// CHECK-NEXT: run: d1 d2 s2 s99
T { if case .one = mkE() { say(1) } else { say(2) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if case .some = op() { say(1) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if let _ = op() { say(1) } }
// CHECK-NEXT: run: d2 d1 s1 s99
T { if case .two = mkG() { say(1) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if case .one = mkGP() { say(1) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { if case .two = mkI() { say(1) } }
// CHECK-NEXT: run: s1 d2 d1 s99
T { switch mkE() { case .two: say(1); case .one: say(2); case .pair: say(3); case .three: say(4); case .none: say(5) } }
// CHECK-NEXT: run: s1 d2 d1 s99
T { switch mkE() { case .two(_, _): say(1); case .one: say(2); case .pair: say(3); case .three: say(4); case .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkE() { case .two(let a, _): say(a.id); case .one: say(2); case .pair: say(3); case .three: say(4); case .none: say(5) } }
// CHECK-NEXT: run: s2 d2 d1 s99
T { switch mkE() { case .two(_, let a): say(a.id); case .one: say(2); case .pair: say(3); case .three: say(4); case .none: say(5) } }
// CHECK-NEXT: run: s3 d2 d1 s99
T { switch mkE() { case let .two(a, b): say(a.id + b.id); case .one: say(2); case .pair: say(3); case .three: say(4); case .none: say(5) } }
// CHECK-NEXT: run: s3 d1 d2 s99
T { switch mkE() { case let .two(a, b): say(a.id + b.id); default: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkE() { case .two: say(1); default: say(5) } }
// CHECK-NEXT: run: s5 d1 d2 s99
T { switch mkE() { case .one: say(1); default: say(5) } }
// CHECK-NEXT: run: d1 d2 s1 s99
T { switch mkE() { case .one, .two: say(1); default: say(5) } }
// CHECK-NEXT: run: s2 d2 d3 d1 s99
T { switch mkE3() { case .three(_, let a, _): say(a.id); case .one, .two, .pair, .none: say(5) } }
// CHECK-NEXT: run: s1 d3 d2 d1 s99
T { switch mkE3() { case .three: say(1); case .one, .two, .pair, .none: say(5) } }
// CHECK-NEXT: run: s6 d3 d2 d1 s99
T { switch mkE3() { case let .three(a, b, c): say(a.id + b.id + c.id); case .one, .two, .pair, .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkEP() { case .pair: say(1); case .one, .two, .three, .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkEP() { case .pair(let p): say(p.0.id); case .one, .two, .three, .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkI() { case .two(let a, _): say(a.id); case .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch mkI() { case .two: say(1); case .none: say(5) } }
// CHECK-NEXT: run: s1 d2 d1 s99
T { switch mkG() { case .two: say(1); case .one, .none: say(5) } }
// CHECK-NEXT: run: s3 d2 d1 s99
T { switch mkG() { case let .two(a, b): say(a.id + b.id); case .one, .none: say(5) } }
// CHECK-NEXT: run: s1 d1 d2 s99
T { switch op() { case .some: say(1); case .none: say(5) } }
// CHECK-NEXT: run: s3 d2 d1 s99
T { switch op() { case let (a, b)?: say(a.id + b.id); case nil: say(5) } }
// CHECK-NEXT: run: s6 d5 d1 d2 s99
T { switch (mkE(), O(5)) { case (.two(let a, _), let b): say(a.id + b.id); case (_, _): say(5) } }
// CHECK-NEXT: run: s2 d2 d1 s99
T { switch pair() { case let (a, b) where a.id > 0: say(b.id); case (_, _): say(5) } }
// CHECK-NEXT: run: d2 s5 d5 d1 s99
T { let v: (O, O) = (O(5), first(pair())); say(v.0.id) }
// CHECK-NEXT: run: d3 d1 s5 d5 d2 s99
T { let v: (O, O) = (O(5), first(mkN()).1); say(v.0.id) }
// CHECK-NEXT: run: s5 s1 d2 d1 s6 s99
T { _ = use(pair().0, say(5)) + say(6) }
// CHECK-NEXT: run: d2 s5 s1 d1 s6 s99
T { _ = use(mkS().a, say(5)) + say(6) }
// CHECK-NEXT: run: s5 s2 d1 d2 s6 s99
T { _ = use(mkS()[keyPath: \.b], say(5)) + say(6) }
// CHECK-NEXT: run: d4 s5 s3 d3 s6 d1 d2 s99
T { let s = S(); _ = use(s.made.a, say(5)) + say(6) }
// CHECK-NEXT: run: s2 s1 s5 d1 d5 s6 s99
T { _ = use(O(5), mkF()(say(2))) + say(6) }
// CHECK-NEXT: run: s5 s11 d11 d1 s6 s99
T { _ = use(mkP().m(), say(5)) + say(6) }
// CHECK-NEXT: run: d1 s5 s99
T { _ = (type(of: O(1)), say(5)) }
// CHECK-NEXT: run: d1 s5 d2 s6 d1 s99
T { _ = [O(1).id, say(5), pair().1.id, say(6)] }
// CHECK-NEXT: run: s1 d2 s7 d7 s99
T { let s = Sub(O(2)); say(s.kid.id) }

func same<T>(_ value: T) -> T { value }
func beside<T>(_ value: T) -> (O, T) { (O(1), value) }
func mixed() -> (O, any P) { (O(1), O(2)) }
func look(_ pair: (O, any P)) { say(0) }
func counted() -> (Int, O) { (0, O(2)) }
// CHECK-NEXT: run: s0 d2 d1 s99
T { look(same(mixed())) }
// CHECK-NEXT: run: d2 d1 s1 s99
T { say(beside(counted()).0.id) }
