/// A vector of truth values, each an integer lane with all bits alike.
public struct SIMDMask<Storage: SIMD>: SIMD where Storage.Scalar: FixedWidthInteger, Storage.Scalar: SignedInteger {
  public typealias Scalar = Bool
  public typealias ArrayLiteralElement = Bool
  public typealias MaskStorage = Storage

  var _storage = Storage()

  public init() {}
  init(_bits: Storage) { _storage = _bits }

  public var scalarCount: Int { _storage.scalarCount }

  public subscript(index: Int) -> Bool {
    get { _storage[index] < 0 }
    set { _storage[index] = newValue ? -1 : 0 }
  }

  public static prefix func .! (a: Self) -> Self { Self(_bits: ~a._storage) }
  public static func .& (a: Self, b: Self) -> Self { Self(_bits: a._storage & b._storage) }
  public static func .& (a: Self, b: Bool) -> Self { a .& Self(repeating: b) }
  public static func .& (a: Bool, b: Self) -> Self { Self(repeating: a) .& b }
  public static func .&= (a: inout Self, b: Self) { a = a .& b }
  public static func .&= (a: inout Self, b: Bool) { a = a .& b }
  public static func .| (a: Self, b: Self) -> Self { Self(_bits: a._storage | b._storage) }
  public static func .| (a: Self, b: Bool) -> Self { a .| Self(repeating: b) }
  public static func .| (a: Bool, b: Self) -> Self { Self(repeating: a) .| b }
  public static func .|= (a: inout Self, b: Self) { a = a .| b }
  public static func .|= (a: inout Self, b: Bool) { a = a .| b }
  public static func .^ (a: Self, b: Self) -> Self { Self(_bits: a._storage ^ b._storage) }
  public static func .^ (a: Self, b: Bool) -> Self { a .^ Self(repeating: b) }
  public static func .^ (a: Bool, b: Self) -> Self { Self(repeating: a) .^ b }
  public static func .^= (a: inout Self, b: Self) { a = a .^ b }
  public static func .^= (a: inout Self, b: Bool) { a = a .^ b }

  public static func random() -> Self { Self(_lanes: { _ in Bool.random() }) }

  public static func random<T: RandomNumberGenerator>(using generator: inout T) -> Self {
    Self(_lanes: { _ in Bool.random(using: &generator) })
  }
}

public func any<Storage>(_ mask: SIMDMask<Storage>) -> Bool { mask._fold { a, b in _or(a, b) } }
public func all<Storage>(_ mask: SIMDMask<Storage>) -> Bool { mask._fold { a, b in _and(a, b) } }
