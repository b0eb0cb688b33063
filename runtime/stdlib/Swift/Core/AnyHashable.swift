public struct AnyHashable: Hashable, CustomStringConvertible, CustomDebugStringConvertible {
  let _box: any Hashable

  public init<H: Hashable>(_ base: H) {
    if _isSameType(H.self, AnyHashable.self) {
      _box = (base as! AnyHashable)._box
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

/// A number, which in an AnyHashable equals the same number of any other type.
public protocol _Number {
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
    return self
  }

  fileprivate func _equals(_ other: any Hashable) -> Bool {
    guard let same = other as? Self else { return false }
    return self == same
  }
}
