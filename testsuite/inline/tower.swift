// A tower of @inline(__always) functions is not multiplied out, which would take 6^7 copies.
// RUN: swc --emit-ir --verify --func top %s | FileCheck %s
// RUN: swc --emit-ir --verify -Onone --func top %s | FileCheck %s
// CHECK: call @{{[a-g]}}(
@inline(__always) func a(_ s: inout [String]) { s.append("x\(s.count)") }
@inline(__always) func b(_ s: inout [String]) { a(&s); a(&s); a(&s); a(&s); a(&s); a(&s) }
@inline(__always) func c(_ s: inout [String]) { b(&s); b(&s); b(&s); b(&s); b(&s); b(&s) }
@inline(__always) func d(_ s: inout [String]) { c(&s); c(&s); c(&s); c(&s); c(&s); c(&s) }
@inline(__always) func e(_ s: inout [String]) { d(&s); d(&s); d(&s); d(&s); d(&s); d(&s) }
@inline(__always) func f(_ s: inout [String]) { e(&s); e(&s); e(&s); e(&s); e(&s); e(&s) }
@inline(__always) func g(_ s: inout [String]) { f(&s); f(&s); f(&s); f(&s); f(&s); f(&s) }
@inline(never) func top(_ s: inout [String]) { g(&s); g(&s); g(&s); g(&s); g(&s); g(&s) }

var texts: [String] = []
top(&texts)
