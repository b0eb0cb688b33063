public struct AnyHashable: Hashable, CustomStringConvertible, CustomDebugStringConvertible {
  let _box: any Hashable

  public init<H: Hashable>(_ base: H) {
    if _isSameType(H.self, AnyHashable.self) {
      _box = (base as! AnyHashable)._box
    } else if case .optional = _kind(of: H.self), let wrapped = base as? any _UnwrappedInAnyHashable {
      _box = wrapped
    } else {
      _box = base
    }
  }

  public var base: Any { _box }
  public var description: String { _describe(_box) }
  public var debugDescription: String { "AnyHashable(" + _debugDescribe(_box) + ")" }
  public func hash(into hasher: inout Hasher) { _box._canonical.hash(into: &hasher) }
  public static func == (lhs: AnyHashable, rhs: AnyHashable) -> Bool {
    lhs._box._canonical._equals(rhs._box._canonical)
  }
}

/// An AnyHashable that is made of an optional of one of these holds it without the optional.
public protocol _UnwrappedInAnyHashable: Hashable {}

extension Array: _UnwrappedInAnyHashable where Element: Hashable {}
extension Dictionary: _UnwrappedInAnyHashable where Value: Hashable {}
extension Set: _UnwrappedInAnyHashable {}

/// Keeps a cast from looking through an optional, which does not hash like what it wraps.
private struct _Whole<Value: Hashable>: Hashable {
  let value: Value
}

/// A number, which in an AnyHashable equals the same number of any other type.
public protocol _Number: _UnwrappedInAnyHashable {
  var _canonicalNumber: any Hashable { get }
}

extension _PrimitiveInteger {
  public var _canonicalNumber: any Hashable {
    if let value = Int(exactly: self) { return value }
    return UInt(truncatingIfNeeded: self)
  }
}

extension _PrimitiveFloat {
  public var _canonicalNumber: any Hashable {
    if let value = Int(exactly: self) { return value }
    if let value = UInt(exactly: self) { return value }
    if _isSameType(Self.self, Float80.self), Self(_asDouble) != self { return self }
    return _asDouble
  }
}

extension Hashable {
  fileprivate var _canonical: any Hashable {
    if case .struct = _kind(of: Self.self), let number = self as? any _Number { return number._canonicalNumber }
    if case .optional = _kind(of: Self.self) { return _Whole(value: self) }
    return self
  }

  fileprivate func _equals(_ other: any Hashable) -> Bool {
    guard let same = other as? Self else { return false }
    return self == same
  }
}
