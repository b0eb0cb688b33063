// What inlining and devirtualization have made unreachable is gone from the optimized program.
// RUN: swc --emit-ir=specialized %s | FileCheck %s --check-prefix=BEFORE
// RUN: swc --emit-ir --verify %s | FileCheck %s --implicit-check-not='func @twice' --implicit-check-not='slot @Shape'

protocol Shape { func area() -> Int }
struct Square: Shape { var side: Int; func area() -> Int { side * side } }

// BEFORE-DAG: func @twice
func twice(_ n: Int) -> Int { n * 2 }

// BEFORE-DAG: call [existential] @Shape.area
// CHECK: func [inline_never] @measure
@inline(never) func measure(_ shape: any Shape) -> Int { twice(shape.area()) }

print(measure(Square(side: CommandLine.arguments.count)))
