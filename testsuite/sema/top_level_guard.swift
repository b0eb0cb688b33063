// RUN: swc run --verify %s | FileCheck %s

final class Resource { deinit { print("released") } }
func open() -> Resource? { Resource() }

guard let resource = open(), let count = Int("4") else { fatalError() }
func twice() -> Int { count * 2 }
print(type(of: resource), twice())
// CHECK: Resource 8
// CHECK-NEXT: released
