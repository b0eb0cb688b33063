// RUN: expect swc check %s

func use<T>(_ value: T) {}

func locals(_ flag: Bool) {
  let once: Int
  if flag { once = 1 }
  use(once) // expected-error {{constant 'once' may have no value yet}}

  let twice: Int
  while flag { twice = 1 } // expected-error {{'twice' is a constant, and may already have its value here}}

  var pair: (Int, name: String)
  pair.0 = 1
  use(pair.0)
  use(pair) // expected-error {{variable 'pair.name' may have no value yet}}

  var captured: Int
  use({ captured += 1 }) // expected-error {{variable 'captured'}}
}

func early() {
  func peek() -> Int { later }
  use(peek()) // expected-error {{this closure uses 'later' ahead of its declaration}}
  let later = 1
}

struct Size {
  let width: Int
  var height: Int
  init(a: Int) {
    width = a
  } // expected-error {{this initializer can end with a stored property unset}}
  init(b: Int) {
    width = b
    use(self) // expected-error {{'self' is not ready until every stored property has a value}}
    height = width
    width = b // expected-error {{'self.width' is a constant, and may already have its value here}}
  }
}

enum Sign {
  case plus, minus
  init(_ n: Int) {
    if n < 0 { self = .minus }
  } // expected-error {{this initializer can end without calling 'self.init'}}
}

class Base {
  var inherited = 0
  init(_ n: Int) {}
}

class Derived: Base {
  var own: Int
  init(a: Int) {
    super.init(a) // expected-error {{'self.own' needs its value before 'super.init' runs}}
  }
  init(b: Int) {
    own = b
    inherited = b // expected-error {{'self' is not ready until 'super.init' has run}}
    super.init(own)
  }
  init(c: Int) {
    own = c
    super.init(c)
    super.init(c) // expected-error {{'super.init' may already have run}}
  }
  init(d: Int) {
    own = d
    if d > 0 { super.init(d) }
  } // expected-error {{this initializer can end without calling 'super.init'}}
}

let topLevel: Int
use(topLevel) // expected-error {{constant 'topLevel' may have no value yet}}
