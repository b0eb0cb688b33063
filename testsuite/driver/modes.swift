// RUN: swc run %s | FileCheck %s --check-prefixes=CHECK,QUIET
// RUN: swc run -O -D LOUD %s | FileCheck %s --check-prefixes=CHECK,LOUD
// RUN: swc run -Osize -DLOUD %s | FileCheck %s --check-prefixes=CHECK,LOUD
// RUN: swc run -Ounchecked %s | FileCheck %s --check-prefixes=CHECK,QUIET
// RUN: swc run -Onone %s | FileCheck %s --check-prefixes=CHECK,QUIET,ASSERTS
// RUN: swc run --sanitize=address %s | FileCheck %s --check-prefixes=CHECK,QUIET
// RUN: swc --static %s -o %t && %t | FileCheck %s --check-prefixes=CHECK,QUIET
// RUN: not ldd %t
// RUN: swc run --stats %s 2>&1 | FileCheck %s --check-prefix=STATS
// RUN: swc --time %s -o %t 2>&1 | FileCheck %s --check-prefix=TIME

func noisy() -> Bool {
    print("asserting")
    return true
}

// CHECK: start
// ASSERTS-NEXT: asserting
// LOUD-NEXT: HELLO
// QUIET-NEXT: hello
print("start")
assert(noisy())
#if LOUD
print("HELLO")
#else
print("hello")
#endif

// STATS: allocations: {{[0-9]+}}
// STATS-NEXT: retains: {{[0-9]+}}
// STATS-NEXT: releases: {{[0-9]+}}
// STATS-NEXT: dynamic calls: {{[0-9]+}}
// STATS-NEXT: live objects: 0

// TIME: ms parse
// TIME: ms specialize
// TIME: ms clang
// TIME-NEXT: ms total
