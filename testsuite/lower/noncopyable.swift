// A noncopyable value dies where it is consumed, and a path that does not consume it drops it before the join.
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

struct File: ~Copyable {
  let id: Int
  var writes = 0
  init(_ id: Int) { self.id = id }
  init(twice id: Int) { self.init(id * 2); writes += 1 }
  init?(positive id: Int) {
    if id <= 0 { return nil }
    self.id = id
    show()
  }
  deinit { print("close", id, writes) }
  func show() { print("show", id) }
  mutating func write() { writes += 1 }
  consuming func detach() { discard self }
}
func take(_ file: consuming File) { print("take", file.id) }

func conditional(_ flag: Bool) {
  let file = File(1)
  if flag { take(file) }
  print("joined")
}
conditional(true)
conditional(false)

func renew(_ file: inout File) {
  take(file)
  file = File(twice: 2)
}
func variables() {
  var file = File(2)
  file.write()
  renew(&file)
  var maybe = File(positive: 5)
  maybe?.write()
  if let inner = maybe { inner.show() }
  maybe = File(positive: 0)
  File(6).detach()
  print("end")
}
variables()

struct Pair: ~Copyable { var first: File, second: File }
enum Either: ~Copyable { case both(File, File), neither }
func parts() {
  let pair = Pair(first: File(7), second: File(8))
  take(pair.first)
  let either = Either.both(File(9), pair.second)
  switch consume either {
  case .both(let a, let b):
    take(b)
    a.show()
  case .neither: break
  }
  print("end")
}
parts()

struct Wrapper<Value: ~Copyable>: ~Copyable { var value: Value }
extension Wrapper: Copyable where Value: Copyable {}
func copyable() {
  let first = Wrapper(value: 1), second = first
  var text = "moved"
  let moved = consume text
  text = "again"
  print(first.value, second.value, moved, text)
}
copyable()

final class Owner { var file = File(10) { didSet { print("changed") } } }
Owner().file.write()

func drop<T: ~Copyable>(_ value: consuming T) {}
func pass<T: ~Copyable>(_ value: consuming T) { drop(value); print("passed") }
func nested() {
  func local(_ file: consuming File) { pass(file); print("local") }
  local(File(11))
}
nested()

enum Files: ~Copyable { case two(File, File) }
func unboundPartOutlastsTheCase(_ files: consuming Files) {
  switch consume files {
  case .two(let first, _): take(first)
  }
}
unboundPartOutlastsTheCase(.two(File(12), File(13)))

// CHECK: take 1
// CHECK-NEXT: close 1 0
// CHECK-NEXT: joined
// CHECK-NEXT: close 1 0
// CHECK-NEXT: joined
// CHECK-NEXT: take 2
// CHECK-NEXT: close 2 1
// CHECK-NEXT: show 5
// CHECK-NEXT: show 5
// CHECK-NEXT: close 5 1
// CHECK-NEXT: end
// CHECK-NEXT: close 4 1
// CHECK-NEXT: take 7
// CHECK-NEXT: close 7 0
// CHECK-NEXT: take 8
// CHECK-NEXT: close 8 0
// CHECK-NEXT: show 9
// CHECK-NEXT: close 9 0
// CHECK-NEXT: end
// CHECK-NEXT: 1 1 moved again
// CHECK-NEXT: changed
// CHECK-NEXT: close 10 1
// CHECK-NEXT: close 11 0
// CHECK-NEXT: passed
// CHECK-NEXT: local
// CHECK-NEXT: take 12
// CHECK-NEXT: close 12 0
// CHECK-NEXT: close 13 0
// CHECK-EMPTY:
