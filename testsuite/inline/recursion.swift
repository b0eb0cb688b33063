// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify %s | FileCheck %s

// Each of the two calls becomes a copy with two calls of its own.
// IR-LABEL: func @paths
// IR-COUNT-4: call @paths
// IR-NOT: call @paths
// IR: {{^}}}
func paths(_ rows: Int, _ columns: Int) -> Int {
  rows == 0 || columns == 0 ? 1 : paths(rows - 1, columns) + paths(rows, columns - 1)
}

final class Level {
  let depth: Int
  init(_ depth: Int) { self.depth = depth }
  deinit { print("left", depth) }
}
struct Bottom: Error {}

func descend(_ depth: Int) throws {
  let level = Level(depth)
  if level.depth == 2 { throw Bottom() }
  try descend(depth + 1)
}

print(paths(4, 5))  // CHECK: 126
// CHECK-NEXT: left 2
// CHECK-NEXT: left 1
// CHECK-NEXT: left 0
// CHECK-NEXT: true
print((try? descend(0)) == nil)
