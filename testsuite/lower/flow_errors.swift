// RUN: expect swc check %s

func sometimes(_ flag: Bool) -> Int {
  if flag { return 1 }
} // expected-error {{missing return in function expected to return 'Int'}}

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
} // expected-error {{uninhabited return type 'Never'}}

func guarded(_ flag: Bool) {
  guard flag else { print("on") } // expected-error {{'guard' body must not fall through}}
}

func arithmetic(_ n: Int) {
  let byte: UInt8 = 200
  print(byte + 55, byte &+ 100)
  print(byte + 56) // expected-error {{arithmetic operation '200 + 56' (on type 'UInt8') results in an overflow}}
  print(Int.max + 1) // expected-error {{results in an overflow}}
  print(-Int.min) // expected-error {{results in an overflow}}
  print(n / 0) // expected-error {{division by zero}}
  var total: Int8 = 100
  total += 100 // expected-error {{'100 + 100'}}
}
