public protocol Hashable: Equatable {
  var hashValue: Int { get }
  func hash(into hasher: inout Hasher)
}

extension Hashable {
  public var hashValue: Int {
    var hasher = Hasher()
    hash(into: &hasher)
    return hasher.finalize()
  }
}

@_extern(c, "swc_hash_seed") func _hashSeed() -> UInt64

/// Folds each word in with one wide multiplication. The high bits of the state are the best mixed.
public struct Hasher {
  var _state: UInt64

  init(_seed: UInt64) { _state = _seed }
  public init() { _state = _hashSeed() }

  mutating func _mix(_ word: UInt64) {
    let value = _xor(_state, word)
    let goldenRatio: UInt64 = 0x9E37_79B9_7F4A_7C15
    _state = _xor(_wrappingMultiply(value, goldenRatio), _multiplyHigh(value, goldenRatio))
  }

  public mutating func combine<H: Hashable>(_ value: H) { value.hash(into: &self) }

  public mutating func combine(bytes: UnsafeRawBufferPointer) {
    for byte in bytes { _mix(UInt64(byte)) }
  }

  public func finalize() -> Int {
    var last = self
    last._mix(_state &>> 32)
    return _convert(last._state, to: Int.self)
  }
}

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
