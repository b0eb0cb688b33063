// RUN: expect swc check %s

func both(_ a: inout Int, _ b: inout Int) {}
func during(_ a: inout Int, _ body: () -> Void) {}
func later(_ body: @escaping () -> Void) {}

struct Point {
  var x = 0, y = 0
  mutating func move() {
    both(&x, &y)
    during(&x) { y += 1 }
    during(&x) { print(self) } // expected-error {{overlapping accesses to 'self.x'}}
    later { self.x += 1 } // expected-error {{escaping closure captures mutating 'self' parameter}}
  }
}

func overlap(_ outer: inout Int) {
  var point = Point(), list = [1, 2]
  both(&point.x, &point.x) // expected-error {{overlapping accesses to 'point.x'}}
  both(&list[0], &list[1]) // expected-error {{overlapping accesses to 'list'}}
  list[0] += list[1]

  func bump() { outer += 1 }
  during(&outer, bump) // expected-error {{overlapping accesses to 'outer'}}
  later(bump) // expected-error {{escaping closure captures 'inout' parameter 'outer'}}
}
