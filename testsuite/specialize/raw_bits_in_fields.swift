// A bit cast may put an object of any class in a field that is an AnyObject.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
protocol P {}
class Held: P {}
struct Wrapper { var object: AnyObject? }
print(unsafeBitCast(Held(), to: Wrapper.self).object is P)

// CHECK: true
