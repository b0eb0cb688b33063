/// What the four buffer pointers share. Like Swift's, their subscripts are checked only under `-Onone`.
public protocol _BufferPointer: RandomAccessCollection, CustomDebugStringConvertible
where Index == Int, Indices == Range<Int>, SubSequence == Slice<Self> {
  var _start: UnsafeMutablePointer<Element>? { get }
  init(_start: UnsafeMutablePointer<Element>?, count: Int)
}

extension _BufferPointer {
  init(_checking start: UnsafeMutablePointer<Element>?, count: Int) {
    if _assertsEnabled() {
      _trap(if: count < 0, count, "A buffer pointer has a negative count: _")
      _trap(if: count > 0 && start == nil, count, "A buffer pointer has a nil start and a nonzero count: _")
    }
    self.init(_start: start, count: count)
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { count }

  /// The start, which is null only when nothing will be read from it.
  var _elements: UnsafeMutablePointer<Element> { _bitCast(_start, to: UnsafeMutablePointer<Element>.self) }

  func _element(at i: Int) -> UnsafeMutablePointer<Element> {
    if _assertsEnabled() { _checkIndex(i, count: count) }
    return _offset(_elements, by: i, of: Element.self)
  }

  func _rebound<B: _BufferPointer>(as type: B.Type) -> B {
    _conjure(B.Element.self)
    return B(
      _start: _bitCast(_start, to: UnsafeMutablePointer<B.Element>?.self),
      count: count * _stride(of: Element.self) / _stride(of: B.Element.self))
  }

  public init<B: _BufferPointer>(rebasing slice: Slice<B>) where B.Element == Element {
    self.init(_start: slice.base._start?.advanced(by: slice.startIndex), count: slice.endIndex - slice.startIndex)
  }

  public func extracting<R: RangeExpression>(_ bounds: R) -> Self where R.Bound == Int { Self(rebasing: self[bounds]) }
  public func extracting(_ bounds: UnboundedRange) -> Self { self }
  public func deallocate() { _start?.deallocate() }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R? {
    try body(UnsafeBufferPointer<Element>(_start: _start, count: count))
  }

  public var debugDescription: String {
    let name = _name(_typeName(Self.self)).prefix { $0 != "<" }
    return "\(name)(start: \(_start?.debugDescription ?? "nil"), count: \(count))"
  }
}

public struct UnsafeBufferPointer<Element>: _BufferPointer {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<UnsafeBufferPointer<Element>>
  public typealias Iterator = IndexingIterator<UnsafeBufferPointer<Element>>

  public let _start: UnsafeMutablePointer<Element>?
  public let count: Int

  public init(_start: UnsafeMutablePointer<Element>?, count: Int) {
    self._start = _start
    self.count = count
  }

  public init(start: UnsafePointer<Element>?, count: Int) {
    self.init(_checking: _bitCast(start, to: UnsafeMutablePointer<Element>?.self), count: count)
  }

  public init(_ other: UnsafeMutableBufferPointer<Element>) { self.init(_start: other._start, count: other.count) }

  public var baseAddress: UnsafePointer<Element>? { _bitCast(_start, to: UnsafePointer<Element>?.self) }
  public subscript(i: Int) -> Element { _element(at: i).pointee }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    try body(_rebound(as: UnsafeBufferPointer<T>.self))
  }
}

