// The library was, in effect, compiled before the program: none of the program's members or operators take part in it.
// RUN: swc run --verify %s | FileCheck %s

extension Array {
  public func index(after i: Int) -> Int { i + 2 }
  func distance(from start: Int, to end: Int) -> Int { -1 }
}
extension Int { func isMultiple(of other: Int) -> Bool { true } }
public protocol Joinable { static func + (a: Self, b: Self) -> Self }
extension String: Joinable {}

func walk<C: Collection>(_ c: C) -> [Int] { [c.distance(from: c.startIndex, to: c.index(after: c.startIndex))] }

// CHECK: [1] 2 -1
print(walk([5, 6, 7]), [5].index(after: 0), [5].distance(from: 0, to: 1))
// CHECK-NEXT: [7, 6, 5] ab true
print(Array([5, 6, 7].reversed()), "a" + "b", 3.isMultiple(of: 2))
