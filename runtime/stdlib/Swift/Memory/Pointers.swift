/// What the typed and raw pointers share. A raw pointer's `Pointee` is a byte.
public protocol _Pointer: Hashable, Strideable, CustomDebugStringConvertible, CustomReflectable, BitwiseCopyable
where Stride == Int {
  associatedtype Pointee
}

extension _Pointer {
  public init?(bitPattern: Int) {
    if _equal(bitPattern, 0) { return nil }
    _conjure(Self.self)
    self = _convert(bitPattern, to: Self.self)
  }

  @_disfavoredOverload
  public init?(bitPattern: UInt) { self.init(bitPattern: _convert(bitPattern, to: Int.self)) }

  public init(_ other: Self) { self = other }

  public init?(_ other: Self?) {
    guard let pointer = other else { return nil }
    self = pointer
  }

  public init(_ from: OpaquePointer) {
    _conjure(Self.self)
    self = _convert(from, to: Self.self)
  }

  public init?(_ from: OpaquePointer?) {
    guard let pointer = from else { return nil }
    self.init(pointer)
  }

  public func advanced(by n: Int) -> Self { _offset(self, by: n, of: Pointee.self) }
  public func successor() -> Self { _offset(self, by: 1, of: Pointee.self) }
  public func predecessor() -> Self { _offset(self, by: -1, of: Pointee.self) }

  public func distance(to end: Self) -> Int {
    _divide(_wrappingSubtract(_convert(end, to: Int.self), _convert(self, to: Int.self)), _stride(of: Pointee.self))
  }

  public func deallocate() { _free(_convert(self, to: UnsafeMutableRawPointer.self)) }
  public func hash(into hasher: inout Hasher) { hasher._mix(_convert(self, to: UInt64.self)) }
  public var debugDescription: String { _addressText(_convert(self, to: UInt64.self)) }

  public static func == (lhs: Self, rhs: Self) -> Bool { _equal(lhs, rhs) }
  public static func < (lhs: Self, rhs: Self) -> Bool { _less(lhs, rhs) }
  public static func + (lhs: Self, rhs: Int) -> Self { _offset(lhs, by: rhs, of: Pointee.self) }
  public static func - (lhs: Self, rhs: Int) -> Self { _offset(lhs, by: _wrappingSubtract(0, rhs), of: Pointee.self) }
  @_disfavoredOverload
  public static func + (lhs: Int, rhs: Self) -> Self { rhs + lhs }
  public static func - (lhs: Self, rhs: Self) -> Int { rhs.distance(to: lhs) }
  public static func += (lhs: inout Self, rhs: Int) { lhs = _offset(lhs, by: rhs, of: Pointee.self) }
  public static func -= (lhs: inout Self, rhs: Int) { lhs = lhs - rhs }

  @_disfavoredOverload
  public static func == <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs == _convert(rhs, to: Self.self) }
  @_disfavoredOverload
  public static func != <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs != _convert(rhs, to: Self.self) }
  @_disfavoredOverload
  public static func < <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs < _convert(rhs, to: Self.self) }
  @_disfavoredOverload
  public static func <= <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs <= _convert(rhs, to: Self.self) }
  @_disfavoredOverload
  public static func > <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs > _convert(rhs, to: Self.self) }
  @_disfavoredOverload
  public static func >= <Other: _Pointer>(lhs: Self, rhs: Other) -> Bool { lhs >= _convert(rhs, to: Self.self) }
}

func _addressText(_ address: UInt64) -> String {
  let digits = String(address, radix: 16)
  return "0x" + String(repeating: "0", count: 16 - digits._count) + digits
}

@_primitive(pointer)
public struct UnsafePointer<Pointee>: _Pointer {
  public typealias Stride = Int

  public init(_ other: UnsafeMutablePointer<Pointee>) { self = _convert(other, to: UnsafePointer<Pointee>.self) }

  public init?(_ other: UnsafeMutablePointer<Pointee>?) {
    guard let pointer = other else { return nil }
    self.init(pointer)
  }

  public var pointee: Pointee {
    unsafeAddress { self }
  }

  public subscript(i: Int) -> Pointee {
    unsafeAddress { _offset(self, by: i, of: Pointee.self) }
  }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, capacity count: Int, _ body: (UnsafePointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    _conjure(T.self)
    return try body(_convert(self, to: UnsafePointer<T>.self))
  }
}

@_primitive(pointer)
public struct UnsafeMutablePointer<Pointee>: _Pointer {
  public typealias Stride = Int

  public init(mutating other: UnsafePointer<Pointee>) { self = _convert(other, to: UnsafeMutablePointer<Pointee>.self) }

  public init?(mutating other: UnsafePointer<Pointee>?) {
    guard let pointer = other else { return nil }
    self.init(mutating: pointer)
  }

  public static func allocate(capacity count: Int) -> UnsafeMutablePointer<Pointee> {
    let byteCount = count * _stride(of: Pointee.self)
    let memory = UnsafeMutableRawPointer.allocate(byteCount: byteCount, alignment: _alignment(of: Pointee.self))
    return _convert(memory, to: UnsafeMutablePointer<Pointee>.self)
  }

  var _immutable: UnsafePointer<Pointee> { _convert(self, to: UnsafePointer<Pointee>.self) }

