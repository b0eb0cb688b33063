// stdio.h

public struct _IO_FILE {}
public typealias FILE = _IO_FILE

@_extern(c, "swc_standard_stream") func _standardStream(_ descriptor: Int32) -> UnsafeMutablePointer<FILE>

public var stdin: UnsafeMutablePointer<FILE>! { _standardStream(0) }
public var stdout: UnsafeMutablePointer<FILE>! { _standardStream(1) }
public var stderr: UnsafeMutablePointer<FILE>! { _standardStream(2) }

public var EOF: Int32 { -1 }
public var SEEK_SET: Int32 { 0 }
public var SEEK_CUR: Int32 { 1 }
public var SEEK_END: Int32 { 2 }
public var BUFSIZ: Int32 { 8192 }
public var _IOFBF: Int32 { 0 }
public var _IOLBF: Int32 { 1 }
public var _IONBF: Int32 { 2 }

@_extern(c, "fopen") @discardableResult
public func fopen(_ path: UnsafePointer<CChar>?, _ mode: UnsafePointer<CChar>?) -> UnsafeMutablePointer<FILE>!
@_extern(c, "fdopen") @discardableResult
public func fdopen(_ descriptor: Int32, _ mode: UnsafePointer<CChar>?) -> UnsafeMutablePointer<FILE>!
@_extern(c, "freopen") @discardableResult
public func freopen(
  _ path: UnsafePointer<CChar>?, _ mode: UnsafePointer<CChar>?, _ stream: UnsafeMutablePointer<FILE>?
) -> UnsafeMutablePointer<FILE>!
@_extern(c, "tmpfile") @discardableResult
public func tmpfile() -> UnsafeMutablePointer<FILE>!
@_extern(c, "fclose") @discardableResult
public func fclose(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "fflush") @discardableResult
public func fflush(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "fputs") @discardableResult
public func fputs(_ text: UnsafePointer<CChar>?, _ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "puts") @discardableResult
public func puts(_ text: UnsafePointer<CChar>?) -> Int32
@_extern(c, "fputc") @discardableResult
public func fputc(_ byte: Int32, _ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "putc") @discardableResult
public func putc(_ byte: Int32, _ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "putchar") @discardableResult
public func putchar(_ byte: Int32) -> Int32
@_extern(c, "putchar_unlocked") @discardableResult
public func putchar_unlocked(_ byte: Int32) -> Int32
@_extern(c, "fgetc") @discardableResult
public func fgetc(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "getc") @discardableResult
public func getc(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "getchar") @discardableResult
public func getchar() -> Int32
@_extern(c, "getchar_unlocked") @discardableResult
public func getchar_unlocked() -> Int32
@_extern(c, "ungetc") @discardableResult
public func ungetc(_ byte: Int32, _ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "fgets") @discardableResult
public func fgets(
  _ buffer: UnsafeMutablePointer<CChar>?, _ size: Int32, _ stream: UnsafeMutablePointer<FILE>?
) -> UnsafeMutablePointer<CChar>!
@_extern(c, "getline") @discardableResult
public func getline(
  _ line: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?, _ size: UnsafeMutablePointer<Int>?,
  _ stream: UnsafeMutablePointer<FILE>?
) -> Int
@_extern(c, "fread") @discardableResult
public func fread(
  _ buffer: UnsafeMutableRawPointer?, _ size: Int, _ count: Int, _ stream: UnsafeMutablePointer<FILE>?
) -> Int
@_extern(c, "fwrite") @discardableResult
public func fwrite(_ buffer: UnsafeRawPointer?, _ size: Int, _ count: Int, _ stream: UnsafeMutablePointer<FILE>?) -> Int
@_extern(c, "fseek") @discardableResult
public func fseek(_ stream: UnsafeMutablePointer<FILE>?, _ offset: Int, _ origin: Int32) -> Int32
@_extern(c, "ftell") @discardableResult
public func ftell(_ stream: UnsafeMutablePointer<FILE>?) -> Int
@_extern(c, "rewind")
public func rewind(_ stream: UnsafeMutablePointer<FILE>?)
@_extern(c, "feof") @discardableResult
public func feof(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "ferror") @discardableResult
public func ferror(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "clearerr")
public func clearerr(_ stream: UnsafeMutablePointer<FILE>?)
@_extern(c, "fileno") @discardableResult
public func fileno(_ stream: UnsafeMutablePointer<FILE>?) -> Int32
@_extern(c, "setbuf")
public func setbuf(_ stream: UnsafeMutablePointer<FILE>?, _ buffer: UnsafeMutablePointer<CChar>?)
@_extern(c, "setvbuf") @discardableResult
public func setvbuf(
  _ stream: UnsafeMutablePointer<FILE>?, _ buffer: UnsafeMutablePointer<CChar>?, _ mode: Int32, _ size: Int
) -> Int32
@_extern(c, "setlinebuf")
public func setlinebuf(_ stream: UnsafeMutablePointer<FILE>?)
@_extern(c, "perror")
public func perror(_ prefix: UnsafePointer<CChar>?)
@_extern(c, "remove") @discardableResult
public func remove(_ path: UnsafePointer<CChar>?) -> Int32
@_extern(c, "rename") @discardableResult
public func rename(_ old: UnsafePointer<CChar>?, _ new: UnsafePointer<CChar>?) -> Int32
