public protocol SIMDStorage {
  associatedtype Scalar: Codable, Hashable

  init()
  var scalarCount: Int { get }
  subscript(index: Int) -> Scalar { get set }
}

extension SIMDStorage {
  public static var scalarCount: Int { Self().scalarCount }
}

public protocol SIMD<Scalar>: SIMDStorage, Codable, Hashable, CustomStringConvertible, ExpressibleByArrayLiteral {
  associatedtype MaskStorage: SIMD where MaskStorage.Scalar: FixedWidthInteger, MaskStorage.Scalar: SignedInteger

  /// Whether the stored scalars are the lanes, in order. A type from outside the library may compute its lanes.
  static var _storesLanes: Bool { get }
}

extension SIMD {
  public static var _storesLanes: Bool { false }

  @inline(__always)
  init(_lanes lane: (Int) -> Scalar) {
    self.init()
    for i in 0..<Self.scalarCount { self[i] = lane(i) }
  }

  public init(repeating value: Scalar) { self.init(_lanes: { _ in value }) }
  public init(arrayLiteral scalars: Scalar...) { self.init(scalars) }

  public init<S: Sequence>(_ scalars: S) where S.Element == Scalar {
    let all = scalars._copyToArray()
    Self._checkLaneCount(all.count)
    self.init(_lanes: { i in all[i] })
  }

  static func _checkLaneCount(_ count: Int) {
    _trap(if: count > scalarCount, count, scalarCount, "Too many elements in sequence: _ for _ lanes")
    _trap(if: count < scalarCount, count, scalarCount, "Not enough elements in sequence: _ for _ lanes")
  }

  @inline(__always)
  init<Other: SIMD>(_converting other: Other, _ convert: (Other.Scalar) -> Scalar) {
    _trap(
      if: Other.scalarCount != Self.scalarCount, Other.scalarCount, Self.scalarCount,
      "The vectors differ in length: _ and _")
    self.init(_lanes: { i in convert(other[i]) })
  }

  public var indices: Range<Int> { 0..<Self.scalarCount }

  public var description: String {
    _name(_typeName(Self.self)) + "(" + indices.map { i in _describe(self[i]) }.joined(separator: ", ") + ")"
  }

  public func hash(into hasher: inout Hasher) {
    for i in indices { hasher.combine(self[i]) }
  }

  public static func == (a: Self, b: Self) -> Bool { all(a .== b) }

  @inline(__always)
  func _fold(_ combine: (Scalar, Scalar) -> Scalar) -> Scalar {
    var result = self[0]
    for i in 1..<Self.scalarCount { result = combine(result, self[i]) }
    return result
  }

  public func replacing(with other: Self, where mask: SIMDMask<MaskStorage>) -> Self {
    Self(_lanes: { i in mask[i] ? other[i] : self[i] })
  }

  public func replacing(with other: Scalar, where mask: SIMDMask<MaskStorage>) -> Self {
    replacing(with: Self(repeating: other), where: mask)
  }

  public mutating func replace(with other: Self, where mask: SIMDMask<MaskStorage>) {
    self = replacing(with: other, where: mask)
  }
  public mutating func replace(with other: Scalar, where mask: SIMDMask<MaskStorage>) {
    self = replacing(with: other, where: mask)
  }
}

extension SIMD where Scalar: Comparable {
  public func min() -> Scalar { _fold { a, b in Swift.min(a, b) } }
  public func max() -> Scalar { _fold { a, b in Swift.max(a, b) } }
  public func clamped(lowerBound: Self, upperBound: Self) -> Self {
    pointwiseMin(upperBound, pointwiseMax(lowerBound, self))
  }
  public mutating func clamp(lowerBound: Self, upperBound: Self) {
    self = clamped(lowerBound: lowerBound, upperBound: upperBound)
  }
}

public func pointwiseMin<T: SIMD>(_ a: T, _ b: T) -> T where T.Scalar: Comparable {
  T(_lanes: { i in min(a[i], b[i]) })
}
public func pointwiseMax<T: SIMD>(_ a: T, _ b: T) -> T where T.Scalar: Comparable {
  T(_lanes: { i in max(a[i], b[i]) })
}

// These prefer a number to a NaN.

public func pointwiseMin<T: SIMD>(_ a: T, _ b: T) -> T where T.Scalar: FloatingPoint {
  T(_lanes: { i in T.Scalar.minimum(a[i], b[i]) })
}
public func pointwiseMax<T: SIMD>(_ a: T, _ b: T) -> T where T.Scalar: FloatingPoint {
  T(_lanes: { i in T.Scalar.maximum(a[i], b[i]) })
}

extension SIMD where Scalar: Numeric {
  public static var zero: Self { Self() }
  public static var one: Self { Self(repeating: 1) }
}

