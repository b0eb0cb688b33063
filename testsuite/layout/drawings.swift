// RUN: swc layout %s 'Pair<Point>?' | FileCheck %s --check-prefix=OPTIONAL
// RUN: swc layout %s Link | FileCheck %s --check-prefix=PACKED
// RUN: swc layout %s 'Node??' | FileCheck %s --check-prefix=NICHE
// RUN: swc layout %s 'any Drawable' | FileCheck %s --check-prefix=ANY
// RUN: swc layout %s Leaf | FileCheck %s --check-prefix=CLASS
// RUN: swc layout %s Hidden | FileCheck %s --check-prefix=PRIVATE
// RUN: expect -status 2 swc layout %s
// RUN: not swc layout %s 'Pair<Missing>' 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not swc layout %s --repr=packed 'Pair<Node>' 2>&1 | FileCheck %s --check-prefix=REFUSED

// OPTIONAL: Pair<Point>?: size 33, stride 40, alignment 8
// OPTIONAL: 24 │ .some.second.y
// OPTIONAL: 32 │ tag │░
// OPTIONAL: 33 7 (tail padding)
// OPTIONAL: The tag is byte 32.
// OPTIONAL: boxed on the heap, since 33 bytes do not fit the buffer's 24
struct Pair<T> { var first, second: T }

// PACKED: The tag is bits 0-2 of byte 0, which no payload uses.
// PACKED: .right 1 8 Node 1 reference
// PACKED: a copy retains at most 1 reference
enum Link { case left(Node), right(Node), end }

// NICHE: it is a value that the payload never has in bytes 0-7.
// NICHE: .none 1
// NICHE: .some any other

// ANY: 0 24 buffer
// ANY: 32 8 witness table for Drawable
// ANY: Point inline, in 16 of the buffer's 24 bytes
// ANY: Pair<Point> boxed on the heap
// ANY: Witness table for Drawable
// ANY-NEXT: draw() no slot: its dynamic calls became direct
// ANY-NEXT: area no slot: never called dynamically
protocol Drawable {
  func draw()
  var area: Double { get }
}
extension Drawable { var area: Double { 0 } }
struct Point: Drawable {
  var x, y: Double
  func draw() { print(x) }
}
extension Pair: Drawable { func draw() { print("pair") } }

// CLASS: It refers to an object of 32 bytes
// CLASS: 16 1 Node.isMarked Bool
// CLASS-NEXT: 17 7 (padding)
// CLASS-NEXT: 24 8 parent weak Node? 1 weak or unowned reference
// CLASS: Vtable
// CLASS-NEXT: visit() → Leaf.visit called through the table
// CLASS-NEXT: reset() → Node.reset no slot: never called dynamically
class Node {
  let isMarked = false
  func visit() { print(0) }
  func reset() {}
}
final class Leaf: Node {
  weak var parent: Node?
  override func visit() { print(1) }
}
class Numbered<T>: Node { override func visit() { print(T.self) } }

// PRIVATE: struct Hidden: size 0, stride 1, alignment 1
private struct Hidden {}

// UNKNOWN: <type>:1:6: error: cannot find type 'Missing' in scope
// REFUSED: error: 'PackedArray' cannot hold 'Pair<Node>': its field 'first' of type 'Node' holds a reference

let origin = Point(x: 0, y: 0)
for shape in [origin, Pair(first: origin, second: origin)] as [any Drawable] { shape.draw() }
for node in [Node(), Leaf(), Numbered<Int>(), Numbered<Bool>(), Numbered<Float>(), Numbered<Double>()] { node.visit() }
