// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// Which queue is current, counted sets, C strings and UUIDs.
import CoreFoundation
import Foundation

let key = DispatchSpecificKey<String>()
let outer = DispatchQueue(label: "outer"), inner = DispatchQueue(label: "inner", target: outer), other = DispatchQueue(label: "other")
outer.setSpecific(key: key, value: "o")
print(DispatchQueue.getSpecific(key: key) as Any, inner.sync { DispatchQueue.getSpecific(key: key) } as Any, inner.getSpecific(key: key) as Any)
inner.async {
  dispatchPrecondition(condition: .onQueue(outer))
  dispatchPrecondition(condition: .notOnQueue(.main))
  print(DispatchQueue.getSpecific(key: key) as Any, other.sync { DispatchQueue.getSpecific(key: key) } as Any)
}
inner.sync { dispatchPrecondition(condition: .onQueueAsBarrier(inner)) }
dispatchPrecondition(condition: .onQueue(.main))

let counted = NSCountedSet(array: ["a", "b", "a"])
counted.remove("b")
print(counted.count(for: "a"), counted.count(for: "b"), counted.count)
print(String(format: "%-4s|", ("ab" as NSString).utf8String!), abs(CFAbsoluteTimeGetCurrent() - Date.timeIntervalSinceReferenceDate) < 60)
print(["e621e1f8-c36c-495a-93fc-0c247a3e6e5f", "e621e1f8c36c-495a-93fc-0c247a3e6e5f0", "e621e1f8-c36c-495a-93fc-0c247a3e6e5"].map(UUID.init))

// CHECK: nil Optional("o") nil
// CHECK-NEXT: Optional("o") nil
// CHECK-NEXT: 2 0 1
// CHECK-NEXT: ab  | true
// CHECK-NEXT: [Optional(E621E1F8-C36C-495A-93FC-0C247A3E6E5F), nil, nil]
