extension DispatchTime {
  init(_at date: Date) { self = .now() + date.timeIntervalSinceNow }
}

public protocol NSLocking {
  func lock()
  func unlock()
}

extension NSLocking {
  public func withLock<R>(_ body: () throws -> R) rethrows -> R {
    lock()
    defer { unlock() }
    return try body()
  }
}

/// What the locks have in common.
open class _Lock: NSObject, NSLocking {
  let _monitor: _Monitor
  open var name: String?

  init(isRecursive: Bool) { _monitor = _Monitor(isRecursive: isRecursive) }

  open func lock() { _monitor.lock() }
  open func unlock() { _monitor.unlock() }
  open func `try`() -> Bool { _monitor.lock(before: DispatchTime(uptimeNanoseconds: 0)) }
  open func lock(before limit: Date) -> Bool { _monitor.lock(before: DispatchTime(_at: limit)) }
}

open class NSLock: _Lock {
  public init() { super.init(isRecursive: false) }
}

open class NSRecursiveLock: _Lock {
  public init() { super.init(isRecursive: true) }
}

open class NSCondition: _Lock {
  public init() { super.init(isRecursive: false) }

  open func wait() { _monitor.wait() }
  open func wait(until limit: Date) -> Bool { _monitor.wait(before: DispatchTime(_at: limit)) }
  open func signal() { _monitor.signal() }
  open func broadcast() { _monitor.broadcast() }
}
