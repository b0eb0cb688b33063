public struct Unmanaged<Instance: AnyObject> {
  let _object: UnsafeMutableRawPointer

  public static func fromOpaque(_ value: UnsafeRawPointer) -> Unmanaged<Instance> {
    Unmanaged<Instance>(_object: UnsafeMutableRawPointer(mutating: value))
  }

  public static func passUnretained(_ value: Instance) -> Unmanaged<Instance> { fromOpaque(_identity(of: value)) }

  /// Moves a new reference into a word that nothing will destroy.
  public static func passRetained(_ value: Instance) -> Unmanaged<Instance> {
    var word = 0
    _initialize(_address(of: &word), to: value)
    return passUnretained(value)
  }

  public func toOpaque() -> UnsafeMutableRawPointer { _object }
  public func takeUnretainedValue() -> Instance { _bitCast(_object, to: Instance.self) }

  public func takeRetainedValue() -> Instance {
    var word = _object
    return _take(_address(of: &word), as: Instance.self)
  }

  public func retain() -> Unmanaged<Instance> { Unmanaged<Instance>.passRetained(takeUnretainedValue()) }
  public func release() { _ = takeRetainedValue() }
}

/// An object whose header and elements share its allocation.
open class ManagedBuffer<Header, Element> {
  public final var header: Header
  final var _capacity: Int

  init(_header: Header) {
    header = _header
    _capacity = 0
  }

  public final class func create(
    minimumCapacity: Int, makingHeaderWith factory: (ManagedBuffer<Header, Element>) throws -> Header
  ) rethrows -> ManagedBuffer<Header, Element> {
    let buffer: ManagedBuffer<Header, Element> = _allocate(self, tail: Element.self, count: minimumCapacity)
    buffer._capacity = minimumCapacity
    let header = try factory(buffer)
    _initialize(_address(of: &buffer.header), to: header)
    return buffer
  }

  public final var capacity: Int { _capacity }

  public final func withUnsafeMutablePointers<R>(
    _ body: (UnsafeMutablePointer<Header>, UnsafeMutablePointer<Element>) throws -> R
  ) rethrows -> R {
    defer { _keepAlive(self) }
    let address = _address(of: &header)
    return try body(address, _tail(of: self, as: Element.self))
  }

  public final func withUnsafeMutablePointerToHeader<R>(
    _ body: (UnsafeMutablePointer<Header>) throws -> R
  ) rethrows -> R {
    try withUnsafeMutablePointers { header, _ in try body(header) }
  }

  public final func withUnsafeMutablePointerToElements<R>(
    _ body: (UnsafeMutablePointer<Element>) throws -> R
  ) rethrows -> R {
    try withUnsafeMutablePointers { _, elements in try body(elements) }
  }
}
