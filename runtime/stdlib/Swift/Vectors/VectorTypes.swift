public protocol SIMDScalar {
  associatedtype SIMDMaskScalar: SIMDScalar, FixedWidthInteger, SignedInteger
  where SIMDMaskScalar.SIMDMaskScalar == SIMDMaskScalar
}

extension Int: SIMDScalar {
  public typealias SIMDMaskScalar = Int
}

extension Int8: SIMDScalar {
  public typealias SIMDMaskScalar = Int8
}

extension Int16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension Int32: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension Int64: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}

extension UInt: SIMDScalar {
  public typealias SIMDMaskScalar = Int
}

extension UInt8: SIMDScalar {
  public typealias SIMDMaskScalar = Int8
}

extension UInt16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension UInt32: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension UInt64: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}

extension Float16: SIMDScalar {
  public typealias SIMDMaskScalar = Int16
}

extension Float: SIMDScalar {
  public typealias SIMDMaskScalar = Int32
}

extension Double: SIMDScalar {
  public typealias SIMDMaskScalar = Int64
}

/// A vector whose lanes lie one after another in memory.
public protocol _LaneStorage: SIMD {}

extension _LaneStorage {
  public static var _storesLanes: Bool { true }

  public subscript(index: Int) -> Scalar {
    get {
      _checkIndex(index, count: Self.scalarCount)
      var copy = self
      return _loadRaw(_offset(_address(of: &copy), by: index, of: Scalar.self), as: Scalar.self)
    }
    set {
      _checkIndex(index, count: Self.scalarCount)
      _storeRaw(_offset(_address(of: &self), by: index, of: Scalar.self), newValue)
    }
  }
}

func _zeroLane<Scalar>() -> Scalar {
  var zero: UInt64 = 0
  return _loadRaw(_address(of: &zero), as: Scalar.self)
}

public struct SIMD2<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD2<Scalar.SIMDMaskScalar>

  public var x: Scalar = _zeroLane()
  public var y: Scalar = _zeroLane()

  public init() {}
  public init(_ x: Scalar, _ y: Scalar) { self.init(x: x, y: y) }

  public init(x: Scalar, y: Scalar) {
    self.x = x
    self.y = y
  }

  public static var scalarCount: Int { 2 }
}

public struct SIMD3<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD3<Scalar.SIMDMaskScalar>

  public var x: Scalar = _zeroLane()
  public var y: Scalar = _zeroLane()
  public var z: Scalar = _zeroLane()
  let _padding: Scalar = _zeroLane()

  public init() {}
  public init(_ x: Scalar, _ y: Scalar, _ z: Scalar) { self.init(x: x, y: y, z: z) }
  public init(_ head: SIMD2<Scalar>, _ last: Scalar) { self.init(head.x, head.y, last) }

  public init(x: Scalar, y: Scalar, z: Scalar) {
    self.x = x
    self.y = y
    self.z = z
  }

  public static var scalarCount: Int { 3 }
}

public struct SIMD4<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD4<Scalar.SIMDMaskScalar>

  public var x: Scalar = _zeroLane()
  public var y: Scalar = _zeroLane()
  public var z: Scalar = _zeroLane()
  public var w: Scalar = _zeroLane()

  public init() {}
  public init(_ x: Scalar, _ y: Scalar, _ z: Scalar, _ w: Scalar) { self.init(x: x, y: y, z: z, w: w) }
  public init(_ head: SIMD3<Scalar>, _ last: Scalar) { self.init(head.x, head.y, head.z, last) }
  public init(lowHalf: SIMD2<Scalar>, highHalf: SIMD2<Scalar>) {
    self.init(lowHalf.x, lowHalf.y, highHalf.x, highHalf.y)
  }

  public init(x: Scalar, y: Scalar, z: Scalar, w: Scalar) {
    self.x = x
    self.y = y
    self.z = z
    self.w = w
  }

  public var lowHalf: SIMD2<Scalar> {
    get { SIMD2<Scalar>(x, y) }
    set { (x, y) = (newValue.x, newValue.y) }
  }

  public var highHalf: SIMD2<Scalar> {
    get { SIMD2<Scalar>(z, w) }
    set { (z, w) = (newValue.x, newValue.y) }
  }

  public static var scalarCount: Int { 4 }
  public var evenHalf: SIMD2<Scalar> { SIMD2<Scalar>(_lanes: { i in self[2 * i] }) }
  public var oddHalf: SIMD2<Scalar> { SIMD2<Scalar>(_lanes: { i in self[2 * i + 1] }) }
}

