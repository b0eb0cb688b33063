// RUN: expect swc check %s

struct Token: ~Copyable { var id = 0 }
func take(_ token: consuming Token) {}
func look(_ token: borrowing Token) {}

func inLoop() {
  let token = Token() // expected-error {{'token' consumed more than once}}
  for _ in 0..<2 { take(token) }
}

func onOnePath(_ flag: Bool) {
  let token = Token() // expected-error {{'token' used after consume}}
  if flag { take(token) } // expected-note {{consumed here}}
  look(token) // expected-note {{used here}}
}

func borrowed(_ token: borrowing Token) { // expected-error {{'token' is borrowed and cannot be consumed}}
  take(token)
}

func emptied(_ token: inout Token) { // expected-error {{missing reinitialization of inout parameter 'token'}}
  take(token)
}

func copyable() {
  let numbers = [1] // expected-error {{'numbers' used after consume}}
  _ = consume numbers
  print(numbers)
}

func takeAny<T: ~Copyable>(_ value: consuming T) {}
func generic<T: ~Copyable>(_ value: consuming T) { // expected-error {{'value' consumed more than once}}
  takeAny(value)
  takeAny(value)
}

let closure = { (token: consuming Token) in // expected-error {{'token' used after consume}}
  token.id += 1
  take(token)
  look(token)
}
