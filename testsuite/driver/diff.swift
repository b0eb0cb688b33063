// RUN: swc --emit-ir --diff=specialize --func twice %s | FileCheck %s --check-prefix=SPECIALIZE
// RUN: swc --emit-ir --diff=devirtualize --func area %s | FileCheck %s --check-prefix=DEVIRTUALIZE
// RUN: swc --emit-ir --diff=deadfunc %s | FileCheck %s --check-prefix=DEAD
// RUN: swc --emit-ir --diff=promote --func sum %s | FileCheck %s --check-prefix=INNER
// RUN: expect -status 2 swc --emit-ir --diff=polish %s
// RUN: expect -status 2 swc --emit-ir --diff=inline --func missing %s
// RUN: expect -status 2 swc --diff=inline %s

protocol Shape { var area: Int { get } }
struct Square: Shape { var area: Int }
struct Dot: Shape { var area: Int { 0 } }

// SPECIALIZE: --- before specialize
// SPECIALIZE: -func @twice<T>(
// SPECIALIZE-NEXT: +func @twice<Square>(
// SPECIALIZE: -{{.*}}call [witness] @Shape.area.get<T>
func twice<T: Shape>(_ shape: T) -> Int { shape.area &* 2 }

// DEVIRTUALIZE: +++ after devirtualize, run 1 of 2
// DEVIRTUALIZE: -{{.*}}call [existential] @Shape.area.get
// DEVIRTUALIZE: +{{.*}}holds %shape, <Square>
// DEVIRTUALIZE: // no change: devirtualize, run 2 of 2
@inline(never) func area(_ shape: any Shape) -> Int { shape.area }

// INNER: --- without promote
// INNER: -{{.*}}alloc_stack : *Int
@inline(never) func sum(_ n: Int) -> Int {
  var total = 0
  for i in 0..<n { total &+= i }
  return total
}

// DEAD: -func @twice<Square>(%shape: Square) -> Int { ... }
print(twice(Square(area: 1)), area(Square(area: 2)), area(Dot()), sum(CommandLine.arguments.count))
