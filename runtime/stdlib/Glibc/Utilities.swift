// stdlib.h, string.h, ctype.h and limits.h

public typealias size_t = Int
public typealias ssize_t = Int

public var EXIT_SUCCESS: Int32 { 0 }
public var EXIT_FAILURE: Int32 { 1 }
public var RAND_MAX: Int32 { Int32.max }
public var INT_MAX: Int32 { Int32.max }
public var INT_MIN: Int32 { Int32.min }
public var INT32_MAX: Int32 { Int32.max }
public var CHAR_BIT: Int32 { 8 }
public var PATH_MAX: Int32 { 4096 }
public var UINT_MAX: UInt32 { UInt32.max }
public var UINT32_MAX: UInt32 { UInt32.max }
public var LONG_MAX: Int { Int.max }
public var LONG_MIN: Int { Int.min }

@_extern(c, "exit")
public func exit(_ status: Int32) -> Never
@_extern(c, "_exit")
public func _exit(_ status: Int32) -> Never
@_extern(c, "abort")
public func abort() -> Never
@_extern(c, "atexit") @discardableResult
public func atexit(_ handler: @convention(c) () -> Void) -> Int32
@_extern(c, "malloc") @discardableResult
public func malloc(_ size: Int) -> UnsafeMutableRawPointer!
@_extern(c, "calloc") @discardableResult
public func calloc(_ count: Int, _ size: Int) -> UnsafeMutableRawPointer!
@_extern(c, "realloc") @discardableResult
public func realloc(_ memory: UnsafeMutableRawPointer?, _ size: Int) -> UnsafeMutableRawPointer!
@_extern(c, "free")
public func free(_ memory: UnsafeMutableRawPointer?)
@_extern(c, "getenv") @discardableResult
public func getenv(_ name: UnsafePointer<CChar>?) -> UnsafeMutablePointer<CChar>!
@_extern(c, "setenv") @discardableResult
public func setenv(_ name: UnsafePointer<CChar>?, _ value: UnsafePointer<CChar>?, _ overwrites: Int32) -> Int32
@_extern(c, "unsetenv") @discardableResult
public func unsetenv(_ name: UnsafePointer<CChar>?) -> Int32
@_extern(c, "atoi") @discardableResult
public func atoi(_ text: UnsafePointer<CChar>?) -> Int32
@_extern(c, "atol") @discardableResult
public func atol(_ text: UnsafePointer<CChar>?) -> Int
@_extern(c, "atof") @discardableResult
public func atof(_ text: UnsafePointer<CChar>?) -> Double
@_extern(c, "strtol") @discardableResult
public func strtol(
  _ text: UnsafePointer<CChar>?, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?, _ radix: Int32
) -> Int
@_extern(c, "strtoul") @discardableResult
public func strtoul(
  _ text: UnsafePointer<CChar>?, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?, _ radix: Int32
) -> UInt
@_extern(c, "strtod") @discardableResult
public func strtod(_ text: UnsafePointer<CChar>?, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> Double
@_extern(c, "strtof") @discardableResult
public func strtof(_ text: UnsafePointer<CChar>?, _ end: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> Float
@_extern(c, "labs") @discardableResult
public func labs(_ x: Int) -> Int
@_extern(c, "llabs") @discardableResult
public func llabs(_ x: Int64) -> Int64
@_extern(c, "rand") @discardableResult
public func rand() -> Int32
@_extern(c, "srand")
public func srand(_ seed: UInt32)
@_extern(c, "random") @discardableResult
public func random() -> Int
@_extern(c, "srandom")
public func srandom(_ seed: UInt32)
@_extern(c, "drand48") @discardableResult
public func drand48() -> Double
@_extern(c, "lrand48") @discardableResult
public func lrand48() -> Int
@_extern(c, "srand48")
public func srand48(_ seed: Int)
@_extern(c, "qsort")
public func qsort(
  _ base: UnsafeMutableRawPointer?, _ count: Int, _ size: Int,
  _ compare: @convention(c) (UnsafeRawPointer?, UnsafeRawPointer?) -> Int32)
@_extern(c, "bsearch") @discardableResult
public func bsearch(
  _ key: UnsafeRawPointer?, _ base: UnsafeRawPointer?, _ count: Int, _ size: Int,
  _ compare: @convention(c) (UnsafeRawPointer?, UnsafeRawPointer?) -> Int32
) -> UnsafeMutableRawPointer!
@_extern(c, "strlen") @discardableResult
public func strlen(_ text: UnsafePointer<CChar>?) -> Int
@_extern(c, "strcmp") @discardableResult
public func strcmp(_ a: UnsafePointer<CChar>?, _ b: UnsafePointer<CChar>?) -> Int32
@_extern(c, "strncmp") @discardableResult
public func strncmp(_ a: UnsafePointer<CChar>?, _ b: UnsafePointer<CChar>?, _ count: Int) -> Int32
@_extern(c, "strcasecmp") @discardableResult
public func strcasecmp(_ a: UnsafePointer<CChar>?, _ b: UnsafePointer<CChar>?) -> Int32
@_extern(c, "strcpy") @discardableResult
public func strcpy(
  _ target: UnsafeMutablePointer<CChar>?, _ source: UnsafePointer<CChar>?
) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strncpy") @discardableResult
public func strncpy(
  _ target: UnsafeMutablePointer<CChar>?, _ source: UnsafePointer<CChar>?, _ count: Int
) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strcat") @discardableResult
public func strcat(
  _ target: UnsafeMutablePointer<CChar>?, _ source: UnsafePointer<CChar>?
) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strdup") @discardableResult
public func strdup(_ text: UnsafePointer<CChar>?) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strchr") @discardableResult
public func strchr(_ text: UnsafePointer<CChar>?, _ byte: Int32) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strrchr") @discardableResult
public func strrchr(_ text: UnsafePointer<CChar>?, _ byte: Int32) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strstr") @discardableResult
public func strstr(_ text: UnsafePointer<CChar>?, _ part: UnsafePointer<CChar>?) -> UnsafeMutablePointer<CChar>!
@_extern(c, "strerror") @discardableResult
public func strerror(_ code: Int32) -> UnsafeMutablePointer<CChar>!
@_extern(c, "memcpy") @discardableResult
public func memcpy(
  _ target: UnsafeMutableRawPointer?, _ source: UnsafeRawPointer?, _ count: Int
) -> UnsafeMutableRawPointer!
@_extern(c, "memmove") @discardableResult
public func memmove(
  _ target: UnsafeMutableRawPointer?, _ source: UnsafeRawPointer?, _ count: Int
) -> UnsafeMutableRawPointer!
@_extern(c, "memset") @discardableResult
public func memset(_ target: UnsafeMutableRawPointer?, _ byte: Int32, _ count: Int) -> UnsafeMutableRawPointer!
@_extern(c, "memcmp") @discardableResult
public func memcmp(_ a: UnsafeRawPointer?, _ b: UnsafeRawPointer?, _ count: Int) -> Int32
@_extern(c, "memchr") @discardableResult
public func memchr(_ bytes: UnsafeRawPointer?, _ byte: Int32, _ count: Int) -> UnsafeMutableRawPointer!
@_extern(c, "isalpha") @discardableResult
public func isalpha(_ byte: Int32) -> Int32
@_extern(c, "isdigit") @discardableResult
public func isdigit(_ byte: Int32) -> Int32
@_extern(c, "isalnum") @discardableResult
public func isalnum(_ byte: Int32) -> Int32
@_extern(c, "isspace") @discardableResult
public func isspace(_ byte: Int32) -> Int32
@_extern(c, "isupper") @discardableResult
public func isupper(_ byte: Int32) -> Int32
@_extern(c, "islower") @discardableResult
public func islower(_ byte: Int32) -> Int32
@_extern(c, "ispunct") @discardableResult
public func ispunct(_ byte: Int32) -> Int32
@_extern(c, "isprint") @discardableResult
public func isprint(_ byte: Int32) -> Int32
@_extern(c, "isxdigit") @discardableResult
public func isxdigit(_ byte: Int32) -> Int32
@_extern(c, "toupper") @discardableResult
public func toupper(_ byte: Int32) -> Int32
@_extern(c, "tolower") @discardableResult
public func tolower(_ byte: Int32) -> Int32

public func arc4random() -> UInt32 { UInt32.random(in: 0...UInt32.max) }
public func arc4random_uniform(_ upperBound: UInt32) -> UInt32 {
  upperBound == 0 ? 0 : UInt32.random(in: 0..<upperBound)
}
