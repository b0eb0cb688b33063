// A function type says which of its own parameters escape.
// RUN: expect swc check %s

var kept: [() -> Void] = []
func keep(_ work: @escaping () -> Void) { kept.append(work) }
func run(_ work: () -> Void) { work() }

func throughValue(_ work: () -> Void, _ caller: (() -> Void) -> Void) {
  let keeper = keep, runner = run
  runner(work)
  keeper(work) // expected-error {{can only be called or passed on}}
  caller(work) // expected-error {{one non-escaping parameter cannot be passed to another}}
}

let wider: (@escaping () -> Void) -> Void = run
let narrower: (() -> Void) -> Void = keep // expected-error {{would let a function escape}}
let inferred: (() -> Void) -> Void = { kept.append($0) } // expected-error {{can only be called or passed on}}

final class Counter {
  var count = 0
  func bump(_ total: inout Int, through caller: (() -> Void) -> Void) { caller { total += count } }
}

protocol Runner { func run(_ work: () -> Void) }
struct Keeper: Runner { // expected-error {{does not conform}}
  func run(_ work: @escaping () -> Void) {}
}

class Now { func run(_ work: () -> Void) {} }
class Later: Now {
  override func run(_ work: @escaping () -> Void) {} // expected-error {{override}}
}
