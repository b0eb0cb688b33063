// The parser resumes after an error, at the next statement, member or case, and reports nothing in between.
// RUN: expect swc check %s

struct Account {
  var balance = 0 var owner = ""  // expected-error {{two declarations on one line need a ';'}}
  print("opened")  // expected-error {{expected declaration}}

  func deposit(amount) {  // expected-error {{expected ':' and a type after the parameter name}}
    balance += amount
  }

  func describe() -> String {
    switch balance {
    case 0:  // expected-error {{this case has no statement}}
    case 1: return 'one'  // expected-error {{a string or character is written in double quotes}}
    default: return "\(balance owner)"  // expected-error {{expected ',' separator}}
    }
  }
}

func report() {
  let rows = [
    1, 2 3,  // expected-error {{expected ',' separator}}
    4,
  ]
  guard rows.isEmpty { return }  // expected-error {{expected 'else' after 'guard' condition}}
  extension Int {}  // expected-error {{only allowed at file scope}}
}
