// A weak reference is nil as soon as deinit starts, and the last one frees the object's memory.
// RUN: swc run --stats %s 2>&1 | FileCheck %s --check-prefixes=CHECK,STATS
// RUN: swc run -Onone --sanitize=address %s | FileCheck %s

protocol Named: AnyObject { var name: String { get } }

final class Watcher {
  weak var object: Node?
  weak var named: (any Named)?
}

final class Node: Named {
  let name: String, watcher: Watcher
  weak var itself: Node?
  init(_ name: String, _ watcher: Watcher) {
    self.name = name
    self.watcher = watcher
    itself = self
    watcher.object = self
    watcher.named = self
  }
  deinit { print("deinit", watcher.object == nil, watcher.named == nil, itself == nil) }
}

func run() {
  let watcher = Watcher()
  var node: Node? = Node("first", watcher)
  // CHECK: first first
  print(watcher.object!.name, watcher.named!.name)
  // CHECK-NEXT: deinit true true true
  node = nil
  node = Node("second", Watcher())
  // CHECK-NEXT: true second
  print(watcher.object == nil, node!.name)
}
run()
// STATS: live objects: 0