public struct SIMD8<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD8<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD4<Scalar>()
  public var highHalf = SIMD4<Scalar>()

  public init() {}
  public init(_ v0: Scalar, _ v1: Scalar, _ rest: Scalar...) { self.init([v0, v1] + rest) }

  public init(lowHalf: SIMD4<Scalar>, highHalf: SIMD4<Scalar>) {
    self.lowHalf = lowHalf
    self.highHalf = highHalf
  }

  public static var scalarCount: Int { 8 }
  public var evenHalf: SIMD4<Scalar> { SIMD4<Scalar>(_lanes: { i in self[2 * i] }) }
  public var oddHalf: SIMD4<Scalar> { SIMD4<Scalar>(_lanes: { i in self[2 * i + 1] }) }
}

public struct SIMD16<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD16<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD8<Scalar>()
  public var highHalf = SIMD8<Scalar>()

  public init() {}
  public init(_ v0: Scalar, _ v1: Scalar, _ rest: Scalar...) { self.init([v0, v1] + rest) }

  public init(lowHalf: SIMD8<Scalar>, highHalf: SIMD8<Scalar>) {
    self.lowHalf = lowHalf
    self.highHalf = highHalf
  }

  public static var scalarCount: Int { 16 }
  public var evenHalf: SIMD8<Scalar> { SIMD8<Scalar>(_lanes: { i in self[2 * i] }) }
  public var oddHalf: SIMD8<Scalar> { SIMD8<Scalar>(_lanes: { i in self[2 * i + 1] }) }
}

public struct SIMD32<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD32<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD16<Scalar>()
  public var highHalf = SIMD16<Scalar>()

  public init() {}
  public init(_ v0: Scalar, _ v1: Scalar, _ rest: Scalar...) { self.init([v0, v1] + rest) }

  public init(lowHalf: SIMD16<Scalar>, highHalf: SIMD16<Scalar>) {
    self.lowHalf = lowHalf
    self.highHalf = highHalf
  }

  public static var scalarCount: Int { 32 }
  public var evenHalf: SIMD16<Scalar> { SIMD16<Scalar>(_lanes: { i in self[2 * i] }) }
  public var oddHalf: SIMD16<Scalar> { SIMD16<Scalar>(_lanes: { i in self[2 * i + 1] }) }
}

public struct SIMD64<Scalar: SIMDScalar & Hashable>: _LaneStorage, Sendable {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD64<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD32<Scalar>()
  public var highHalf = SIMD32<Scalar>()

  public init() {}
  public init(_ v0: Scalar, _ v1: Scalar, _ rest: Scalar...) { self.init([v0, v1] + rest) }

  public init(lowHalf: SIMD32<Scalar>, highHalf: SIMD32<Scalar>) {
    self.lowHalf = lowHalf
    self.highHalf = highHalf
  }

  public static var scalarCount: Int { 64 }
  public var evenHalf: SIMD32<Scalar> { SIMD32<Scalar>(_lanes: { i in self[2 * i] }) }
  public var oddHalf: SIMD32<Scalar> { SIMD32<Scalar>(_lanes: { i in self[2 * i + 1] }) }
}

extension SIMD {
  public subscript<Index: FixedWidthInteger>(index: SIMD2<Index>) -> SIMD2<Scalar> where Scalar: SIMDScalar {
    SIMD2<Scalar>(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }

  public subscript<Index: FixedWidthInteger>(index: SIMD3<Index>) -> SIMD3<Scalar> where Scalar: SIMDScalar {
    SIMD3<Scalar>(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }

  public subscript<Index: FixedWidthInteger>(index: SIMD4<Index>) -> SIMD4<Scalar> where Scalar: SIMDScalar {
    SIMD4<Scalar>(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }

  public subscript<Index: FixedWidthInteger>(index: SIMD8<Index>) -> SIMD8<Scalar> where Scalar: SIMDScalar {
    SIMD8<Scalar>(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }

  public subscript<Index: FixedWidthInteger>(index: SIMD16<Index>) -> SIMD16<Scalar> where Scalar: SIMDScalar {
    SIMD16<Scalar>(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }
}
