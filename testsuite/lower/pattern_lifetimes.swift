// What patterns evaluate, and when the parts that they bind or ignore die, as under `swiftc -Onone`. `+x` is the start of
// the object x, and `-x` its end.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

func say(_ text: String) { print(" " + text, terminator: "") }
final class O {
  let name: String
  var count = 0
  init(_ name: String) { self.name = name; say("+" + name) }
  deinit { say("-" + name) }
}
enum E {
  case a(O, O), b(O, O)
  indirect case boxed(O, O, O)
}
struct Watcher { weak var target: O?; var own: O }

func T(_ name: String, _ body: () -> Void) { print(name, terminator: ":"); body(); print() }
func pair() -> (O, O) { (O("0"), O("1")) }
func triple() -> (O, O, O) { (O("0"), O("1"), O("2")) }
func mixed() -> (O, Any, O, Any) { (O("0"), O("1"), O("2"), O("3")) }
func nested() -> ((O, Any), (O, Watcher)) { ((O("0"), O("1")), (O("2"), Watcher(own: O("3")))) }
func direct() -> E { .a(O("0"), O("1")) }
func boxed() -> E { .boxed(O("0"), O("1"), O("2")) }
func none(_ name: String) -> O? { say(name); return nil }
func once<T>(_ make: @escaping () -> T) -> some Sequence<T> { [0].lazy.map { _ in make() } }
func generic<T>(_ value: T) { say("call") }
func halves<A, B>(_ pair: (A, B)) { say("call") }
func change(_ count: inout Int, _ other: O) { say("call") }

// CHECK: a failed element ends the match: a
T("a failed element ends the match") { if case let (a?, b?) = (none("a"), none("b")) { say("body") } }
// CHECK: nested: a
T("nested") { if case let ((a?, b), c) = ((none("a"), O("b")), O("c")) { say("body") } }
// CHECK: value pattern:
T("value pattern") { if case (1, let b) = (2, O("b")) { say("body") } }
// CHECK: guard: +a b -a else
T("guard") { guard case let (a, b?, _) = (O("a"), none("b"), O("c")) else { return say("else") } }
// CHECK: a switch evaluates all: a b default
T("a switch evaluates all") { switch (none("a"), none("b")) { case (_?, _?): say("body"); default: say("default") } }
// CHECK: ignored after a picked element: +0 +1 +x -x -1 body -0
T("ignored after a picked element") { let (a, _) = (pair().0, O("x")); say("body") }
// CHECK: ignored before a picked element: +x +0 +1 -0 -x body -1
T("ignored before a picked element") { let (_, b) = (O("x"), pair().1); say("body") }
// CHECK: ignored picked element: +0 +1 +x -1 -0 body -x
T("ignored picked element") { let (_, b) = (pair().0, O("x")); say("body") }
// CHECK: loop over nothing: +x body -x
T("loop over nothing") { for _ in once({ O("x") }) { say("body") } }
// CHECK: loop over a part: +0 +1 +2 body -2 -0 -1
T("loop over a part") { for (_, b, _) in once(triple) { say("body") } }
// CHECK: boxed parts: +0 +1 +2 -1 body -2 -0
T("boxed parts") { if case let .boxed(a, _, c) = boxed() { say("body") } }
// CHECK: boxed and ignored: +0 +1 +2 -0 -1 -2 body
T("boxed and ignored") { if case .boxed(_, _, _) = boxed() { say("body") } }
// CHECK: case with two patterns: +0 +1 -1 body -0
T("case with two patterns") { switch direct() { case .a(let x, _), .b(let x, _): say("body"); default: break } }
// CHECK: fallthrough: +0 +1 first -0 -1 second
T("fallthrough") { switch direct() { case .a: say("first"); fallthrough; case .b: say("second"); default: break } }
// CHECK: picked subject: +0 +1 body -0 -1
T("picked subject") { switch pair().0 { case let x: say("body") } }
// CHECK: picked for a generic parameter: +0 +1 +2 call -1 -2 -0
T("picked for a generic parameter") { generic(triple().1) }
// CHECK: picked for a cast: +0 +1 +2 +3 -3 -2 -0 -1 false
T("picked for a cast") { say("\(mixed().3 is String)") }
// CHECK: generic half: +x +0 +1 call -0 -1 -x
T("generic half") { func make() -> (O, (O, O)) { (O("x"), pair()) }; halves(make()) }
// CHECK: returned in memory: +0 +1 +2 +3 -2 -0 -3 -1
T("returned in memory") { _ = mixed() }
// CHECK: returned in memory, nested: +0 +1 +2 +3 -2 -0 -3 -1
T("returned in memory, nested") { _ = nested() }
// CHECK: returned in memory, ignored: +0 +1 +2 +3 -0 -3 -1 body -2
T("returned in memory, ignored") { let (_, _, c, _) = mixed(); say("body") }
// CHECK: returned in memory, bound: +0 +1 +2 +3 body -3 -2 -1 -0
T("returned in memory, bound") { let (a, b, c, d) = mixed(); say("body") }
// CHECK: returned in memory, switched on: +0 +1 +2 +3 body -3 -2 -1 -0
T("returned in memory, switched on") { switch mixed() { case (_, _, _, _): say("body") } }
// CHECK: object of an inout argument: +x +y call -x -y
T("object of an inout argument") { change(&O("x").count, O("y")) }
