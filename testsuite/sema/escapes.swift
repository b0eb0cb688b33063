// RUN: expect swc check %s

var kept: [() -> Void] = []

func directly(_ work: () -> Void) {
  kept.append { work() } // expected-error {{captures the non-escaping parameter 'work'}}
}

func throughLocalFunction(_ work: () -> Void) {
  func run() { work() }
  run()
  kept.append(run) // expected-error {{captures the non-escaping parameter 'work'}}
}
