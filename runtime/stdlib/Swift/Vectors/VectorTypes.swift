/// A vector whose lanes lie one after another in memory.
public protocol _LaneStorage: SIMD, CustomDebugStringConvertible, Sendable {}

extension _LaneStorage {
  public static var _storesLanes: Bool { true }
  public var debugDescription: String { description }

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

/// A vector of four lanes or more.
public protocol _HalvedVector: _LaneStorage {
  associatedtype _Half: SIMD where _Half.Scalar == Scalar
  var lowHalf: _Half { get set }
  var highHalf: _Half { get set }
}

extension _HalvedVector {
  public init(lowHalf: _Half, highHalf: _Half) {
    self.init()
    self.lowHalf = lowHalf
    self.highHalf = highHalf
  }

  public var evenHalf: _Half {
    get { _Half(_lanes: { i in self[2 * i] }) }
    set { for i in newValue.indices { self[2 * i] = newValue[i] } }
  }

  public var oddHalf: _Half {
    get { _Half(_lanes: { i in self[2 * i + 1] }) }
    set { for i in newValue.indices { self[2 * i + 1] = newValue[i] } }
  }
}

/// A vector with too many lanes to name.
public protocol _LongVector: _HalvedVector {}

extension _LongVector {
  @inline(__always)
  public init(_ v0: Scalar, _ v1: Scalar, _ rest: Scalar...) {
    Self._checkLaneCount(rest.count + 2)
    self.init(_lanes: { i in i == 0 ? v0 : (i == 1 ? v1 : rest[i - 2]) })
  }
}

func _zeroLane<Scalar>() -> Scalar {
  var zero: UInt64 = 0
  return _loadRaw(_address(of: &zero), as: Scalar.self)
}

public struct SIMD2<Scalar: SIMDScalar>: _LaneStorage {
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

  public var scalarCount: Int { 2 }
}

public struct SIMD3<Scalar: SIMDScalar>: _LaneStorage {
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

  public var scalarCount: Int { 3 }
}

public struct SIMD4<Scalar: SIMDScalar>: _HalvedVector {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD4<Scalar.SIMDMaskScalar>

  public var x: Scalar = _zeroLane()
  public var y: Scalar = _zeroLane()
  public var z: Scalar = _zeroLane()
  public var w: Scalar = _zeroLane()

  public init() {}
  public init(_ x: Scalar, _ y: Scalar, _ z: Scalar, _ w: Scalar) { self.init(x: x, y: y, z: z, w: w) }
  public init(_ head: SIMD3<Scalar>, _ last: Scalar) { self.init(head.x, head.y, head.z, last) }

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

  public var scalarCount: Int { 4 }
}

public struct SIMD8<Scalar: SIMDScalar>: _LongVector {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD8<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD4<Scalar>()
  public var highHalf = SIMD4<Scalar>()

  public init() {}
  public var scalarCount: Int { 8 }
}

public struct SIMD16<Scalar: SIMDScalar>: _LongVector {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD16<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD8<Scalar>()
  public var highHalf = SIMD8<Scalar>()

  public init() {}
  public var scalarCount: Int { 16 }
}

public struct SIMD32<Scalar: SIMDScalar>: _LongVector {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD32<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD16<Scalar>()
  public var highHalf = SIMD16<Scalar>()

  public init() {}
  public var scalarCount: Int { 32 }
}

public struct SIMD64<Scalar: SIMDScalar>: _LongVector {
  public typealias ArrayLiteralElement = Scalar
  public typealias MaskStorage = SIMD64<Scalar.SIMDMaskScalar>

  public var lowHalf = SIMD32<Scalar>()
  public var highHalf = SIMD32<Scalar>()

  public init() {}
  public var scalarCount: Int { 64 }
}

extension SIMD where Scalar: SIMDScalar {
  func _lanes<Index: SIMD, Result: SIMD>(at index: Index) -> Result
  where Index.Scalar: FixedWidthInteger, Result.Scalar == Scalar {
    Result(_lanes: { i in self[Int(UInt(truncatingIfNeeded: index[i]) % UInt(Self.scalarCount))] })
  }

  public subscript<Index: FixedWidthInteger>(index: SIMD2<Index>) -> SIMD2<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD3<Index>) -> SIMD3<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD4<Index>) -> SIMD4<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD8<Index>) -> SIMD8<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD16<Index>) -> SIMD16<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD32<Index>) -> SIMD32<Scalar> { _lanes(at: index) }
  public subscript<Index: FixedWidthInteger>(index: SIMD64<Index>) -> SIMD64<Scalar> { _lanes(at: index) }
}
