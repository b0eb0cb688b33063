@_extern(c, "swc_new_mutex") func _newMutex(_ isRecursive: Bool) -> UnsafeMutablePointer<pthread_mutex_t>
@_extern(c, "pthread_mutex_timedlock")
func _lock(_ mutex: UnsafeMutablePointer<pthread_mutex_t>, before limit: UnsafePointer<timespec>) -> Int32
@_extern(c, "pthread_cond_timedwait")
func _wait(
  _ condition: UnsafeMutablePointer<pthread_cond_t>, _ mutex: UnsafeMutablePointer<pthread_mutex_t>,
  until limit: UnsafePointer<timespec>
) -> Int32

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
  let _mutex: UnsafeMutablePointer<pthread_mutex_t>
  open var name: String?

  init(isRecursive: Bool) { _mutex = _newMutex(isRecursive) }
  deinit { free(_mutex) }

  open func lock() { pthread_mutex_lock(_mutex) }
  open func unlock() { pthread_mutex_unlock(_mutex) }
  open func `try`() -> Bool { pthread_mutex_trylock(_mutex) == 0 }
  open func lock(before limit: Date) -> Bool {
    _lock(_mutex, before: [timespec(_seconds: limit.timeIntervalSince1970)]) == 0
  }
}

open class NSLock: _Lock {
  public init() { super.init(isRecursive: false) }
}

open class NSRecursiveLock: _Lock {
  public init() { super.init(isRecursive: true) }
}

open class NSCondition: _Lock {
  let _condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

  public init() {
    pthread_cond_init(_condition, nil)
    super.init(isRecursive: false)
  }

  deinit { _condition.deallocate() }

  open func wait() { pthread_cond_wait(_condition, _mutex) }
  open func signal() { pthread_cond_signal(_condition) }
  open func broadcast() { pthread_cond_broadcast(_condition) }

  open func wait(until limit: Date) -> Bool {
    _wait(_condition, _mutex, until: [timespec(_seconds: limit.timeIntervalSince1970)]) == 0
  }
}
