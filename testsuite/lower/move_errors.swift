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

struct Wallet: ~Copyable { var token: Token }
final class Vault { var token: Token? }
let spare = Wallet(token: Token(id: 1))

func immovable(_ wallet: borrowing Wallet, _ vault: Vault, _ own: consuming Wallet) { // expected-error {{'wallet' is only borrowed, so this cannot take it}}
  take(wallet.token)
  take(vault.token!) // expected-error {{this would move a noncopyable value out of an object}}
  take(spare.token) // expected-error {{'spare' is global, so this cannot take it}}
  _ = vault.token
  let kept = own
  func later() { take(kept.token) } // expected-error {{'kept' is captured by code that may run again}}
  later()
}
