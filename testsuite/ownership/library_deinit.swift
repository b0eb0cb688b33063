// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A library object whose deinit closes a file lives to the end of its scope.
import Foundation
func f() {
  let file = FileHandle(fileDescriptor: dup(1), closeOnDealloc: true)
  let descriptor = file.fileDescriptor
  print(write(descriptor, "open\n", 5))
}
f()

// CHECK: open
// CHECK-NEXT: 5