extension SIMD where Scalar: FixedWidthInteger {
  public init<Other: SIMD>(truncatingIfNeeded other: Other) where Other.Scalar: FixedWidthInteger {
    self.init(_converting: other) { lane in Scalar(truncatingIfNeeded: lane) }
  }

  public init<Other: SIMD>(clamping other: Other) where Other.Scalar: FixedWidthInteger {
    self.init(_converting: other) { lane in Scalar(clamping: lane) }
  }

  public init<Other: SIMD>(_ other: Other, rounding rule: FloatingPointRoundingRule = .towardZero)
  where Other.Scalar: BinaryFloatingPoint {
    self.init(_converting: other) { lane in Scalar(lane.rounded(rule)) }
  }

  public var leadingZeroBitCount: Self { Self(_lanes: { i in Scalar(self[i].leadingZeroBitCount) }) }
  public var trailingZeroBitCount: Self { Self(_lanes: { i in Scalar(self[i].trailingZeroBitCount) }) }
  public var nonzeroBitCount: Self { Self(_lanes: { i in Scalar(self[i].nonzeroBitCount) }) }
  public func wrappedSum() -> Scalar { _fold { a, b in a &+ b } }
  public static prefix func ~ (a: Self) -> Self { a ^ Self(repeating: ~Scalar.zero) }
  public static func random(in range: Range<Scalar>) -> Self { Self(_lanes: { _ in Scalar.random(in: range) }) }
  public static func random(in range: ClosedRange<Scalar>) -> Self { Self(_lanes: { _ in Scalar.random(in: range) }) }

  public static func random<T: RandomNumberGenerator>(in range: Range<Scalar>, using generator: inout T) -> Self {
    Self(_lanes: { _ in Scalar.random(in: range, using: &generator) })
  }

  public static func random<T: RandomNumberGenerator>(in range: ClosedRange<Scalar>, using generator: inout T) -> Self {
    Self(_lanes: { _ in Scalar.random(in: range, using: &generator) })
  }
}

extension SIMD where Scalar: FloatingPoint {
  public func min() -> Scalar { _fold { a, b in Scalar.minimum(a, b) } }
  public func max() -> Scalar { _fold { a, b in Scalar.maximum(a, b) } }
  public func sum() -> Scalar { _fold { a, b in a + b } }
  public func squareRoot() -> Self { Self(_lanes: { i in self[i].squareRoot() }) }
  public func rounded(_ rule: FloatingPointRoundingRule) -> Self { Self(_lanes: { i in self[i].rounded(rule) }) }
  public func addingProduct(_ a: Self, _ b: Self) -> Self { Self(_lanes: { i in self[i].addingProduct(a[i], b[i]) }) }
  public func addingProduct(_ a: Scalar, _ b: Self) -> Self { addingProduct(Self(repeating: a), b) }
  public func addingProduct(_ a: Self, _ b: Scalar) -> Self { addingProduct(a, Self(repeating: b)) }
  public mutating func formSquareRoot() { self = squareRoot() }
  public mutating func round(_ rule: FloatingPointRoundingRule) { self = rounded(rule) }
  public mutating func addProduct(_ a: Self, _ b: Self) { self = addingProduct(a, b) }
  public mutating func addProduct(_ a: Scalar, _ b: Self) { self = addingProduct(a, b) }
  public mutating func addProduct(_ a: Self, _ b: Scalar) { self = addingProduct(a, b) }

  @_disfavoredOverload
  public static prefix func - (a: Self) -> Self { Self(repeating: 0) - a }
}

extension SIMD where Scalar: BinaryFloatingPoint {
  public init<Other: SIMD>(_ other: Other) where Other.Scalar: FixedWidthInteger {
    self.init(_converting: other) { lane in Scalar(lane) }
  }
  public init<Other: SIMD>(_ other: Other) where Other.Scalar: BinaryFloatingPoint {
    self.init(_converting: other) { lane in Scalar(lane) }
  }
}

extension SIMD where Scalar: BinaryFloatingPoint, Scalar.RawSignificand: FixedWidthInteger {
  public static func random(in range: Range<Scalar>) -> Self { Self(_lanes: { _ in Scalar.random(in: range) }) }
  public static func random(in range: ClosedRange<Scalar>) -> Self { Self(_lanes: { _ in Scalar.random(in: range) }) }

  public static func random<T: RandomNumberGenerator>(in range: Range<Scalar>, using generator: inout T) -> Self {
    Self(_lanes: { _ in Scalar.random(in: range, using: &generator) })
  }

  public static func random<T: RandomNumberGenerator>(in range: ClosedRange<Scalar>, using generator: inout T) -> Self {
    Self(_lanes: { _ in Scalar.random(in: range, using: &generator) })
  }
}
