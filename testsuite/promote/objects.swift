// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify %s | FileCheck %s
final class Money {
  let cents: Int
  init(_ cents: Int) { self.cents = cents }
  func adding(_ other: Money) -> Money { Money(cents + other.cents) }
}

final class Noisy { deinit { print("gone") } }
final class Holder { let noisy = Noisy() }

// IR-LABEL: func [inline_never] @temporaries
// IR-NOT: {{alloc_|closure|call}}
// IR: {{^}}}
@inline(never) func temporaries(_ n: Int) -> Int {
  var total = 0
  let add = { (money: Money) in total += money.cents }
  for i in 0..<n { add(Money(i).adding(Money(1))) }
  return total
}

// The holder is dissolved, but what it holds still lives to the end of the scope.
@inline(never) func scope() {
  let holder = Holder()
  _ = holder.noisy
  print("in scope")
}

// CHECK: 10
// CHECK-NEXT: in scope
// CHECK-NEXT: gone
print(temporaries(4))
scope()
