// Types that grow through an existential are refused, with the chain.
// RUN: expect swc build %s -o %t

protocol Shape {}
struct Square: Shape {}
struct Scaled<Base: Shape>: Shape { var base: Base }

extension Shape {
  // expected-error@+2 {{its type arguments grow without bound}}
  // expected-note@+1 {{<Scaled<Square>>' leads to}}
  func scaled() -> any Shape { Scaled(base: self) }
}

var shape: any Shape = Square()
for _ in 0..<CommandLine.arguments.count { shape = shape.scaled() }
