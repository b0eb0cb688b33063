// RUN: expect swc check %s

func use<T>(_ value: T) {}

func locals(_ flag: Bool) {
  let once: Int
  if flag { once = 1 }
  use(once) // expected-error {{constant 'once' used before being initialized}}

  let twice: Int
  while flag { twice = 1 } // expected-error {{immutable value 'twice' may only be initialized once}}

  var pair: (Int, name: String)
  pair.0 = 1
  use(pair.0)
  use(pair) // expected-error {{variable 'pair.name' used before being initialized}}

  var captured: Int
  use({ captured += 1 }) // expected-error {{variable 'captured'}}
}

func early() {
  func peek() -> Int { later }
  use(peek()) // expected-error {{captures 'later' before it is declared}}
  let later = 1
}

struct Size {
  let width: Int
  var height: Int
  init(a: Int) {
    width = a
  } // expected-error {{return from initializer without initializing all stored properties}}
  init(b: Int) {
    width = b
    use(self) // expected-error {{'self' used before all stored properties are initialized}}
    height = width
    width = b // expected-error {{immutable value 'self.width' may only be initialized once}}
  }
}

enum Sign {
  case plus, minus
  init(_ n: Int) {
    if n < 0 { self = .minus }
  } // expected-error {{'self.init' isn't called on all paths}}
}

class Base {
  var inherited = 0
  init(_ n: Int) {}
}

class Derived: Base {
  var own: Int
  init(a: Int) {
    super.init(a) // expected-error {{property 'self.own' not initialized at super.init call}}
  }
  init(b: Int) {
    own = b
    inherited = b // expected-error {{'self' used before 'super.init' call}}
    super.init(own)
  }
  init(c: Int) {
    own = c
    super.init(c)
    super.init(c) // expected-error {{'super.init' called multiple times}}
  }
  init(d: Int) {
    own = d
    if d > 0 { super.init(d) }
  } // expected-error {{'super.init' isn't called on all paths}}
}

let topLevel: Int
use(topLevel) // expected-error {{constant 'topLevel' used before being initialized}}
