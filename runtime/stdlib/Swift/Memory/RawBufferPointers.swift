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

  public func withMemoryRebound<T, R, E>(to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws(E) -> R) throws(E) -> R {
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

  public subscript(bounds: Range<Int>) -> Slice<Self> {
    get { Slice<Self>(_checking: bounds, in: self) }
    nonmutating set {
      _checkReplacing(bounds, with: newValue.count)
      extracting(bounds).copyBytes(from: newValue)
    }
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
    let copied: Void? = source.withContiguousStorageIfAvailable { buffer in copyMemory(from: UnsafeRawBufferPointer(buffer)) }
    if copied._isNil {
      for (i, byte) in source.enumerated() { self[i] = byte }
    }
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

  public func withMemoryRebound<T, R, E>(
    to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws(E) -> R
  ) throws(E) -> R {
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
