// RUN: expect swc check %s

func sometimes(_ flag: Bool) -> Int {
  if flag { return 1 }
} // expected-error {{this function can reach its end without returning 'Int'}}

func endless() -> Int {
  while true {}
}

func endlessByConstants(_ flag: Bool) -> Int {
  if flag { while !false {} }
  while 1 + 1 == 2 {}
}

func stops() -> Int {
  print("stopping")
  fatalError()
}

func returns(_ flag: Bool) -> Never {
  print("returning")
  if flag { fatalError() }
} // expected-error {{a function that gives 'Never' must not reach its end}}

func guarded(_ flag: Bool) {
  guard flag else { print("on") } // expected-error {{the 'else' of a 'guard' must leave, as with 'return', 'throw', 'break' or 'continue'}}
}

func arithmetic(_ n: Int) {
  let byte: UInt8 = 200
  print(byte + 55, byte &+ 100)
  print(byte + 56) // expected-error {{200 + 56 overflows 'UInt8'}}
  print(Int.max + 1) // expected-error {{9223372036854775807 + 1 overflows 'Int'}}
  print(-Int.min) // expected-error {{0 - -9223372036854775808 overflows 'Int'}}
  print(n / 0) // expected-error {{division by zero}}
  var total: Int8 = 100
  total += 100 // expected-error {{100 + 100 overflows 'Int8'}}
}

func outOfReach(_ items: [Int]?) {
  defer { showCopy() } // expected-error {{this closure uses 'copy' ahead of its declaration}}
  let copy = items
  func showCopy() { print(copy as Any) }
  guard let count = items?.count else { return showCount() } // expected-error {{this closure uses 'count' ahead of its declaration}}
  func showCount() { print(count) }
}

func assertsOnOnePath(_ flag: Bool) -> Int {
  precondition(flag)
  if flag { assert(false) }
} // expected-error {{this function can reach its end without returning 'Int'}}
