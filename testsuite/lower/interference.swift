// What runs in between: accessors before the indices after them, `~=` after a row's other tests, and closures and yields
// that change a captured variable while a copy of it is in use.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
func note<T>(_ label: String, _ value: T) -> T { print(label); return value }

final class Cursor {
  var position = 0
  var stored = [1, 2, 3, 4, 5, 6]
  var advanced: Cursor { position += 1; return self }
  var tokens: [Int] { position += 1; return stored }
}

func gettersRunBeforeLaterIndices() {
  let cursor = Cursor()
  print(cursor.tokens[cursor.position], cursor.advanced.stored[cursor.position])
  var i = 0
  var local: [Int] { i += 1; return [5, 6] }
  print(local[i])
}
gettersRunBeforeLaterIndices()

enum Kind { case a, b, c(Int) }

func expressionPatternsRunLast(_ any: Any) {
  switch (1, Kind.c(2), true, any) {
  case (note("wrong case", 1), .a, _, _), (_, .c(note("wrong flag", 2)), false, _), (note("wrong type", 1), _, _, is Int): print("no")
  case (note("left", 1), .c(note("right", 2)), true, is String): print("matched")
  default: print("no")
  }
}
expressionPatternsRunLast("text")

final class Noisy {
  let id: Int
  init(_ id: Int) { self.id = id }
  deinit { print("deinit", id) }
}

func closureRunsItself() {
  var current = Noisy(1)
  var again: ((Bool) -> Void)?
  withoutActuallyEscaping({ (outer: Bool) in
    if outer {
      let before = current
      again?(false)
      print(before.id)
    } else {
      current = Noisy(2)
    }
  }) { again = $0; $0(true); again = nil }
}
closureRunsItself()

func yieldRunsTheOuterFunction() {
  var current = Noisy(3)
  var slot: Int? {
    get { 0 }
    _modify {
      let before = current
      var value: Int? = 0
      yield &value
      print(before.id)
    }
  }
  func replace() -> Int { current = Noisy(4); return 1 }
  slot? = replace()
}
yieldRunsTheOuterFunction()

struct Logged: CustomStringConvertible {
  var description: String { Logged.all.append(self); return "logged" }
  static var all = [Logged()]
}
print(Logged.all.description, Logged.all.count)

func casePatternDropsItsSubject() {
  func make() -> Noisy? { Noisy(5) }
  if case .some = make() { print("some") }
}
casePatternDropsItsSubject()

func deferReadsLaterNumber() {
  defer { report() }
  let count = 2
  func report() { print(count) }
}
deferReadsLaterNumber()

// CHECK: 2 3
// CHECK-NEXT: 6
// CHECK-NEXT: left
// CHECK-NEXT: right
// CHECK-NEXT: matched
// CHECK-NEXT: 1
// CHECK-NEXT: deinit 1
// CHECK-NEXT: deinit 2
// CHECK-NEXT: 3
// CHECK-NEXT: deinit 3
// CHECK-NEXT: deinit 4
// CHECK-NEXT: [logged] 2
// CHECK-NEXT: deinit 5
// CHECK-NEXT: some
// CHECK-NEXT: 2
