// A slice of a buffer pointer does what the buffer does, with the indices of its base.

extension Slice where Base: _BufferPointer {
  var _buffer: UnsafeMutableBufferPointer<Element> { UnsafeMutableBufferPointer(rebasing: self) }
}

extension Slice {
  public func initialize<E>(repeating value: E) where Base == UnsafeMutableBufferPointer<E> {
    _buffer.initialize(repeating: value)
  }
  public func update<E>(repeating value: E) where Base == UnsafeMutableBufferPointer<E> {
    _buffer.update(repeating: value)
  }
  public func moveElement<E>(from index: Int) -> E where Base == UnsafeMutableBufferPointer<E> {
    base.moveElement(from: index)
  }
  public func deinitializeElement<E>(at index: Int) where Base == UnsafeMutableBufferPointer<E> {
    base.deinitializeElement(at: index)
  }

  public func initializeElement<E>(at index: Int, to value: E) where Base == UnsafeMutableBufferPointer<E> {
    base.initializeElement(at: index, to: value)
  }

  @discardableResult
  public func deinitialize<E>() -> UnsafeMutableRawBufferPointer where Base == UnsafeMutableBufferPointer<E> {
    _buffer.deinitialize()
  }

  public func initialize<S: Sequence>(from source: S) -> (unwritten: S.Iterator, index: Int)
  where Base == UnsafeMutableBufferPointer<S.Element> {
    let (unwritten, count) = _buffer.initialize(from: source)
    return (unwritten, startIndex + count)
  }

  public func update<S: Sequence>(from source: S) -> (unwritten: S.Iterator, index: Int)
  where Base == UnsafeMutableBufferPointer<S.Element> {
    let (unwritten, count) = _buffer.update(from: source)
    return (unwritten, startIndex + count)
  }

  public func initialize<C: Collection>(fromContentsOf source: C) -> Int
  where Base == UnsafeMutableBufferPointer<C.Element> {
    startIndex + _buffer.initialize(fromContentsOf: source)
  }

  public func update<C: Collection>(fromContentsOf source: C) -> Int
  where Base == UnsafeMutableBufferPointer<C.Element> {
    startIndex + _buffer.update(fromContentsOf: source)
  }

  public func moveInitialize<E>(fromContentsOf source: UnsafeMutableBufferPointer<E>) -> Int
  where Base == UnsafeMutableBufferPointer<E> {
    startIndex + _buffer.moveInitialize(fromContentsOf: source)
  }

  public func moveInitialize<E>(fromContentsOf source: Self) -> Int where Base == UnsafeMutableBufferPointer<E> {
    moveInitialize(fromContentsOf: source._buffer)
  }

  public func moveUpdate<E>(fromContentsOf source: UnsafeMutableBufferPointer<E>) -> Int
  where Base == UnsafeMutableBufferPointer<E> {
    startIndex + _buffer.moveUpdate(fromContentsOf: source)
  }

  public func moveUpdate<E>(fromContentsOf source: Self) -> Int where Base == UnsafeMutableBufferPointer<E> {
    moveUpdate(fromContentsOf: source._buffer)
  }

  public func withContiguousMutableStorageIfAvailable<R, E>(
    _ body: (inout UnsafeMutableBufferPointer<E>) throws -> R
  ) rethrows -> R? where Base == UnsafeMutableBufferPointer<E> {
    var buffer = _buffer
    return try body(&buffer)
  }

  public func withMemoryRebound<T, R, E, Failure>(
    to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws(Failure) -> R
  ) throws(Failure) -> R
  where Base == UnsafeMutableBufferPointer<E> { try _buffer.withMemoryRebound(to: T.self, body) }

  public func withMemoryRebound<T, R, E, Failure>(
    to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws(Failure) -> R
  ) throws(Failure) -> R
  where Base == UnsafeBufferPointer<E> { try body(_buffer._rebound(as: UnsafeBufferPointer<T>.self)) }
}

