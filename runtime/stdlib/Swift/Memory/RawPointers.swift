@_extern(c, "swc_allocate_bytes") func _allocateBytes(_ count: Int, _ alignment: Int) -> UnsafeMutableRawPointer?
@_extern(c, "free") func _free(_ memory: UnsafeMutableRawPointer)
@_extern(c, "memcmp") func _compareBytes(_ a: UnsafePointer<UInt8>, _ b: UnsafePointer<UInt8>, _ count: Int) -> Int32

/// What the two raw pointers share.
public protocol _RawPointer: _Pointer where Pointee == UInt8 {}

extension _RawPointer {
  public func load<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _conjure(T.self)
    if _isTrivial(T.self) { return _loadRaw(self + offset, as: T.self) }
    return _convert(self + offset, to: UnsafePointer<T>.self).pointee
  }

  public func loadUnaligned<T>(fromByteOffset offset: Int = 0, as type: T.Type) -> T {
    _conjure(T.self)
    return _loadRaw(self + offset, as: T.self)
  }

  public func alignedUp(toMultipleOf alignment: Int) -> Self {
    (self + (alignment - 1)).alignedDown(toMultipleOf: alignment)
  }
  public func alignedDown(toMultipleOf alignment: Int) -> Self {
    self - (_convert(self, to: Int.self) & (alignment - 1))
  }
  public func alignedUp<T>(for type: T.Type) -> Self { alignedUp(toMultipleOf: _alignment(of: T.self)) }
  public func alignedDown<T>(for type: T.Type) -> Self { alignedDown(toMultipleOf: _alignment(of: T.self)) }
}

@_primitive(pointer)
public struct UnsafeRawPointer: _RawPointer {
  public typealias Pointee = UInt8
  public typealias Stride = Int

  public init<P: _Pointer>(_ other: P) { self = _convert(other, to: UnsafeRawPointer.self) }

  public init?<P: _Pointer>(_ other: P?) {
    guard let pointer = other else { return nil }
    self = _convert(pointer, to: UnsafeRawPointer.self)
  }

  @discardableResult
  public func bindMemory<T>(to type: T.Type, capacity count: Int) -> UnsafePointer<T> {
    assumingMemoryBound(to: T.self)
  }
  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafePointer<T> {
    _conjure(T.self)
    return _convert(self, to: UnsafePointer<T>.self)
  }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, capacity count: Int, _ body: (UnsafePointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    try body(assumingMemoryBound(to: T.self))
  }
}

@_primitive(pointer)
public struct UnsafeMutableRawPointer: _RawPointer {
  public typealias Pointee = UInt8
  public typealias Stride = Int

  public init<T>(_ other: UnsafeMutablePointer<T>) { self = _convert(other, to: UnsafeMutableRawPointer.self) }
  public init(mutating other: UnsafeRawPointer) { self = _convert(other, to: UnsafeMutableRawPointer.self) }

  public init?<T>(_ other: UnsafeMutablePointer<T>?) {
    guard let pointer = other else { return nil }
    self = _convert(pointer, to: UnsafeMutableRawPointer.self)
  }

  public init?(mutating other: UnsafeRawPointer?) {
    guard let pointer = other else { return nil }
    self = _convert(pointer, to: UnsafeMutableRawPointer.self)
  }

  public static func allocate(byteCount: Int, alignment: Int) -> UnsafeMutableRawPointer {
    guard let memory = _allocateBytes(byteCount, alignment) else { _trap("Could not allocate memory") }
    return memory
  }

  @discardableResult
  public func bindMemory<T>(to type: T.Type, capacity count: Int) -> UnsafeMutablePointer<T> {
    assumingMemoryBound(to: T.self)
  }

  public func assumingMemoryBound<T>(to type: T.Type) -> UnsafeMutablePointer<T> {
    _conjure(T.self)
    return _convert(self, to: UnsafeMutablePointer<T>.self)
  }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, capacity count: Int, _ body: (UnsafeMutablePointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    try body(assumingMemoryBound(to: T.self))
  }

  @discardableResult
  public func initializeMemory<T>(as type: T.Type, to value: T) -> UnsafeMutablePointer<T> {
    initializeMemory(as: T.self, repeating: value, count: 1)
  }

  @discardableResult
  public func initializeMemory<T>(as type: T.Type, repeating repeatedValue: T, count: Int) -> UnsafeMutablePointer<T> {
    let typed = assumingMemoryBound(to: T.self)
    typed.initialize(repeating: repeatedValue, count: count)
    return typed
  }

  @discardableResult
  public func initializeMemory<T>(as type: T.Type, from source: UnsafePointer<T>, count: Int) -> UnsafeMutablePointer<T>
  {
    let typed = assumingMemoryBound(to: T.self)
    typed.initialize(from: source, count: count)
    return typed
  }

  @discardableResult
  public func moveInitializeMemory<T>(
    as type: T.Type, from source: UnsafeMutablePointer<T>, count: Int
  ) -> UnsafeMutablePointer<T> {
    let typed = assumingMemoryBound(to: T.self)
    typed.moveInitialize(from: source, count: count)
    return typed
  }

  public func storeBytes<T>(of value: T, toByteOffset offset: Int = 0, as type: T.Type) {
    _storeRaw(self + offset, value)
  }
  public func copyMemory(from source: UnsafeRawPointer, byteCount: Int) {
    _moveBytes(to: self, from: source, count: byteCount)
  }
}
