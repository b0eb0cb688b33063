// An optional in an AnyHashable equals what it wraps only if that is a number or a collection, and then hashes alike.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
func erased<T: Hashable>(_ value: T) -> AnyHashable { value }
func compare<T: Hashable>(_ value: T) {
  let plain = erased(value), optional = erased(Optional(value))
  print(plain == optional, optional == plain, optional == erased(Optional(value)), Set([plain, optional]).count, type(of: optional.base))
}
compare(1)
compare(2.5)
compare([1])
compare([1: 2])
compare(Set([1]))
compare("text")
compare(true)
compare(1..<2)

// CHECK: true true true 1 Int
// CHECK-NEXT: true true true 1 Double
// CHECK-NEXT: true true true 1 Array<Int>
// CHECK-NEXT: true true true 1 Dictionary<Int, Int>
// CHECK-NEXT: true true true 1 Set<Int>
// CHECK-NEXT: false false true 2 Optional<String>
// CHECK-NEXT: false false true 2 Optional<Bool>
// CHECK-NEXT: false false true 2 Optional<Range<Int>>
