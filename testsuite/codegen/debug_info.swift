// -g describes functions and lines, and at -Onone arguments, locals, globals and their types.
// RUN: swc build -g -Onone %s -o %t.plain
// RUN: llvm-dwarfdump --verify %t.plain
// RUN: llvm-dwarfdump --name=area --show-children %t.plain | FileCheck %s
// RUN: llvm-dwarfdump --name=Point --show-children %t.plain | FileCheck %s --check-prefix=POINT
// RUN: llvm-dwarfdump --name=total %t.plain | FileCheck %s --check-prefix=GLOBAL
// RUN: swc build -g %s -o %t.fast
// RUN: llvm-dwarfdump --debug-line %t.fast | FileCheck %s --check-prefix=LINES
// RUN: %t.fast | FileCheck %s --check-prefix=OUT

// POINT: DW_AT_name ("y")
// POINT-NEXT: DW_AT_type ({{.*}} "Double")
// POINT: DW_AT_data_member_location (0x08)
struct Point { var x: Int, y: Double }
final class Node { var id = 7 }

// CHECK: DW_AT_decl_line ([[@LINE+7]])
// CHECK: DW_TAG_formal_parameter
// CHECK: DW_AT_name ("corner")
// CHECK: DW_AT_type ({{.*}} "Point")
// CHECK: DW_TAG_variable
// CHECK: DW_AT_name ("width")
// CHECK: DW_AT_name ("node")
@inline(never) func area(_ corner: Point) -> Int {
  // LINES: {{^0x[0-9a-f]+ +}}[[@LINE+1]] {{.*}}is_stmt
  var width = corner.x * 3
  let node = Node()
  width += node.id
  return width
}

// GLOBAL: DW_TAG_variable
// GLOBAL: DW_AT_location
var total = 5
total += area(Point(x: Int(CommandLine.argc), y: 1.5))
// OUT: 15
print(total)
