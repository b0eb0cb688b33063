// Mirror and dump.
// RUN: swc run --verify %s | diff - %S/Inputs/reflection.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/reflection.out

struct Point { var x = 1, y: Double? = 2.5 }
enum Shape { case dot, circle(Point), box(width: Int, height: Int) }
final class Node {
  var name = "node"
  var next: Node?
}
let node = Node()
node.next = node
dump([Shape.dot, .circle(Point()), .box(width: 1, height: 2)])
dump(["key": (1, label: "two")], name: "table")
dump(node)
node.next = nil
dump(Point(), maxDepth: 0)
dump([1, 2, 3], indent: 2, maxItems: 2)
for subject in [Point(), Shape.dot, (1, 2), [1], Set([1]), 1, node] as [Any] {
  let mirror = Mirror(reflecting: subject)
  print(mirror, mirror.displayStyle as Any, mirror.children.map { $0.label ?? "-" })
}
print(Mirror(reflecting: [Point()]).descendant(0, "x") as Any)

class Base { var a = 1 }
class Middle: Base {}
final class Leaf: Middle { var b = [0..<2] }
let hidden: Base = Leaf()
dump(hidden)
print(Mirror(reflecting: hidden).subjectType, Mirror(reflecting: hidden).superclassMirror?.superclassMirror?.children.count as Any)

struct Secret: CustomReflectable {
  let code = 7
  var customMirror: Mirror { Mirror(self, children: ["shown": code + 1], displayStyle: .struct) }
}
print(Secret(), [Secret()])
dump((Secret(), "text", 1...2, Int?.none, Int.self))