extension UnsafeMutableBufferPointer {
  public func moveInitialize(fromContentsOf source: Slice<Self>) -> Int {
    moveInitialize(fromContentsOf: source._buffer)
  }
  public func moveUpdate(fromContentsOf source: Slice<Self>) -> Int { moveUpdate(fromContentsOf: source._buffer) }
}

extension Slice where Base: _RawBufferPointer {
  var _bytes: UnsafeMutableRawBufferPointer { UnsafeMutableRawBufferPointer(rebasing: self) }

  public func load<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _bytes.load(fromByteOffset: offset, as: T.self)
  }

  public func loadUnaligned<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _bytes.loadUnaligned(fromByteOffset: offset, as: T.self)
  }
}

extension Slice where Base == UnsafeRawBufferPointer {
  @discardableResult
  public func bindMemory<T>(to type: T.Type) -> UnsafeBufferPointer<T> {
    _bytes._rebound(as: UnsafeBufferPointer<T>.self)
  }
  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafeBufferPointer<T> { bindMemory(to: T.self) }

  public func withMemoryRebound<T, R, E>(to type: T.Type, _ body: (UnsafeBufferPointer<T>) throws(E) -> R) throws(E) -> R {
    try body(bindMemory(to: T.self))
  }
}

extension Slice where Base == UnsafeMutableRawBufferPointer {
  @discardableResult
  public func bindMemory<T>(to type: T.Type) -> UnsafeMutableBufferPointer<T> { _bytes.bindMemory(to: T.self) }
  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafeMutableBufferPointer<T> { bindMemory(to: T.self) }
  public func copyBytes<C: Collection>(from source: C) where C.Element == UInt8 { _bytes.copyBytes(from: source) }

  public func storeBytes<T>(of value: T, toByteOffset offset: Int = 0, as type: T.Type) {
    _bytes.storeBytes(of: value, toByteOffset: offset, as: T.self)
  }

  @discardableResult
  public func initializeMemory<T>(as type: T.Type, repeating value: T) -> UnsafeMutableBufferPointer<T> {
    _bytes.initializeMemory(as: T.self, repeating: value)
  }

  @discardableResult
  public func initializeMemory<C: Collection>(
    as type: C.Element.Type, fromContentsOf source: C
  ) -> UnsafeMutableBufferPointer<C.Element> {
    _bytes.initializeMemory(as: type, fromContentsOf: source)
  }

  public func initializeMemory<S: Sequence>(
    as type: S.Element.Type, from source: S
  ) -> (unwritten: S.Iterator, initialized: UnsafeMutableBufferPointer<S.Element>) {
    _bytes.initializeMemory(as: type, from: source)
  }

  @discardableResult
  public func moveInitializeMemory<T>(
    as type: T.Type, fromContentsOf source: UnsafeMutableBufferPointer<T>
  ) -> UnsafeMutableBufferPointer<T> {
    _bytes.moveInitializeMemory(as: type, fromContentsOf: source)
  }

  @discardableResult
  public func moveInitializeMemory<T>(
    as type: T.Type, fromContentsOf source: Slice<UnsafeMutableBufferPointer<T>>
  ) -> UnsafeMutableBufferPointer<T> {
    _bytes.moveInitializeMemory(as: type, fromContentsOf: source)
  }

  public func withMemoryRebound<T, R, E>(to type: T.Type, _ body: (UnsafeMutableBufferPointer<T>) throws(E) -> R) throws(E) -> R {
    try body(bindMemory(to: T.self))
  }
}

extension UnsafeMutableRawBufferPointer {
  @discardableResult
  public func moveInitializeMemory<T>(
    as type: T.Type, fromContentsOf source: Slice<UnsafeMutableBufferPointer<T>>
  ) -> UnsafeMutableBufferPointer<T> {
    moveInitializeMemory(as: type, fromContentsOf: source._buffer)
  }
}