  public var pointee: Pointee {
    unsafeAddress { _convert(self, to: UnsafePointer<Pointee>.self) }
    nonmutating unsafeMutableAddress { self }
  }

  public subscript(i: Int) -> Pointee {
    unsafeAddress { _convert(_offset(self, by: i, of: Pointee.self), to: UnsafePointer<Pointee>.self) }
    nonmutating unsafeMutableAddress { _offset(self, by: i, of: Pointee.self) }
  }

  public func initialize(to value: consuming Pointee) { _initialize(self, to: value) }
  public func move() -> Pointee { _take(self, as: Pointee.self) }

  func _swap(with other: UnsafeMutablePointer<Pointee>) {
    let mine = _take(self, as: Pointee.self)
    _initialize(self, to: _take(other, as: Pointee.self))
    _initialize(other, to: consume mine)
  }

  public func initialize(repeating repeatedValue: Pointee, count: Int) {
    var i = 0
    while _less(i, count) {
      _initialize(_offset(self, by: i, of: Pointee.self), to: repeatedValue)
      i = _wrappingAdd(i, 1)
    }
  }

  public func initialize(from source: UnsafePointer<Pointee>, count: Int) {
    if _isTrivial(Pointee.self) {
      _moveBytes(to: self, from: source, count: _wrappingMultiply(count, _stride(of: Pointee.self)))
      return
    }
    var i = 0
    while _less(i, count) {
      _initialize(_offset(self, by: i, of: Pointee.self), to: source[i])
      i = _wrappingAdd(i, 1)
    }
  }

  public func moveInitialize(from source: UnsafeMutablePointer<Pointee>, count: Int) {
    _moveBytes(to: self, from: source, count: _wrappingMultiply(count, _stride(of: Pointee.self)))
  }

  public func update(repeating repeatedValue: Pointee, count: Int) {
    for i in 0..<count { self[i] = repeatedValue }
  }

  public func update(from source: UnsafePointer<Pointee>, count: Int) {
    _trap(if: count < 0, count, "UnsafeMutablePointer.update with negative count: _")
    if _isTrivial(Pointee.self) {
      initialize(from: source, count: count)
    } else if _immutable < source {
      for i in 0..<count { self[i] = source[i] }
    } else {
      for i in 0..<count { self[count - 1 - i] = source[count - 1 - i] }
    }
  }

  public func moveUpdate(from source: UnsafeMutablePointer<Pointee>, count: Int) {
    deinitialize(count: count)
    moveInitialize(from: source, count: count)
  }

  public func assign(repeating repeatedValue: Pointee, count: Int) { update(repeating: repeatedValue, count: count) }
  public func assign(from source: UnsafePointer<Pointee>, count: Int) { update(from: source, count: count) }
  public func moveAssign(from source: UnsafeMutablePointer<Pointee>, count: Int) { moveUpdate(from: source, count: count) }

  @discardableResult
  public func deinitialize(count: Int) -> UnsafeMutableRawPointer {
    if _not(_isTrivial(Pointee.self)) {
      var i = 0
      while _less(i, count) {
        _ = _take(_offset(self, by: i, of: Pointee.self), as: Pointee.self)
        i = _wrappingAdd(i, 1)
      }
    }
    return _convert(self, to: UnsafeMutableRawPointer.self)
  }

  public func withMemoryRebound<T, Result, E>(
    to type: T.Type, capacity count: Int, _ body: (UnsafeMutablePointer<T>) throws(E) -> Result
  ) throws(E) -> Result {
    _conjure(T.self)
    return try body(_convert(self, to: UnsafeMutablePointer<T>.self))
  }
}

@_primitive(pointer)
public struct OpaquePointer: Hashable, CustomDebugStringConvertible, BitwiseCopyable {
  public init<P: _Pointer>(_ from: P) { self = _convert(from, to: OpaquePointer.self) }

  public init?<P: _Pointer>(_ from: P?) {
    guard let pointer = from else { return nil }
    self = _convert(pointer, to: OpaquePointer.self)
  }

  public init?(bitPattern: Int) { self.init(UnsafeRawPointer(bitPattern: bitPattern)) }
  @_disfavoredOverload
  public init?(bitPattern: UInt) { self.init(UnsafeRawPointer(bitPattern: bitPattern)) }

  public var debugDescription: String { _addressText(_convert(self, to: UInt64.self)) }
  public func hash(into hasher: inout Hasher) { hasher._mix(_convert(self, to: UInt64.self)) }
  public static func == (lhs: OpaquePointer, rhs: OpaquePointer) -> Bool { _equal(lhs, rhs) }
}

extension Int {
  public init<P: _Pointer>(bitPattern pointer: P?) { self = _bitCast(pointer, to: Int.self) }
  public init(bitPattern pointer: OpaquePointer?) { self = _bitCast(pointer, to: Int.self) }
  public init(bitPattern objectID: ObjectIdentifier) { self = _convert(objectID._address, to: Int.self) }
}

extension UInt {
  public init<P: _Pointer>(bitPattern pointer: P?) { self = _bitCast(pointer, to: UInt.self) }
  public init(bitPattern pointer: OpaquePointer?) { self = _bitCast(pointer, to: UInt.self) }
  public init(bitPattern objectID: ObjectIdentifier) { self = _convert(objectID._address, to: UInt.self) }
}
