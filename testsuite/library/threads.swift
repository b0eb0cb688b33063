// Threads, locks and Dispatch.
// RUN: swc run --verify %s | diff - %S/Inputs/threads.out

import Foundation

let condition = NSCondition(), recursive = NSRecursiveLock()
var finished = 0, total = 0
func finish() {
  condition.withLock {
    finished += 1
    condition.signal()
  }
}
for _ in 0..<3 {
  Thread.detachNewThread {
    for _ in 0..<1000 { recursive.withLock { recursive.withLock { total += Thread.isMainThread ? 0 : 1 } } }
    finish()
  }
}
_ = try Process.run(URL(fileURLWithPath: "/bin/true"), arguments: []) { _ in finish() }
condition.withLock { while finished < 4 { condition.wait() } }
let lock = NSLock()
print(total, Thread.current.isMainThread, lock.try(), lock.try(), lock.lock(before: Date() + 0.01))
lock.unlock()

let serial = DispatchQueue(label: "serial"), group = DispatchGroup()
var order = [Int]()
for i in 0..<500 { serial.async(group: group) { order.append(i) } }
print(serial.sync { order == Array(0..<500) }, group.wait(timeout: .now() + 60) == .success, serial.label)
let shared = DispatchQueue(label: "shared", attributes: .concurrent), gate = DispatchSemaphore(value: 0)
var table = [Int: Int]()
DispatchQueue.concurrentPerform(iterations: 300) { i in
  shared.async(flags: .barrier) { table[i % 7, default: 0] += i }
  _ = shared.sync { table[0] }
}
print(shared.sync(flags: .barrier) { table.values.reduce(0, +) })
for _ in 0..<5 { shared.async(group: group) { gate.wait() } }
print(group.wait(timeout: .now() + .milliseconds(5)) == .timedOut)
DispatchQueue.global().async { for _ in 0..<5 { gate.signal() } }
group.wait()
print(
  gate.wait(timeout: .now()) == .timedOut, DispatchTimeInterval.seconds(1) == .milliseconds(1000),
  DispatchTime.distantFuture + 1 == .distantFuture)
struct Refusal: Error {}
print((try? serial.sync { throw Refusal() }) == nil, serial.sync { 1 })
let cancelled = DispatchWorkItem { print("never") }, item = DispatchWorkItem { print("item") }
serial.suspend()
serial.async(execute: cancelled)
serial.async(execute: item)
cancelled.cancel()
print("first")
serial.resume()
item.wait()
DispatchQueue.main.async { print("from the run loop") }
RunLoop.main.run(until: Date() + 0.05)
let start = DispatchTime.now()
group.enter()
serial.asyncAfter(deadline: start + 0.02) {
  print("later", DispatchTime.now() >= start + 0.02)
  group.leave()
}
serial.asyncAfter(deadline: start - 1) { print("sooner") }
group.notify(queue: .main) {
  print("done")
  exit(0)
}
dispatchMain()
