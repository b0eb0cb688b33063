@_extern(c, "get_nprocs") public func _processorCount() -> Int32
@_extern(c, "swc_start_thread")
func _startThread(
  _ body: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?, _ argument: UnsafeMutableRawPointer,
  _ stackSize: Int
) -> Int32

final class _Job {
  let run: () -> Void

  init(_ run: @escaping () -> Void) { self.run = run }
}

/// A program that reaches this function counts its references atomically.
public func _detachThread(stackSize: Int = 0, _ body: @escaping () -> Void) {
  let status = _startThread(
    { job in
      Unmanaged<_Job>.fromOpaque(job!).takeRetainedValue().run()
      return nil
    }, Unmanaged.passRetained(_Job(body)).toOpaque(), stackSize)
  precondition(status == 0, "The system cannot start another thread")
}

/// First in, first out. Unlike a slice, it lets go of what it has given out.
struct _Line<Element> {
  var front = [Element]()
  var back = [Element]()

  var count: Int { front.count + back.count }
  var first: Element? { front.last ?? back.first }
  mutating func append(_ element: Element) { back.append(element) }

  mutating func popFirst() -> Element? {
    if front.isEmpty {
      swap(&front, &back)
      front.reverse()
    }
    return front.popLast()
  }
}

/// Jobs, and the threads that run them.
final class _Workers {
  static let shared = _Workers()

  /// Its one thread is whichever calls `dispatchMain`.
  static let main = _Workers()

  let monitor = _Monitor()
  var jobs = _Line<() -> Void>()
  var count = 0
  var idleCount = 0

  /// Whether every thread already has work.
  @discardableResult
  func add(_ job: @escaping () -> Void) -> Bool {
    monitor.withLock {
      jobs.append(job)
      monitor.signal()
      guard jobs.count > idleCount, count < 256 else { return false }
      count += 1
      return true
    }
  }

  /// A job may block until a later one has run, so none waits while another thread can be had.
  func addHiring(_ job: @escaping () -> Void) {
    if add(job) { _detachThread { while self.runNext(before: .distantFuture) {} } }
  }

  func runNext(before limit: DispatchTime) -> Bool {
    let job = monitor.withLock { () -> (() -> Void)? in
      idleCount += 1
      _ = monitor.wait(before: limit) { jobs.count > 0 }
      idleCount -= 1
      return jobs.popFirst()
    }
    job?()
    return job != nil
  }
}

/// Runs one job of the main queue, if one comes in time.
public func _runMainQueue(before limit: DispatchTime) -> Bool { _Workers.main.runNext(before: limit) }

public func dispatchMain() -> Never {
  while true { _ = _runMainQueue(before: .distantFuture) }
}

/// One thread that does short things at their times.
final class _Alarms {
  static let shared: _Alarms = {
    let alarms = _Alarms()
    _detachThread { while true { alarms.next()() } }
    return alarms
  }()

  let monitor = _Monitor()

  /// The earliest is last.
  var pending = [(time: DispatchTime, action: () -> Void)]()

  func add(at time: DispatchTime, _ action: @escaping () -> Void) {
    monitor.withLock {
      pending.insert((time, action), at: pending.firstIndex { $0.time <= time } ?? pending.count)
      monitor.signal()
    }
  }

  func next() -> () -> Void {
    monitor.withLock {
      while true {
        let time = pending.last?.time ?? .distantFuture
        if time <= .now() { return pending.removeLast().action }
        monitor.wait(before: time)
      }
    }
  }
}
