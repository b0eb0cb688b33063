// gdb stops at lines and functions, steps, and shows Swift's names and, at -Onone, values.
// RUN: swc build -g -Onone --verify %s -o %t.plain
// RUN: gdb -nx -batch -ex 'break work' -ex 'break larger' -ex run -ex 'info args' -ex 'next 9' -ex step -ex 'print self' \
// RUN:   -ex backtrace -ex 'next 2' -ex next -ex next -ex continue -ex up -ex 'info locals' -ex 'print *node' -ex 'print person.scores' %t.plain | FileCheck %s
// RUN: swc build -g %s -o %t.fast
// RUN: gdb -nx -batch -ex 'break debugger.swift:26' -ex run -ex backtrace %t.fast | FileCheck %s --check-prefix=FAST

struct Person {
  var name: String
  var scores: [Int]
}

struct Point {
  var x: Int, y: Double
  mutating func move(by distance: Int) {
    x += distance
  }
}

final class Node { var id = 7 }

func larger<T: Comparable>(_ a: T, _ b: T) -> T { a > b ? a : b }

func announce(_ people: [Person]) {
  people.forEach { person in
    print(person.name)
  }
}

func work(_ count: Int, title: String) -> Int {
  var point = Point(x: 1, y: 2.5)
  let constant = 42
  let same = count
  let maybe: Int? = count
  let node = Node()
  let person = Person(name: title + ", which is too long to be inline", scores: [3, 4])
  let people = [person]
  for round in 0..<count {
    point.y += Double(round) * 2
    point.move(by: constant * same + node.id)
  }
  announce(people)
  return larger(point.x, maybe!)
}

print(work(Int(CommandLine.argc) + 1, title: "héllo"))

// CHECK: Breakpoint 1, work (count=2, title=...) at {{.*}}debugger.swift:31
// CHECK: title = "h{{.*}}llo"
// CHECK: 40 point.move
// CHECK-NEXT: Point.move (self=..., distance=91) at {{.*}}debugger.swift:16
// CHECK: $1 = {x = 1, y = 2.5}
// CHECK-NEXT: #0 Point.move (
// CHECK-NEXT: #1 {{.*}} in work (count=2, title=...) at {{.*}}debugger.swift:40
// CHECK-NEXT: #2 {{.*}} in main () at {{.*}}debugger.swift:46
// CHECK: 38 for round in
// CHECK-NEXT: 39 point.y +=
// CHECK-NEXT: 40 point.move
// CHECK: Breakpoint 2, larger (a=183, b=2) at {{.*}}debugger.swift:22
// CHECK: person = {name = "h{{.*}}llo, which is too long to be inline", scores = @{{.*}}
// CHECK: maybe = {case = some, some = 2}
// CHECK-NEXT: same = 2
// CHECK-NEXT: constant = 42
// CHECK-NEXT: point = {x = 183, y = 4.5}
// CHECK-NEXT: $2 = {id = 7}
// CHECK-NEXT: $3 = {{.*}}: {3, 4}

// Inlined functions keep their frames.
// FAST: #0 announce.closure () at {{.*}}debugger.swift:26
// FAST: announce () at {{.*}}debugger.swift:25
// FAST: work () at {{.*}}debugger.swift:42
// FAST: main () at {{.*}}debugger.swift:46
