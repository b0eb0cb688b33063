// pthread.h

public typealias pthread_t = UInt

public struct pthread_mutex_t {
  var _words = (0, 0, 0, 0, 0)

  public init() {}
}

public struct pthread_cond_t {
  var _words = (0, 0, 0, 0, 0, 0)

  public init() {}
}

@_extern(c, "swc_create_thread") @discardableResult
public func pthread_create(
  _ thread: UnsafeMutablePointer<pthread_t>, _ attributes: UnsafeRawPointer?,
  _ start: @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?, _ argument: UnsafeMutableRawPointer?
) -> Int32
@_extern(c, "pthread_self") public func pthread_self() -> pthread_t
@_extern(c, "pthread_join") @discardableResult
public func pthread_join(_ thread: pthread_t, _ result: UnsafeMutablePointer<UnsafeMutableRawPointer?>?) -> Int32
@_extern(c, "pthread_detach") @discardableResult
public func pthread_detach(_ thread: pthread_t) -> Int32
@_extern(c, "pthread_mutex_init") @discardableResult
public func pthread_mutex_init(_ mutex: UnsafeMutablePointer<pthread_mutex_t>, _ attributes: UnsafeRawPointer?) -> Int32
@_extern(c, "pthread_mutex_destroy") @discardableResult
public func pthread_mutex_destroy(_ mutex: UnsafeMutablePointer<pthread_mutex_t>) -> Int32
@_extern(c, "pthread_mutex_lock") @discardableResult
public func pthread_mutex_lock(_ mutex: UnsafeMutablePointer<pthread_mutex_t>) -> Int32
@_extern(c, "pthread_mutex_trylock") @discardableResult
public func pthread_mutex_trylock(_ mutex: UnsafeMutablePointer<pthread_mutex_t>) -> Int32
@_extern(c, "pthread_mutex_unlock") @discardableResult
public func pthread_mutex_unlock(_ mutex: UnsafeMutablePointer<pthread_mutex_t>) -> Int32
@_extern(c, "pthread_cond_init") @discardableResult
public func pthread_cond_init(
  _ condition: UnsafeMutablePointer<pthread_cond_t>, _ attributes: UnsafeRawPointer?
) -> Int32
@_extern(c, "pthread_cond_wait") @discardableResult
public func pthread_cond_wait(
  _ condition: UnsafeMutablePointer<pthread_cond_t>, _ mutex: UnsafeMutablePointer<pthread_mutex_t>
) -> Int32
@_extern(c, "pthread_cond_destroy") @discardableResult
public func pthread_cond_destroy(_ condition: UnsafeMutablePointer<pthread_cond_t>) -> Int32
@_extern(c, "pthread_cond_signal") @discardableResult
public func pthread_cond_signal(_ condition: UnsafeMutablePointer<pthread_cond_t>) -> Int32
@_extern(c, "pthread_cond_broadcast") @discardableResult
public func pthread_cond_broadcast(_ condition: UnsafeMutablePointer<pthread_cond_t>) -> Int32
