// A program that starts threads gets atomic counts, and initializes each global once.
// RUN: swc run %s | FileCheck %s
// RUN: swc run -Onone --sanitize=address %s | FileCheck %s
import Glibc

final class Shared {
  static var made = 0
  static let one = Shared()
  let name = String(repeating: "x", count: 40)
  init() { Shared.made += 1 }
}

final class Board {
  let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  var latest = [Shared]()
  var total = 0
  init() { pthread_mutex_init(lock, nil) }
}

final class Watcher { weak var target: Shared? }

func work(on board: Board) {
  let watcher = Watcher()
  for _ in 0..<20_000 {
    let pair = [Shared.one, Shared.one]
    watcher.target = pair[1]
    let length = watcher.target!.name.count
    pthread_mutex_lock(board.lock)
    board.latest = pair
    board.total += length
    pthread_mutex_unlock(board.lock)
  }
}

let board = Board()
let threads = (0..<4).map { _ in
  var thread = pthread_t()
  pthread_create(&thread, nil, { argument in
    work(on: Unmanaged<Board>.fromOpaque(argument!).takeUnretainedValue())
    return nil
  }, Unmanaged.passUnretained(board).toOpaque())
  return thread
}
for thread in threads { pthread_join(thread, nil) }
// CHECK: 3200000 1 2
print(board.total, Shared.made, board.latest.count)
