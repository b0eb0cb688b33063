// What is folded at compile time agrees with what the machine computes.
// RUN: swc run --verify %s > %t.folded
// RUN: swc run -Onone %s > %t.computed
// RUN: diff %t.folded %t.computed
// RUN: FileCheck %s < %t.folded
@inline(__always) func show<T: FixedWidthInteger>(_ a: T, _ b: T) {
  print(a &+ b, a &- b, a &* b, a / b, a % b, a & b, a | b, a ^ b, ~a, a &<< b, a &>> b, a < b, a <= b, a == b)
  print(a.addingReportingOverflow(b), a.subtractingReportingOverflow(b), a.multipliedReportingOverflow(by: b))
  print(a.nonzeroBitCount, a.leadingZeroBitCount, a.trailingZeroBitCount, Double(a), Float(a), Int16(truncatingIfNeeded: a))
}

// CHECK: -125 125 -128 -42 -2 0 -125 -125 127 0 -16 true true false
show(Int8.min, 3)
show(UInt8.max, 200)
show(Int.min + 1, -7)
show(UInt64.max, 1 << 63)
show(Int32(0), .max)
print(Float(0.1) + Float(0.2), 0.1 + 0.2, -0.0 + 0.0, 1 / -0.0, Float(16_777_217 as Int), Double.nan == .nan)
