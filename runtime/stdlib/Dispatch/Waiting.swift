public enum DispatchTimeoutResult: Sendable { case success, timedOut }

public final class DispatchSemaphore: Sendable {
  let _monitor = _Monitor()
  var _value: Int
  var _waiters = 0

  public init(value: Int) { _value = value }
  public func wait() { _ = wait(timeout: .distantFuture) }

  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    _monitor.withLock {
      _waiters += 1
      let result = _monitor.wait(before: timeout) { _value > 0 }
      _waiters -= 1
      if result == .success { _value -= 1 }
      return result
    }
  }

  /// Not zero if that woke a thread.
  @discardableResult
  public func signal() -> Int {
    _monitor.withLock {
      _value += 1
      _monitor.signal()
      return _waiters >= _value ? 1 : 0
    }
  }
}

public final class DispatchGroup: Sendable {
  let _monitor = _Monitor()
  var _count = 0
  var _timesEmptied = 0
  var _notices = [() -> Void]()

  public init() {}
  public func enter() { _monitor.withLock { _count += 1 } }
  public func wait() { _ = wait(timeout: .distantFuture) }

  public func leave() {
    let due = _monitor.withLock { () -> [() -> Void] in
      precondition(_count > 0, "A DispatchGroup was left more often than it was entered")
      _count -= 1
      guard _count == 0 else { return [] }
      _timesEmptied += 1
      _monitor.broadcast()
      return exchange(&_notices, with: [])
    }
    for notice in due { notice() }
  }

  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    _monitor.withLock {
      let before = _timesEmptied
      return _monitor.wait(before: timeout) { _count == 0 || _timesEmptied != before }
    }
  }

  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping () -> Void
  ) {
    enter()
    _monitor.withLock { _notices.append { queue.async(flags: flags, execute: work) } }
    leave()
  }

  public func notify(queue: DispatchQueue, work: DispatchWorkItem) {
    notify(flags: work._flags, queue: queue, execute: work.perform)
  }
}

public final class DispatchWorkItem {
  let _flags: DispatchWorkItemFlags
  let _block: () -> Void
  let _firstRun = DispatchGroup()
  var _state = (isCancelled: false, hasRun: false)

  public init(qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], block: @escaping () -> Void) {
    (_flags, _block) = (flags, block)
    _firstRun.enter()
  }

  public var isCancelled: Bool { _firstRun._monitor.withLock { _state.isCancelled } }
  public func cancel() { _firstRun._monitor.withLock { _state.isCancelled = true } }
  public func wait() { _firstRun.wait() }
  public func wait(timeout: DispatchTime) -> DispatchTimeoutResult { _firstRun.wait(timeout: timeout) }
  public func notify(queue: DispatchQueue, execute item: DispatchWorkItem) {
    _firstRun.notify(queue: queue, work: item)
  }

  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping () -> Void
  ) { _firstRun.notify(flags: flags, queue: queue, execute: work) }

  public func perform() {
    if !isCancelled { _block() }
    if !_firstRun._monitor.withLock({ exchange(&_state.hasRun, with: true) }) { _firstRun.leave() }
  }
}
