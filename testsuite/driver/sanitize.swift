// The sanitizer sees the program's own accesses, and its report names the function.
// RUN: not swc run -Onone --sanitize=address %s 2>&1 | FileCheck %s
// RUN: not swc run -g -Onone --sanitize=address %s 2>&1 | FileCheck %s --check-prefix=LINES
// CHECK: heap-use-after-free
// CHECK: in {{.*}}readAfterFree

func readAfterFree() -> Int {
    let pointer = UnsafeMutablePointer<Int>.allocate(capacity: 1)
    pointer.initialize(to: 1)
    pointer.deallocate()
    // LINES: in {{.*}}readAfterFree{{.*}}sanitize.swift:[[#@LINE+1]]
    return pointer.pointee
}
print(readAfterFree())
