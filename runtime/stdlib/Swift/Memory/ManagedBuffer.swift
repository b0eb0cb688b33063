/// A call through this protocol is specialized for the dynamic class, and so knows the size of its fields.
protocol _ManagedBuffer: AnyObject {}

extension _ManagedBuffer {
  static func _make<Header, Element>(capacity: Int) -> ManagedBuffer<Header, Element> {
    let object = _allocate(Self.self, tail: Element.self, count: capacity)
    let buffer = _bitCast(object, to: ManagedBuffer<Header, Element>.self)
    buffer._capacity = capacity
    buffer._elements = _tail(of: object, as: Element.self)
    return buffer
  }
}

/// An object whose header and elements share its allocation.
open class ManagedBuffer<Header, Element>: _ManagedBuffer {
  public final var header: Header
  final var _capacity: Int = 0
  final var _elements: UnsafeMutablePointer<Element>

  init(_header: Header, elements: UnsafeMutablePointer<Element>) {
    header = _header
    _elements = elements
  }

  public final class func create(
    minimumCapacity: Int, makingHeaderWith factory: (ManagedBuffer<Header, Element>) throws -> Header
  ) rethrows -> ManagedBuffer<Header, Element> {
    _trap(if: minimumCapacity < 0, minimumCapacity, "A ManagedBuffer cannot have a negative capacity: _")
    let buffer: ManagedBuffer<Header, Element> = (self as any _ManagedBuffer.Type)._make(capacity: minimumCapacity)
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
    return try body(address, _elements)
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

/// A reference to a ManagedBuffer, or to a subclass of one.
public struct ManagedBufferPointer<Header, Element>: Equatable {
  var _object: ManagedBuffer<Header, Element>

  /// The buffer's own element type may be another, as long as no element is touched.
  public init(unsafeBufferObject buffer: AnyObject) {
    _object = unsafeDowncast(buffer, to: ManagedBuffer<Header, Element>.self)
  }

  public init(
    bufferClass: AnyClass, minimumCapacity: Int,
    makingHeaderWith factory: (_ buffer: AnyObject, _ capacity: (AnyObject) -> Int) throws -> Header
  ) rethrows {
    guard let type = bufferClass as? ManagedBuffer<Header, Element>.Type else {
      _trap("The buffer class must be a ManagedBuffer of the same header and element")
    }
    _object = try type.create(minimumCapacity: minimumCapacity) { buffer in try factory(buffer) { _ in minimumCapacity } }
  }

  public var buffer: AnyObject { _object }
  public var capacity: Int { _object.capacity }
  public mutating func isUniqueReference() -> Bool { _isUnique(&_object) }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs._object === rhs._object }

  public var header: Header {
    _read { yield _object.header }
    _modify { yield &_object.header }
  }

  public func withUnsafeMutablePointers<R>(
    _ body: (UnsafeMutablePointer<Header>, UnsafeMutablePointer<Element>) throws -> R
  ) rethrows -> R { try _object.withUnsafeMutablePointers(body) }

  public func withUnsafeMutablePointerToHeader<R>(_ body: (UnsafeMutablePointer<Header>) throws -> R) rethrows -> R {
    try _object.withUnsafeMutablePointerToHeader(body)
  }

  public func withUnsafeMutablePointerToElements<R>(_ body: (UnsafeMutablePointer<Element>) throws -> R) rethrows -> R {
    try _object.withUnsafeMutablePointerToElements(body)
  }
}