public struct UnsafeMutableBufferPointer<Element>: _BufferPointer, MutableCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<UnsafeMutableBufferPointer<Element>>
  public typealias Iterator = IndexingIterator<UnsafeMutableBufferPointer<Element>>

  public let _start: UnsafeMutablePointer<Element>?
  public let count: Int

  public init(_start: UnsafeMutablePointer<Element>?, count: Int) {
    self._start = _start
    self.count = count
  }

  public init(start: UnsafeMutablePointer<Element>?, count: Int) { self.init(_checking: start, count: count) }
  public init(mutating other: UnsafeBufferPointer<Element>) { self.init(_start: other._start, count: other.count) }

  public static func allocate(capacity count: Int) -> UnsafeMutableBufferPointer<Element> {
    UnsafeMutableBufferPointer<Element>(_start: UnsafeMutablePointer<Element>.allocate(capacity: count), count: count)
  }

  public var baseAddress: UnsafeMutablePointer<Element>? { _start }

  public subscript(i: Int) -> Element {
    unsafeAddress { _element(at: i)._immutable }
    nonmutating unsafeMutableAddress { _element(at: i) }
  }

  public subscript(bounds: Range<Int>) -> Slice<Self> {
    get { Slice<Self>(_checking: bounds, in: self) }
    nonmutating set {
      _checkReplacing(bounds, with: newValue.count)
      _ = extracting(bounds).update(fromContentsOf: newValue)
    }
  }

  public func swapAt(_ i: Int, _ j: Int) {
    if i != j { _element(at: i)._swap(with: _element(at: j)) }
  }

  public func initialize(repeating repeatedValue: Element) {
    _elements.initialize(repeating: repeatedValue, count: count)
  }
  public func update(repeating repeatedValue: Element) { _elements.update(repeating: repeatedValue, count: count) }
  public func assign(repeating repeatedValue: Element) { update(repeating: repeatedValue) }
  public func initializeElement(at index: Int, to value: consuming Element) {
    _element(at: index).initialize(to: value)
  }
  public func moveElement(from index: Int) -> Element { _element(at: index).move() }
  public func deinitializeElement(at index: Int) { _element(at: index).deinitialize(count: 1) }

  public func initialize<S: Sequence>(from source: S) -> (unwritten: S.Iterator, index: Int)
  where S.Element == Element {
    var iterator = source.makeIterator()
    var index = 0
    while index < count, let element = iterator.next() {
      initializeElement(at: index, to: element)
      index += 1
    }
    return (unwritten: iterator, index: index)
  }

  public func update<S: Sequence>(from source: S) -> (unwritten: S.Iterator, index: Int) where S.Element == Element {
    var iterator = source.makeIterator()
    var index = 0
    while index < count, let element = iterator.next() {
      self[index] = element
      index += 1
    }
    return (unwritten: iterator, index: index)
  }

  func _checkRoom(for needed: Int) {
    _trap(if: needed > count, needed, count, "buffer cannot contain every element from source: _ do not fit in _")
  }

  public func initialize<C: Collection>(fromContentsOf source: C) -> Int where C.Element == Element {
    _checkRoom(for: source.count)
    let copied: Int? = source.withContiguousStorageIfAvailable { buffer in
      _elements.initialize(from: buffer._elements._immutable, count: buffer.count)
      return buffer.count
    }
    return copied ?? initialize(from: source).index
  }

  /// The source may overlap this buffer.
  public func update<C: Collection>(fromContentsOf source: C) -> Int where C.Element == Element {
    _checkRoom(for: source.count)
    let copied: Int? = source.withContiguousStorageIfAvailable { buffer in
      _elements.update(from: buffer._elements._immutable, count: buffer.count)
      return buffer.count
    }
    return copied ?? update(from: source).index
  }

  public func moveInitialize(fromContentsOf source: UnsafeMutableBufferPointer<Element>) -> Int {
    _checkRoom(for: source.count)
    _elements.moveInitialize(from: source._elements, count: source.count)
    return source.count
  }

  public func moveUpdate(fromContentsOf source: Self) -> Int {
    _checkRoom(for: source.count)
    _elements.moveUpdate(from: source._elements, count: source.count)
    return source.count
  }

  @discardableResult
  public func deinitialize() -> UnsafeMutableRawBufferPointer {
    _elements.deinitialize(count: count)
    return UnsafeMutableRawBufferPointer(self)
  }

  public mutating func withContiguousMutableStorageIfAvailable<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R? {
    var buffer = self
    return try body(&buffer)
  }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    try body(_rebound(as: UnsafeMutableBufferPointer<T>.self))
  }
}
