// Threads share the types and frames of shared code.
// RUN: swc run --verify --suppress-warnings %s | FileCheck --match-full-lines %s
import Glibc
struct Pair<A, B> { var a: A; var b: B }
class Node<T> { var value: T; init(_ value: T) { self.value = value }; func depth() -> Int { 1 } }
func nest<T>(_ x: T, _ n: Int) -> Int {
  if n == 0 { return MemoryLayout<T>.size > 0 ? Node(x).depth() : 0 }
  let pair: Pair<T, Int>? = Pair(a: x, b: n)
  return (n % 2 == 0 ? nest(pair, n - 1) : nest([x], n - 1)) + pair!.b
}
var threads = [pthread_t](repeating: 0, count: 4)
for i in threads.indices {
  pthread_create(&threads[i], nil, { _ in
    var total = 0
    for round in 0..<3_000 { total += nest("a string that is on the heap", round % 60) }
    return UnsafeMutableRawPointer(bitPattern: total)
  }, nil)
}
for thread in threads {
  var result: UnsafeMutableRawPointer?
  pthread_join(thread, &result)
  print(Int(bitPattern: result))
}

// CHECK: 1802500
// CHECK-NEXT: 1802500
// CHECK-NEXT: 1802500
// CHECK-NEXT: 1802500
