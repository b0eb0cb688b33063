// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A value that is too large for registers stays as it was read, although a trivial part of its variable changes.
struct Big { var name = "x", a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = 10, k = 11, l = 12 }
final class Holder { var big = Big(), maybe: Big? = Big() }

@inline(never) func show(_ big: Big) { print(big.name, big.a, big.l) }
@inline(never) func property(_ holder: Holder) { let old = holder.big; holder.big.a += 1; show(old) }
@inline(never) func parameter(_ big: inout Big) { let old = big; big.l = 99; show(old) }
@inline(never) func callee(_ big: Big, _ holder: Holder) { holder.big.a = 50; print(big.a) }
@inline(never) func caller(_ holder: Holder) { callee(holder.big, holder) }
@inline(never) func payload(_ holder: Holder) { if let old = holder.maybe { holder.maybe?.a = 7; show(old) } }
@inline(never) func element(_ p: UnsafeMutablePointer<Big>) { let old = p.pointee; p.pointee.a = 8; show(old) }

let holder = Holder()
property(holder)
parameter(&holder.big)
caller(holder)
payload(holder)
element(&holder.big)

// CHECK: x 1 12
// CHECK-NEXT: x 2 12
// CHECK-NEXT: 2
// CHECK-NEXT: x 1 12
// CHECK-NEXT: x 50 99
