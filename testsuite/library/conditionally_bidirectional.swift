// A collection that is bidirectional only under a condition can still go backward by an offset.
// RUN: swc run -Onone --verify %s | FileCheck %s

struct Wrapper<Base: Collection>: Collection {
  let base: Base
  var startIndex: Base.Index { base.startIndex }
  var endIndex: Base.Index { base.endIndex }
  subscript(i: Base.Index) -> Base.Element { base[i] }
  func index(after i: Base.Index) -> Base.Index { base.index(after: i) }
}
extension Wrapper: BidirectionalCollection where Base: BidirectionalCollection {
  func index(before i: Base.Index) -> Base.Index { base.index(before: i) }
}
extension Wrapper: RandomAccessCollection where Base: RandomAccessCollection {
  func distance(from start: Base.Index, to end: Base.Index) -> Int { 100 }
}

func backward<C: BidirectionalCollection>(_ c: C) {
  print(c.distance(from: c.endIndex, to: c.startIndex), c[c.index(c.endIndex, offsetBy: -2)],
    c.index(c.endIndex, offsetBy: -9, limitedBy: c.startIndex) == nil, Array(c.suffix(2)), Array(c.reversed().dropFirst()))
}
func forward<C: Collection>(_ c: C) -> Int { c.distance(from: c.startIndex, to: c.endIndex) }
func random<C: RandomAccessCollection>(_ c: C) -> Int { c.distance(from: c.startIndex, to: c.endIndex) }

let numbers = Wrapper(base: [1, 2, 3])
backward(numbers)  // CHECK: -3 2 true [2, 3] [2, 1]
print(forward(numbers), random(numbers))  // CHECK-NEXT: 3 100
