// An object that comes back from C as an AnyObject may be of a class that was never converted to one.
// RUN: swc run -Onone --verify %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --no-specialize --verify %s | FileCheck --match-full-lines %s
protocol P { var number: Int { get } }
class Context: P { let number = 1 }
func taken<T: AnyObject>(_ pointer: UnsafeRawPointer, as _: T.Type) -> T { Unmanaged<T>.fromOpaque(pointer).takeRetainedValue() }
print((taken(Unmanaged.passRetained(Context()).toOpaque(), as: AnyObject.self) as? P)?.number ?? 0)

// CHECK: 1
