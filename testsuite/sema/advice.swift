// A message for a common mistake names the fix.
// RUN: expect swc check %s

struct Basket {
  var prices: [Double] = []
  func add(_ price: Double) { prices.append(price) } // expected-error {{mark the method 'mutating'}}
  func mean(of total: Double) -> Double { total / prices.count } // expected-error {{'Double' and 'Int'; convert the right one with 'Double(...)'}}
}

func pay(from: String, to: String, tip: Int = 0) {}
func later(after: Int = 0) {}

func mistakes(name: String, count: Int) {
  let fixed = 1
  fixed = 2 // expected-error {{declare it with 'var'}}
  count += 1 // expected-error {{copy the parameter to a 'var'}}
  _ = Int(name) + 1 // expected-error {{unwrap the optional}}
  _ = name.length // expected-error {{did you mean 'count'?}}
  let _: Double = count // expected-error {{convert it with 'Double(...)'}}
  let _: String = name.uppercased // expected-error {{may need to be called}}
  name.uppercased // expected-error {{never called}}
  if count {} // expected-error {{compare it with 0}}
  if name = "x" {} // expected-error {{did you mean '=='?}}
  for _ in count {} // expected-error {{write a range}}
  for _ in 0..count {} // expected-error {{did you mean '...'?}}
  pay(to: "b", from: "a", tip: 1) // expected-error {{must come in that order}}
  pay("a", to: "b", tip: 1) // expected-error {{write 'from:' before argument 1}}
  later { _ in } // expected-error {{in call to 'later(after:)'}}
}

func load() throws -> Int { 1 }
func cached(_ value: Int?) throws -> Int { value ?? (try load()) } // expected-error {{'try' must come before all of it}}
func attempt(_ work: () throws -> Int) rethrows -> Int { try attempt(load) } // expected-error {{may throw only when}}
let mixed = [1, Basket()] // expected-error {{write its type if that is meant}}

// The search for this one runs out of steps, and the operators are then checked one at a time.
func label(_ s: String, _ n: Int) -> String {
  s + s.dropFirst() + s.reversed() + "a" + s.prefix(n) + s.dropFirst() + s.reversed() + "a" + s.prefix(n) + s.suffix(2) + s.count + "b" // expected-error {{'String' and 'Int'; convert the right one}}
}
