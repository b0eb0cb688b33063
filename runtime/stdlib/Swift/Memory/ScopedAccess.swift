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

public func swap<T>(_ a: inout T, _ b: inout T) { _address(of: &a)._swap(with: _address(of: &b)) }

public func exchange<T>(_ item: inout T, with newValue: consuming T) -> T {
  var value = newValue
  swap(&item, &value)
  return value
}
