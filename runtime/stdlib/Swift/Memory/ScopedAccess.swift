public func withUnsafeMutablePointer<T, Result>(
  to value: inout T, _ body: (UnsafeMutablePointer<T>) throws -> Result
) rethrows -> Result {
  try body(_address(of: &value))
}

public func withUnsafePointer<T, Result>(
  to value: inout T, _ body: (UnsafePointer<T>) throws -> Result
) rethrows -> Result {
  try body(_address(of: &value)._immutable)
}

public func withUnsafePointer<T, Result>(to value: T, _ body: (UnsafePointer<T>) throws -> Result) rethrows -> Result {
  var copy = value
  return try withUnsafePointer(to: &copy, body)
}

public func withUnsafeMutableBytes<T, Result>(
  of value: inout T, _ body: (UnsafeMutableRawBufferPointer) throws -> Result
) rethrows -> Result {
  try body(
    UnsafeMutableRawBufferPointer(start: UnsafeMutableRawPointer(_address(of: &value)), count: _size(of: T.self)))
}

public func withUnsafeBytes<T, Result>(
  of value: inout T, _ body: (UnsafeRawBufferPointer) throws -> Result
) rethrows -> Result {
  try body(UnsafeRawBufferPointer(start: UnsafeRawPointer(_address(of: &value)), count: _size(of: T.self)))
}

public func withUnsafeBytes<T, Result>(
  of value: T, _ body: (UnsafeRawBufferPointer) throws -> Result
) rethrows -> Result {
  var copy = value
  return try withUnsafeBytes(of: &copy, body)
}

public func withUnsafeTemporaryAllocation<T, R>(
  of type: T.Type, capacity: Int, _ body: (UnsafeMutableBufferPointer<T>) throws -> R
) rethrows -> R {
  let buffer = UnsafeMutableBufferPointer<T>.allocate(capacity: capacity)
  defer { buffer.deallocate() }
  return try body(buffer)
}

public func withUnsafeTemporaryAllocation<R>(
  byteCount: Int, alignment: Int, _ body: (UnsafeMutableRawBufferPointer) throws -> R
) rethrows -> R {
  let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: byteCount, alignment: alignment)
  defer { buffer.deallocate() }
  return try body(buffer)
}

/// Lends 72 bytes of stack, which hold the text of any number.
@inline(__always)
func _withScratchBytes(_ body: (UnsafeMutablePointer<UInt8>) -> String) -> String {
  var scratch: (Int, Int, Int, Int, Int, Int, Int, Int, Int) = (0, 0, 0, 0, 0, 0, 0, 0, 0)
  return body(_convert(_address(of: &scratch), to: UnsafeMutablePointer<UInt8>.self))
}

// The compiler calls these to pass an array or a string where a pointer is expected, and keeps the array alive.

func _arrayAddress<Element>(_ array: [Element]) -> UnsafePointer<Element> { array._elements._immutable }

func _mutableArrayAddress<Element>(_ array: inout [Element]) -> UnsafeMutablePointer<Element> {
  array._makeUnique()
  return array._elements
}

func _optionalArrayAddress<T>(_ array: [T]?) -> UnsafePointer<T>? { array.map { _arrayAddress($0) } }
func _optionalTerminatedBytes(_ text: String?) -> [UInt8]? { text.map(_terminatedBytes) }

func _terminatedBytes(_ text: String) -> [UInt8] {
  var bytes = [UInt8]()
  bytes.reserveCapacity(text._count + 1)
  bytes.append(contentsOf: text.utf8)
  bytes.append(0)
  return bytes
}

public enum MemoryLayout<T> {
  public static var size: Int { _size(of: T.self) }
  public static var stride: Int { _stride(of: T.self) }
  public static var alignment: Int { _alignment(of: T.self) }
  public static func size(ofValue value: T) -> Int { _size(of: T.self) }
  public static func stride(ofValue value: T) -> Int { _stride(of: T.self) }
  public static func alignment(ofValue value: T) -> Int { _alignment(of: T.self) }
}

public typealias CChar = Int8
public typealias CSignedChar = Int8
public typealias CUnsignedChar = UInt8
public typealias CShort = Int16
public typealias CUnsignedShort = UInt16
public typealias CInt = Int32
public typealias CUnsignedInt = UInt32
public typealias CLong = Int
public typealias CUnsignedLong = UInt
public typealias CLongLong = Int64
public typealias CUnsignedLongLong = UInt64
public typealias CFloat = Float
public typealias CDouble = Double
public typealias CLongDouble = Float80
public typealias CFloat16 = Float16
public typealias CWideChar = Unicode.Scalar
public typealias CChar16 = UInt16
public typealias CChar32 = Unicode.Scalar
public typealias CBool = Bool
