// The iterator of a one-sided range is nested in it, and prints so.
// RUN: swc run %s | FileCheck --match-full-lines %s

var counter: PartialRangeFrom<Int8>.Iterator = (2...).makeIterator()
print(counter.next()!, counter.next()!, type(of: counter))
// CHECK: 2 3 Iterator
