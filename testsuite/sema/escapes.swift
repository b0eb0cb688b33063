// RUN: expect swc check %s

var kept: [() -> Void] = []

func directly(_ work: () -> Void) {
  kept.append { work() } // expected-error {{this closure escapes, so it cannot use the parameter 'work' unless that is '@escaping'}}
}

func throughLocalFunction(_ work: () -> Void) {
  func run() { work() }
  run()
  kept.append(run) // expected-error {{this closure escapes, so it cannot use the parameter 'work' unless that is '@escaping'}}
}

func callback(limit: Int32) {
  let _: @convention(c) (Int32) -> Int32 = { $0 + 1 }
  let _: @convention(c) (Int32) -> Int32 = { $0 + limit } // expected-error {{cannot capture anything, but this captures 'limit'}}
}
