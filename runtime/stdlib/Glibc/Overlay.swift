// What the system's headers have only as macros or as variadic functions, and what Swift gives another type.

@_extern(c, "fcntl") @discardableResult public func fcntl(_ descriptor: Int32, _ command: Int32) -> Int32
@_extern(c, "fcntl") @discardableResult public func fcntl(_ descriptor: Int32, _ command: Int32, _ value: Int32) -> Int32
@_extern(c, "fcntl") @discardableResult
public func fcntl(_ descriptor: Int32, _ command: Int32, _ pointer: UnsafeMutableRawPointer) -> Int32
@_extern(c, "ioctl") @discardableResult public func ioctl(_ descriptor: Int32, _ request: UInt) -> Int32
@_extern(c, "ioctl") @discardableResult public func ioctl(_ descriptor: Int32, _ request: UInt, _ value: Int32) -> Int32
@_extern(c, "ioctl") @discardableResult
public func ioctl(_ descriptor: Int32, _ request: UInt, _ pointer: UnsafeMutableRawPointer) -> Int32
@_extern(c, "openat") @discardableResult
public func openat(_ folder: Int32, _ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: mode_t = 0) -> Int32

public typealias sig_t = @convention(c) (Int32) -> Void

public var SIG_DFL: sig_t? { nil }
public var SIG_IGN: sig_t { unsafeBitCast(1, to: sig_t.self) }
public var SIG_ERR: sig_t { unsafeBitCast(-1, to: sig_t.self) }
public var MAP_FAILED: UnsafeMutableRawPointer! { UnsafeMutableRawPointer(bitPattern: -1) }

@_extern(c, "swc_environment") func _environmentList() -> UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
public var environ: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?> { _environmentList() }

public var S_IFMT: mode_t { 0o170000 }
public var S_IFIFO: mode_t { 0o010000 }
public var S_IFCHR: mode_t { 0o020000 }
public var S_IFDIR: mode_t { 0o040000 }
public var S_IFBLK: mode_t { 0o060000 }
public var S_IFREG: mode_t { 0o100000 }
public var S_IFLNK: mode_t { 0o120000 }
public var S_IFSOCK: mode_t { 0o140000 }
public var S_ISUID: mode_t { 0o4000 }
public var S_ISGID: mode_t { 0o2000 }
public var S_ISVTX: mode_t { 0o1000 }
public var S_IRWXU: mode_t { 0o700 }
public var S_IRWXG: mode_t { 0o70 }
public var S_IWGRP: mode_t { 0o20 }
public var S_IXGRP: mode_t { 0o10 }
public var S_IRWXO: mode_t { 0o7 }
public var S_IWOTH: mode_t { 0o2 }
public var S_IXOTH: mode_t { 0o1 }
