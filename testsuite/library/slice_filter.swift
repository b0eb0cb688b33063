// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// `filter` gives an array for each kind of array, unless the context asks for the same kind.
let xs = [3, 1, 2]
let a = xs.dropFirst().filter { $0 > 1 }, b = ContiguousArray(xs).filter { $0 > 1 }
let c: ArraySlice<Int> = xs[1...].filter { $0 < 2 }
print(type(of: a), a, type(of: b), b, c, type(of: xs.filter { $0 > 1 }))

// CHECK: Array<Int> [2] Array<Int> [3, 2] [1] Array<Int>
