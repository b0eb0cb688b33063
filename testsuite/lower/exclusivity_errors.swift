// RUN: expect swc check %s

func both(_ a: inout Int, _ b: inout Int) {}
func during(_ a: inout Int, _ body: () -> Void) {}
func later(_ body: @escaping () -> Void) {}

struct Point {
  var x = 0, y = 0
  mutating func move() {
    both(&x, &y)
    during(&x) { y += 1 }
    during(&x) { print(self) } // expected-error {{'self.x' is used here while it is being changed}}
    later { self.x += 1 } // expected-error {{this closure escapes, so it cannot use the 'self' of a mutating method}}
  }
}

func overlap(_ outer: inout Int) {
  var point = Point(), list = [1, 2]
  both(&point.x, &point.x) // expected-error {{'point.x' is used here while it is being changed}}
  both(&list[0], &list[1]) // expected-error {{'list' is used here while it is being changed}}
  list[0] += list[1]

  func bump() { outer += 1 }
  during(&outer, bump) // expected-error {{'outer' is used here while it is being changed}}
  later(bump) // expected-error {{this closure escapes, so it cannot use the inout parameter 'outer'}}
}
