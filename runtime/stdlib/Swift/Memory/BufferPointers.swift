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
    B(
      _start: _bitCast(_start, to: UnsafeMutablePointer<B.Element>?.self),
      count: count * _stride(of: Element.self) / _stride(of: B.Element.self))
  }

  public init<B: _BufferPointer>(rebasing slice: Slice<B>) where B.Element == Element {
    self.init(_start: slice.base._start?.advanced(by: slice.startIndex), count: slice.endIndex - slice.startIndex)
  }

  public func extracting<R: RangeExpression>(_ bounds: R) -> Self where R.Bound == Int { Self(rebasing: self[bounds]) }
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

  public func withMemoryRebound<T, Result>(
    to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws -> Result
  ) rethrows -> Result {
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
    return initialize(from: source).index
  }

  public func update<C: Collection>(fromContentsOf source: C) -> Int where C.Element == Element {
    _checkRoom(for: source.count)
    return update(from: source).index
  }

  public func moveInitialize(fromContentsOf source: UnsafeMutableBufferPointer<Element>) -> Int {
    _checkRoom(for: source.count)
    _elements.moveInitialize(from: source._elements, count: source.count)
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

  public func withMemoryRebound<T, Result>(
    to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws -> Result
  ) rethrows -> Result {
    try body(_rebound(as: UnsafeMutableBufferPointer<T>.self))
  }
}

/// What the two raw buffer pointers share.
public protocol _RawBufferPointer: _BufferPointer where Element == UInt8 {}

extension _RawBufferPointer {
  public init<B: _BufferPointer>(_ buffer: B) { self = buffer._rebound(as: Self.self) }

  func _bytes<T>(of type: T.Type, at offset: Int) -> UnsafeMutableRawPointer {
    if _assertsEnabled() { _check(offset..<offset + _size(of: T.self)) }
    return UnsafeMutableRawPointer(_elements + offset)
  }

  public func load<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _bytes(of: T.self, at: offset).load(as: T.self)
  }

  public func loadUnaligned<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _bytes(of: T.self, at: offset).loadUnaligned(as: T.self)
  }
}

public struct UnsafeRawBufferPointer: _RawBufferPointer {
  public typealias Element = UInt8
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<UnsafeRawBufferPointer>
  public typealias Iterator = IndexingIterator<UnsafeRawBufferPointer>

  public let _start: UnsafeMutablePointer<UInt8>?
  public let count: Int

  public init(_start: UnsafeMutablePointer<UInt8>?, count: Int) {
    self._start = _start
    self.count = count
  }

  public init(start: UnsafeRawPointer?, count: Int) {
    self.init(_checking: _bitCast(start, to: UnsafeMutablePointer<UInt8>?.self), count: count)
  }

  public var baseAddress: UnsafeRawPointer? { _bitCast(_start, to: UnsafeRawPointer?.self) }
  public subscript(i: Int) -> UInt8 { _loadRaw(_element(at: i), as: UInt8.self) }

  @discardableResult
  public func bindMemory<T>(to type: T.Type) -> UnsafeBufferPointer<T> { _rebound(as: UnsafeBufferPointer<T>.self) }
  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafeBufferPointer<T> { bindMemory(to: T.self) }

  public func withMemoryRebound<T, R>(to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws -> R) rethrows -> R {
    try body(bindMemory(to: T.self))
  }
}

public struct UnsafeMutableRawBufferPointer: _RawBufferPointer, MutableCollection {
  public typealias Element = UInt8
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<UnsafeMutableRawBufferPointer>
  public typealias Iterator = IndexingIterator<UnsafeMutableRawBufferPointer>

  public let _start: UnsafeMutablePointer<UInt8>?
  public let count: Int

  public init(_start: UnsafeMutablePointer<UInt8>?, count: Int) {
    self._start = _start
    self.count = count
  }

  public init(start: UnsafeMutableRawPointer?, count: Int) {
    self.init(_checking: _bitCast(start, to: UnsafeMutablePointer<UInt8>?.self), count: count)
  }

  public init(mutating bytes: UnsafeRawBufferPointer) { self.init(_start: bytes._start, count: bytes.count) }

  public static func allocate(byteCount: Int, alignment: Int) -> UnsafeMutableRawBufferPointer {
    let start = UnsafeMutableRawPointer.allocate(byteCount: byteCount, alignment: alignment)
    return UnsafeMutableRawBufferPointer(start: start, count: byteCount)
  }

  public var baseAddress: UnsafeMutableRawPointer? { _bitCast(_start, to: UnsafeMutableRawPointer?.self) }

  public subscript(i: Int) -> UInt8 {
    get { _loadRaw(_element(at: i), as: UInt8.self) }
    nonmutating set { _storeRaw(_element(at: i), newValue) }
  }

  public func swapAt(_ i: Int, _ j: Int) { (self[i], self[j]) = (self[j], self[i]) }

  public func storeBytes<T>(of value: T, toByteOffset offset: Int = 0, as type: T.Type) {
    _storeRaw(_bytes(of: T.self, at: offset), value)
  }

  public func copyMemory(from source: UnsafeRawBufferPointer) {
    _trap(
      if: source.count > count, source.count, count,
      "UnsafeMutableRawBufferPointer.copyMemory source has too many elements: _ do not fit in _")
    _moveBytes(to: _elements, from: source._elements, count: source.count)
  }

  public func copyBytes<C: Collection>(from source: C) where C.Element == UInt8 {
    _trap(
      if: source.count > count, source.count, count,
      "UnsafeMutableRawBufferPointer.copyBytes source has too many elements: _ do not fit in _")
    for (i, byte) in source.enumerated() { self[i] = byte }
  }

  @discardableResult
  public func initializeMemory<T>(as type: T.Type, repeating repeatedValue: T) -> UnsafeMutableBufferPointer<T> {
    let typed = bindMemory(to: T.self)
    typed.initialize(repeating: repeatedValue)
    return typed
  }

  @discardableResult
  public func bindMemory<T>(to type: T.Type) -> UnsafeMutableBufferPointer<T> {
    _rebound(as: UnsafeMutableBufferPointer<T>.self)
  }

  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafeMutableBufferPointer<T> { bindMemory(to: T.self) }

  public func withMemoryRebound<T, R>(
    to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws -> R
  ) rethrows -> R {
    try body(bindMemory(to: T.self))
  }

  public func initializeMemory<S: Sequence>(
    as type: S.Element.Type, from source: S
  ) -> (unwritten: S.Iterator, initialized: UnsafeMutableBufferPointer<S.Element>) {
    let (unwritten, count) = bindMemory(to: type).initialize(from: source)
    return (unwritten, bindMemory(to: type)[..<count]._buffer)
  }

  @discardableResult
  public func initializeMemory<C: Collection>(
    as type: C.Element.Type, fromContentsOf source: C
  ) -> UnsafeMutableBufferPointer<C.Element> {
    bindMemory(to: type)[..<bindMemory(to: type).initialize(fromContentsOf: source)]._buffer
  }

  @discardableResult
  public func moveInitializeMemory<T>(
    as type: T.Type, fromContentsOf source: UnsafeMutableBufferPointer<T>
  ) -> UnsafeMutableBufferPointer<T> {
    bindMemory(to: type)[..<bindMemory(to: type).moveInitialize(fromContentsOf: source)]._buffer
  }
}
