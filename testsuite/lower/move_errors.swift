// RUN: expect swc check %s

struct Token: ~Copyable { var id = 0 }
func take(_ token: consuming Token) {}
func look(_ token: borrowing Token) {}

func inLoop() {
  let token = Token() // expected-error {{'token' may be consumed twice}}
  for _ in 0..<2 { take(token) }
}

func onOnePath(_ flag: Bool) {
  let token = Token() // expected-error {{'token' is used once it has been consumed}}
  if flag { take(token) } // expected-note {{consumed here}}
  look(token) // expected-note {{used here}}
}

func borrowed(_ token: borrowing Token) { // expected-error {{'token' is only borrowed, so this cannot take it}}
  take(token)
}

func emptied(_ token: inout Token) { // expected-error {{the inout parameter 'token' needs a new value once it is consumed}}
  take(token)
}

func copyable() {
  let numbers = [1] // expected-error {{'numbers' is used once it has been consumed}}
  _ = consume numbers
  print(numbers)
}

func takeAny<T: ~Copyable>(_ value: consuming T) {}
func generic<T: ~Copyable>(_ value: consuming T) { // expected-error {{'value' may be consumed twice}}
  takeAny(value)
  takeAny(value)
}

let closure = { (token: consuming Token) in // expected-error {{'token' is used once it has been consumed}}
  token.id += 1
  take(token)
  look(token)
}
