@_extern(c, "swc_new_mutex") func _newMutex(_ isRecursive: Bool) -> OpaquePointer
@_extern(c, "swc_new_condition") func _newCondition() -> OpaquePointer
@_extern(c, "pthread_mutex_lock") @discardableResult func _lock(_ mutex: OpaquePointer) -> Int32
@_extern(c, "pthread_mutex_unlock") @discardableResult func _unlock(_ mutex: OpaquePointer) -> Int32
@_extern(c, "pthread_cond_signal") @discardableResult func _signal(_ condition: OpaquePointer) -> Int32
@_extern(c, "pthread_cond_broadcast") @discardableResult func _broadcast(_ condition: OpaquePointer) -> Int32
@_extern(c, "swc_lock_before") func _lock(_ mutex: OpaquePointer, before nanoseconds: UInt64) -> Bool
@_extern(c, "swc_wait_before") func _wait(
  _ condition: OpaquePointer, _ mutex: OpaquePointer, before nanoseconds: UInt64
) -> Bool

/// A lock and a condition to wait for under it. Foundation's locks are made of it too.
public final class _Monitor {
  let mutex: OpaquePointer
  let condition = _newCondition()

  public init(isRecursive: Bool = false) { mutex = _newMutex(isRecursive) }

  deinit {
    free(UnsafeMutableRawPointer(mutex))
    free(UnsafeMutableRawPointer(condition))
  }

  public func lock() { withExtendedLifetime(self) { _ = _lock(mutex) } }
  public func unlock() { withExtendedLifetime(self) { _ = _unlock(mutex) } }
  public func signal() { withExtendedLifetime(self) { _ = _signal(condition) } }
  public func broadcast() { withExtendedLifetime(self) { _ = _broadcast(condition) } }
  public func lock(before limit: DispatchTime) -> Bool {
    withExtendedLifetime(self) { _lock(mutex, before: limit.rawValue) }
  }

  /// False if the time came first.
  @discardableResult
  public func wait(before limit: DispatchTime = .distantFuture) -> Bool {
    withExtendedLifetime(self) { _wait(condition, mutex, before: limit.rawValue) }
  }

  func wait(before limit: DispatchTime, until isMet: () -> Bool) -> DispatchTimeoutResult {
    while !isMet() {
      if !wait(before: limit) { return isMet() ? .success : .timedOut }
    }
    return .success
  }

  public func withLock<R>(_ body: () throws -> R) rethrows -> R {
    lock()
    defer { unlock() }
    return try body()
  }
}
