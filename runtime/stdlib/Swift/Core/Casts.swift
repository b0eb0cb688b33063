// The parts of a dynamic cast that depend on the library's types.

@inline(never)
func _failedCast(from source: Any.Type, to target: Any.Type) -> Never {
  let from = _name(_qualifiedTypeName(source))
  let to = _name(_qualifiedTypeName(target))
  _fail("Could not cast value of type '\(from)' to '\(to)'")
}

func _castArray<S, T>(_ source: [S]) -> [T]? {
  var result = [T]()
  result.reserveCapacity(source.count)
  for element in source {
    guard let cast = element as? T else { return nil }
    result.append(cast)
  }
  return result
}

func _castSet<S: Hashable, T: Hashable>(_ source: Set<S>) -> Set<T>? {
  var result = Set<T>(minimumCapacity: source.count)
  for element in source {
    guard let cast = element as? T else { return nil }
    result.insert(cast)
  }
  return result
}

func _castDictionary<K: Hashable, V, L: Hashable, W>(_ source: [K: V]) -> [L: W]? {
  var result = [L: W](minimumCapacity: source.count)
  for entry in source {
    guard let key = entry.key as? L, let value = entry.value as? W else { return nil }
    result.updateValue(value, forKey: key)
  }
  return result
}

/// The object that a value becomes when it is cast to AnyObject.
final class __SwiftValue {
  let value: Any

  init(_ value: Any) { self.value = value }
}

func _asObject<T>(_ value: T) -> AnyObject { value as? AnyObject ?? __SwiftValue(value) }
func _boxValue(_ value: Any) -> __SwiftValue { __SwiftValue(value) }
func _castFromBoxedValue<T>(_ box: __SwiftValue) -> T? { box.value as? T }
func _castFromAnyHashable<T>(_ value: AnyHashable) -> T? { value.base as? T }
func _makeAnyHashable<H: Hashable>(_ value: H) -> AnyHashable { AnyHashable(value) }

/// Most metatypes take no room here, but they have the bits of an `Any.Type` for this purpose.
public func unsafeBitCast<T, U>(_ x: T, to type: U.Type) -> U {
  var (from, to) = (_size(of: T.self), _size(of: U.self))
  if case .metatype = _kind(of: T.self), _not(_isSameType(T.self, Any.Type.self)), from <= 8 {
    return unsafeBitCast(x as! Any.Type, to: U.self)
  }
  if case .metatype = _kind(of: U.self), to == 0 { to = 8 }
  _trap(if: from != to, from, to, "Can't unsafeBitCast between types of different sizes: _ and _ bytes")
  _conjure(U.self)
  return _bitCast(x, to: U.self)
}

public func unsafeDowncast<T: AnyObject>(_ x: AnyObject, to type: T.Type) -> T {
  let result = _bitCast(_identity(of: x), to: T.self)
  _keepAlive(x)
  return result
}
