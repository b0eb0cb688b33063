public func === (lhs: AnyObject?, rhs: AnyObject?) -> Bool {
  guard let left = lhs else { return rhs._isNil }
  guard let right = rhs else { return false }
  // Both objects live and no address is kept, so unlike `_identity` this leaves their deaths unobserved.
  defer { _keepAlive((left, right)) }
  return _equal(_bitCast(left, to: Int.self), _bitCast(right, to: Int.self))
}

public func !== (lhs: AnyObject?, rhs: AnyObject?) -> Bool { _not(lhs === rhs) }

public func == (lhs: Any.Type?, rhs: Any.Type?) -> Bool {
  guard let left = lhs else { return rhs._isNil }
  guard let right = rhs else { return false }
  return _equal(_identity(of: left), _identity(of: right))
}

public func != (lhs: Any.Type?, rhs: Any.Type?) -> Bool { _not(lhs == rhs) }

public struct ObjectIdentifier: Hashable, Comparable, CustomDebugStringConvertible, Sendable {
  let _address: UnsafeRawPointer

  init(_address: UnsafeRawPointer) { self._address = _address }
  public init(_ x: AnyObject) { _address = _identity(of: x) }
  public init(_ x: Any.Type) { _address = _identity(of: x) }

  public var debugDescription: String { "ObjectIdentifier(" + _address.debugDescription + ")" }
  public func hash(into hasher: inout Hasher) { _address.hash(into: &hasher) }
  public static func == (lhs: ObjectIdentifier, rhs: ObjectIdentifier) -> Bool { _equal(lhs._address, rhs._address) }
  public static func < (lhs: ObjectIdentifier, rhs: ObjectIdentifier) -> Bool { _less(lhs._address, rhs._address) }
}

public func isKnownUniquelyReferenced<T: AnyObject>(_ object: inout T) -> Bool { _isUnique(&object) }
public func isKnownUniquelyReferenced<T: AnyObject>(_ object: inout T?) -> Bool { _isUnique(&object) }

public func withExtendedLifetime<T, Result, E>(_ x: T, _ body: () throws(E) -> Result) throws(E) -> Result {
  defer { _keepAlive(x) }
  return try body()
}

public func withExtendedLifetime<T, Result, E>(_ x: T, _ body: (T) throws(E) -> Result) throws(E) -> Result {
  defer { _keepAlive(x) }
  return try body(x)
}
