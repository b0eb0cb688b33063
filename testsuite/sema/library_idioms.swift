// Forms that libraries use and small programs seldom do.
// RUN: swc run --verify %s | FileCheck %s

protocol Shape { static func unit(scale: Int) throws -> Self; func twin() -> Self }
struct Dot: Shape { var n = 0; static func unit(scale: Int) -> Dot { Dot(n: scale) }; func twin() -> Dot { Dot(n: n * 2) } }
let kind: any Shape.Type = Dot.self
let make: (Int) throws -> any Shape = kind.unit
let twin = try make(2).twin
// CHECK: Dot(n: 4)
print(twin())

protocol Weighted { associatedtype Edge: Collection }
extension Weighted { typealias W = Edge.Element }
struct Graph<W>: Weighted { typealias Edge = [[W]]; var weights: [W] }
// CHECK-NEXT: Array<Int>
print(type(of: Graph(weights: [1]).weights))

struct Chunks<Base> { struct Index { var offset: Int } }
extension Chunks.Index: Equatable { static func == (a: Chunks.Index, b: Chunks.Index) -> Bool { a.offset == b.offset } }
let spaced: Array <Chunks<Int>.Index> = [.init(offset: 1)]
// CHECK-NEXT: true
print(spaced == spaced)

struct Failure: Error {}
switch 1 {
case 1:
  do { throw Failure() } catch { fallthrough }
default:
  // CHECK-NEXT: fell
  print("fell")
}
