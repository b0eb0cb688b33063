// A thread frees a long chain in bounded stack, and its stack overflow says so.
// RUN: not --crash swc run %s 2>&1 | FileCheck %s
import Glibc

final class Node { var next: Node?; init(_ next: Node?) { self.next = next } }
func depth(_ n: Int) -> Int { n < 0 ? 0 : depth(n + 1) / 2 + depth(n + 2) }

var thread = pthread_t()
pthread_create(&thread, nil, { _ in
  var head: Node?
  for _ in 0..<1_000_000 { head = Node(head) }
  head = nil
  // CHECK: freed
  print("freed")
  // CHECK-NEXT: Fatal error: stack overflow
  // CHECK-NEXT: in depth
  print(depth(0))
  return nil
}, nil)
pthread_join(thread, nil)
