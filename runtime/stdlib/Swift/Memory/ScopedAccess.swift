public func withUnsafeMutablePointer<T, Result, E>(
  to value: inout T, _ body: (UnsafeMutablePointer<T>) throws(E) -> Result
) throws(E) -> Result {
  try body(_address(of: &value))
}

public func withUnsafePointer<T, Result, E>(
  to value: inout T, _ body: (UnsafePointer<T>) throws(E) -> Result
) throws(E) -> Result {
  try body(_address(of: &value)._immutable)
}

public func withUnsafePointer<T, Result, E>(to value: T, _ body: (UnsafePointer<T>) throws(E) -> Result) throws(E) -> Result {
  var copy = value
  return try withUnsafePointer(to: &copy, body)
}

public func withUnsafeMutableBytes<T, Result, E>(
  of value: inout T, _ body: (UnsafeMutableRawBufferPointer) throws(E) -> Result
) throws(E) -> Result {
  try body(
    UnsafeMutableRawBufferPointer(start: UnsafeMutableRawPointer(_address(of: &value)), count: _size(of: T.self)))
}

public func withUnsafeBytes<T, Result, E>(
  of value: inout T, _ body: (UnsafeRawBufferPointer) throws(E) -> Result
) throws(E) -> Result {
  try body(UnsafeRawBufferPointer(start: UnsafeRawPointer(_address(of: &value)), count: _size(of: T.self)))
}

public func withUnsafeBytes<T, Result, E>(
  of value: T, _ body: (UnsafeRawBufferPointer) throws(E) -> Result
) throws(E) -> Result {
  var copy = value
  return try withUnsafeBytes(of: &copy, body)
}

/// Memory that is an object comes from the free lists, or from the stack where its size is known.
final class _TemporaryAllocation {}

public func withUnsafeTemporaryAllocation<T, R>(
  of type: T.Type, capacity: Int, _ body: (UnsafeMutableBufferPointer<T>) throws -> R
) rethrows -> R {
  _trap(if: capacity < 0, capacity, "Allocation capacity must be greater than or equal to zero: _")
  let memory = _allocate(_TemporaryAllocation.self, tail: T.self, count: capacity)
  defer { _keepAlive(memory) }
  return try body(UnsafeMutableBufferPointer<T>(_start: _tail(of: memory, as: T.self), count: capacity))
}

public func withUnsafeTemporaryAllocation<R>(
  byteCount: Int, alignment: Int, _ body: (UnsafeMutableRawBufferPointer) throws -> R
) rethrows -> R {
  _trap(if: byteCount < 0, byteCount, "Allocation byte count must be greater than or equal to zero: _")
  return try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: byteCount + alignment - 1) { bytes in
    let start = UnsafeMutableRawPointer(bytes._elements).alignedUp(toMultipleOf: alignment)
    return try body(UnsafeMutableRawBufferPointer(start: start, count: byteCount))
  }
}

public func swap<T>(_ a: inout T, _ b: inout T) { _address(of: &a)._swap(with: _address(of: &b)) }

public func exchange<T>(_ item: inout T, with newValue: consuming T) -> T {
  var value = newValue
  swap(&item, &value)
  return value
}
