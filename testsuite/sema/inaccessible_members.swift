// A private member that is named without `self.` is reported as private, not as missing.
// RUN: expect swc check %s

class Oven {
  private var hot = false
  private struct Dial {}
  private func cool() {}
}

class Grill: Oven {
  var dial: Dial? // expected-error {{'Dial' is inaccessible here, because it is private}}
  func probe() -> Bool { hot } // expected-error {{'hot' is inaccessible here, because it is private}}
  func rest() { [1].forEach { _ in cool() } } // expected-error {{'cool' is inaccessible here, because it is private}}
}
