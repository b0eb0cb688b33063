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

  public func withUnsafeBufferPointer<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R {
    defer { _keepAlive(self) }
    return try body(UnsafeBufferPointer<Element>(_start: _elements, count: count))
  }

  public mutating func withUnsafeMutableBufferPointer<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R {
    _makeUnique()
    var buffer = UnsafeMutableBufferPointer<Element>(_start: _elements, count: count)
    defer { _keepAlive(self) }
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
  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { element.hash(into: &hasher) }
  }
}

public struct ArraySlice<Element>: _ContiguousCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = ArraySlice<Element>
  public typealias Iterator = IndexingIterator<ArraySlice<Element>>
  public typealias ArrayLiteralElement = Element

  var _array: [Element]

  /// The index of the array's first element, which is not zero once a slice has copied only its own part.
  var _shift: Int
  var _start: Int
  var _end: Int

  public var _elements: UnsafeMutablePointer<Element> { _array._elements + (_start &- _shift) }
  public var startIndex: Int { _start }
  public var endIndex: Int { _end }
  public var count: Int { _end &- _start }
  public var capacity: Int { _end &- _shift == _array.count ? _array.capacity &- (_start &- _shift) : count }
  public var debugDescription: String { "ArraySlice(" + description + ")" }

  public subscript(index: Int) -> Element {
    _read {
      _check(index)
      yield _array._elements[index &- _shift]
      _keepAlive(_array)
    }
    _modify {
      _makeUnique()
      _check(index)
      yield &_array._elements[index &- _shift]
    }
  }

  public subscript(bounds: Range<Int>) -> ArraySlice<Element> {
    get {
      _checkSubrange(bounds)
      return ArraySlice<Element>(_array: _array, _shift: _shift, _start: bounds.lowerBound, _end: bounds.upperBound)
    }
    set { replaceSubrange(bounds, with: newValue) }
  }

  func _checkSubrange(_ bounds: Range<Int>) {
    let (low, high) = (bounds.lowerBound, bounds.upperBound)
    _trap(if: low < _start, low, _start, _end, "ArraySlice index is out of range (before startIndex): _ is not in _..._")
    _trap(if: high > _end, high, _start, _end, "ArraySlice index is out of range: _ is not in _..._")
  }

  @inline(__always)
  public func _next(at position: inout Int) -> Element? {
    let index = position
    guard index < _end else { return nil }
    position = index &+ 1
    let element = _array._elements[index &- _shift]
    _keepAlive(_array)
    return .some(element)
  }

  public mutating func _makeUnique() {
    if _unlikely(_not(_isUnique(&_array._storage))) { _copyOwnElements() }
  }

  mutating func _copyOwnElements() {
    _array = _copyToArray()
    _shift = _start
  }

  public mutating func reserveCapacity(_ minimumCapacity: Int) {
    if capacity >= minimumCapacity { return }
    _copyOwnElements()
    _array.reserveCapacity(minimumCapacity)
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    _checkSubrange(subrange)
    // Elements dropped from the front are let go once they outnumber the rest, so that a queue stays small.
    if _start - _shift > count + 16 { _copyOwnElements() }
    _makeUnique()
    _array.removeLast(_array.count - (_end - _shift))
    _array.replaceSubrange((subrange.lowerBound - _shift)..<(subrange.upperBound - _shift), with: newElements)
    _end = _array.count + _shift
  }
}

extension ArraySlice {
  public init() { self.init(_array: [Element](), _shift: 0, _start: 0, _end: 0) }
  public init(arrayLiteral elements: Element...) { self.init(elements) }

  public init<S: Sequence>(_ elements: S) where S.Element == Element {
    let array = elements._copyToArray()
    self.init(_array: array, _shift: 0, _start: 0, _end: array.count)
  }
}

extension ArraySlice: Equatable where Element: Equatable {}
extension ArraySlice: Hashable where Element: Hashable {}

public struct ContiguousArray<Element>: _ContiguousCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = ArraySlice<Element>
  public typealias Iterator = IndexingIterator<ContiguousArray<Element>>
  public typealias ArrayLiteralElement = Element

  var _array: [Element]

  public init() { _array = [Element]() }
  public init(arrayLiteral elements: Element...) { _array = elements }
  public init<S: Sequence>(_ elements: S) where S.Element == Element { _array = elements._copyToArray() }
  public init(repeating repeatedValue: Element, count: Int) {
    _array = [Element](repeating: repeatedValue, count: count)
  }

  public init(
    unsafeUninitializedCapacity capacity: Int,
    initializingWith initializer: (inout UnsafeMutableBufferPointer<Element>, inout Int) throws -> Void
  ) rethrows {
    _array = try [Element](unsafeUninitializedCapacity: capacity, initializingWith: initializer)
  }

  public var _elements: UnsafeMutablePointer<Element> { _array._elements }
  public var startIndex: Int { 0 }
  public var endIndex: Int { _array.count }
  public var count: Int { _array.count }
  public var capacity: Int { _array.capacity }
  public var debugDescription: String { "ContiguousArray(" + description + ")" }

  public subscript(index: Int) -> Element {
    _read { yield _array[index] }
    _modify { yield &_array[index] }
  }

  public subscript(bounds: Range<Int>) -> ArraySlice<Element> {
    get { _array[bounds] }
    set { _array[bounds] = newValue }
  }

  public func _copyToArray() -> [Element] { _array }
  public func _next(at position: inout Int) -> Element? { _array._next(at: &position) }
  public mutating func _makeUnique() { _array._makeUnique() }
  public mutating func reserveCapacity(_ minimumCapacity: Int) { _array.reserveCapacity(minimumCapacity) }
  public mutating func append(_ newElement: Element) { _array.append(newElement) }
  public mutating func swapAt(_ i: Int, _ j: Int) { _array.swapAt(i, j) }

  @discardableResult
  public mutating func remove(at index: Int) -> Element { _array.remove(at: index) }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == Element {
    _array.replaceSubrange(subrange, with: newElements)
  }
}

extension ContiguousArray: Equatable where Element: Equatable {}
extension ContiguousArray: Hashable where Element: Hashable {}
