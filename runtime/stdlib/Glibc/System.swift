// unistd.h, fcntl.h, errno.h and time.h

public typealias mode_t = UInt32
public typealias off_t = Int
public typealias pid_t = Int32
public typealias time_t = Int
public typealias clock_t = Int
public typealias useconds_t = UInt32

public struct timespec {
  public var tv_sec: Int
  public var tv_nsec: Int

  public init() { self.init(tv_sec: 0, tv_nsec: 0) }

  public init(tv_sec: Int, tv_nsec: Int) {
    self.tv_sec = tv_sec
    self.tv_nsec = tv_nsec
  }
}

public struct timeval {
  public var tv_sec: Int
  public var tv_usec: Int

  public init() { self.init(tv_sec: 0, tv_usec: 0) }

  public init(tv_sec: Int, tv_usec: Int) {
    self.tv_sec = tv_sec
    self.tv_usec = tv_usec
  }
}

@_extern(c, "__errno_location") func _errnoAddress() -> UnsafeMutablePointer<Int32>

public var errno: Int32 {
  get { _errnoAddress().pointee }
  set { _errnoAddress().pointee = newValue }
}

@_extern(c, "open") @discardableResult
public func open(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: mode_t = 0) -> Int32

public var STDIN_FILENO: Int32 { 0 }
public var STDOUT_FILENO: Int32 { 1 }
public var STDERR_FILENO: Int32 { 2 }
public var O_RDONLY: Int32 { 0 }
public var O_WRONLY: Int32 { 1 }
public var O_RDWR: Int32 { 2 }
public var O_CREAT: Int32 { 0o100 }
public var O_EXCL: Int32 { 0o200 }
public var O_TRUNC: Int32 { 0o1000 }
public var O_APPEND: Int32 { 0o2000 }
public var F_OK: Int32 { 0 }
public var X_OK: Int32 { 1 }
public var W_OK: Int32 { 2 }
public var R_OK: Int32 { 4 }
public var EPERM: Int32 { 1 }
public var ENOENT: Int32 { 2 }
public var EINTR: Int32 { 4 }
public var EIO: Int32 { 5 }
public var EBADF: Int32 { 9 }
public var EAGAIN: Int32 { 11 }
public var ENOMEM: Int32 { 12 }
public var EACCES: Int32 { 13 }
public var EEXIST: Int32 { 17 }
public var ENOTDIR: Int32 { 20 }
public var EISDIR: Int32 { 21 }
public var EINVAL: Int32 { 22 }
public var EPIPE: Int32 { 32 }
public var EDOM: Int32 { 33 }
public var ERANGE: Int32 { 34 }
public var CLOCK_REALTIME: Int32 { 0 }
public var CLOCK_MONOTONIC: Int32 { 1 }
public var CLOCK_PROCESS_CPUTIME_ID: Int32 { 2 }
public var S_IRUSR: mode_t { 0o400 }
public var S_IWUSR: mode_t { 0o200 }
public var S_IXUSR: mode_t { 0o100 }
public var S_IRGRP: mode_t { 0o40 }
public var S_IROTH: mode_t { 0o4 }
public var CLOCKS_PER_SEC: Int { 1_000_000 }

@_extern(c, "read") @discardableResult
public func read(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int
@_extern(c, "write") @discardableResult
public func write(_ descriptor: Int32, _ buffer: UnsafeRawPointer?, _ count: Int) -> Int
@_extern(c, "close") @discardableResult
public func close(_ descriptor: Int32) -> Int32
@_extern(c, "lseek") @discardableResult
public func lseek(_ descriptor: Int32, _ offset: Int, _ origin: Int32) -> Int
@_extern(c, "access") @discardableResult
public func access(_ path: UnsafePointer<CChar>?, _ mode: Int32) -> Int32
@_extern(c, "unlink") @discardableResult
public func unlink(_ path: UnsafePointer<CChar>?) -> Int32
@_extern(c, "mkdir") @discardableResult
public func mkdir(_ path: UnsafePointer<CChar>?, _ mode: UInt32) -> Int32
@_extern(c, "rmdir") @discardableResult
public func rmdir(_ path: UnsafePointer<CChar>?) -> Int32
@_extern(c, "chdir") @discardableResult
public func chdir(_ path: UnsafePointer<CChar>?) -> Int32
@_extern(c, "getcwd") @discardableResult
public func getcwd(_ buffer: UnsafeMutablePointer<CChar>?, _ size: Int) -> UnsafeMutablePointer<CChar>!
@_extern(c, "isatty") @discardableResult
public func isatty(_ descriptor: Int32) -> Int32
@_extern(c, "getpid") @discardableResult
public func getpid() -> Int32
@_extern(c, "sleep") @discardableResult
public func sleep(_ seconds: UInt32) -> UInt32
@_extern(c, "usleep") @discardableResult
public func usleep(_ microseconds: UInt32) -> Int32
@_extern(c, "time") @discardableResult
public func time(_ result: UnsafeMutablePointer<Int>?) -> Int
@_extern(c, "clock") @discardableResult
public func clock() -> Int
@_extern(c, "difftime") @discardableResult
public func difftime(_ end: Int, _ start: Int) -> Double
@_extern(c, "clock_gettime") @discardableResult
public func clock_gettime(_ clock: Int32, _ result: UnsafeMutablePointer<timespec>?) -> Int32
@_extern(c, "nanosleep") @discardableResult
public func nanosleep(_ duration: UnsafePointer<timespec>?, _ remaining: UnsafeMutablePointer<timespec>?) -> Int32
@_extern(c, "gettimeofday") @discardableResult
public func gettimeofday(_ result: UnsafeMutablePointer<timeval>?, _ zone: UnsafeMutableRawPointer?) -> Int32
