/// What Array, ArraySlice and ContiguousArray share.
public protocol _ContiguousCollection: RandomAccessCollection, MutableCollection, RangeReplaceableCollection,
  ExpressibleByArrayLiteral, CustomStringConvertible, CustomDebugStringConvertible
where Index == Int, Indices == Range<Int> {
  /// The address of the first element.
  var _elements: UnsafeMutablePointer<Element> { get }
  mutating func _makeUnique()
}

extension _ContiguousCollection {
  public var description: String { _describeElements(self) }

  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element] { try _filter(isIncluded) }

  public func withUnsafeBufferPointer<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R {
    defer { _keepAlive(self) }
    return try body(UnsafeBufferPointer<Element>(_start: _elements, count: count))
  }

  public mutating func withUnsafeMutableBufferPointer<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R {
    _makeUnique()
    var buffer = UnsafeMutableBufferPointer<Element>(_start: _elements, count: count)
    defer {
      _trap(
        if: _or(buffer._elements != _elements, buffer.count != count),
        "Array withUnsafeMutableBufferPointer: replacing the buffer is not allowed")
      _keepAlive(self)
    }
    return try body(&buffer)
  }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    try withUnsafeBufferPointer { buffer in try body(UnsafeRawBufferPointer(buffer)) }
  }

  public mutating func withUnsafeMutableBytes<R>(_ body: (UnsafeMutableRawBufferPointer) throws -> R) rethrows -> R {
    try withUnsafeMutableBufferPointer { buffer in try body(UnsafeMutableRawBufferPointer(buffer)) }
  }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R? {
    .some(try withUnsafeBufferPointer(body))
  }

  public mutating func withContiguousMutableStorageIfAvailable<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R? {
    .some(try withUnsafeMutableBufferPointer(body))
  }
}

extension _ContiguousCollection where Element: Equatable {
  public static func == (lhs: Self, rhs: Self) -> Bool {
    let count = lhs.count
    if count != rhs.count { return false }
    defer { _keepAlive((lhs, rhs)) }
    let left = lhs._elements
    let right = rhs._elements
    if left == right { return true }
    for i in 0..<count {
      if left[i] != right[i] { return false }
    }
    return true
  }
}

extension _ContiguousCollection where Element: Hashable {
  public func hash(into hasher: inout Hasher) { _hashElements(into: &hasher) }
}
