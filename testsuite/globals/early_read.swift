// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A variable of top-level code is zero until its declaration runs.
var bumps = 0
func next() -> Int { counter += 1; return counter }
bumps += next()
var counter = CommandLine.arguments.count
print(bumps, next())

// CHECK: 1 2
