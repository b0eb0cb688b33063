// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A thread keeps what it has read from a property that the main thread then replaces.
import Foundation

final class Settings {
  let values: [Int]
  init(_ value: Int) { values = Array(repeating: value, count: 4) }
}
final class Shared: @unchecked Sendable { var settings = Settings(1) }

let shared = Shared()
let read = DispatchSemaphore(value: 0), replaced = DispatchSemaphore(value: 0), done = DispatchSemaphore(value: 0)
DispatchQueue.global().async {
  let mine = shared.settings
  read.signal()
  replaced.wait()
  print(mine.values)
  done.signal()
}
read.wait()
for value in 2...5 { shared.settings = Settings(value) }
replaced.signal()
done.wait()

// CHECK: [1, 1, 1, 1]
