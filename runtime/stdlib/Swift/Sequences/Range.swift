public protocol RangeExpression<Bound> {
  associatedtype Bound: Comparable
  func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound
  func contains(_ element: Bound) -> Bool
}

extension RangeExpression {
  public static func ~= (pattern: Self, value: Bound) -> Bool { pattern.contains(value) }
}

extension Comparable {
  public static func ..< (minimum: Self, maximum: Self) -> Range<Self> {
    _trap(if: _not(minimum <= maximum), minimum, maximum, "Range requires lowerBound <= upperBound: _ is above _")
    return Range<Self>(_lower: minimum, upper: maximum)
  }

  public static func ... (minimum: Self, maximum: Self) -> ClosedRange<Self> {
    _trap(if: _not(minimum <= maximum), minimum, maximum, "Range requires lowerBound <= upperBound: _ is above _")
    return ClosedRange<Self>(_lower: minimum, upper: maximum)
  }

  public static prefix func ..< (maximum: Self) -> PartialRangeUpTo<Self> {
    _trap(if: maximum != maximum, "Range cannot have an unordered upper bound.")
    return PartialRangeUpTo<Self>(maximum)
  }

  public static prefix func ... (maximum: Self) -> PartialRangeThrough<Self> {
    _trap(if: maximum != maximum, "Range cannot have an unordered upper bound.")
    return PartialRangeThrough<Self>(maximum)
  }

  public static postfix func ... (minimum: Self) -> PartialRangeFrom<Self> {
    _trap(if: minimum != minimum, "Range cannot have an unordered lower bound.")
    return PartialRangeFrom<Self>(minimum)
  }

  func _clamped(from low: Self, to high: Self) -> Self { self < low ? low : (high < self ? high : self) }
}

public struct Range<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible,
  CustomDebugStringConvertible
{
  public let lowerBound: Bound
  public let upperBound: Bound

  init(_lower lower: Bound, upper: Bound) {
    lowerBound = lower
    upperBound = upper
  }

  public init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) {
    self.init(_lower: bounds.lower, upper: bounds.upper)
  }

  public var isEmpty: Bool { lowerBound == upperBound }
  public func contains(_ element: Bound) -> Bool { _and(lowerBound <= element, element < upperBound) }
  public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound { self }

  func _check(isWithin start: Bound, _ end: Bound) {
    _trap(
      if: _or(lowerBound < start, end < upperBound), lowerBound, upperBound, start, end,
      "Range out of bounds: _..<_ is not within _..<_")
  }

  public func clamped(to limits: Range<Bound>) -> Range<Bound> {
    Range<Bound>(
      _lower: lowerBound._clamped(from: limits.lowerBound, to: limits.upperBound),
      upper: upperBound._clamped(from: limits.lowerBound, to: limits.upperBound))
  }

  public func overlaps(_ other: Range<Bound>) -> Bool {
    lowerBound < other.upperBound && other.lowerBound < upperBound && !isEmpty && !other.isEmpty
  }

  public func overlaps(_ other: ClosedRange<Bound>) -> Bool {
    lowerBound <= other.upperBound && other.lowerBound < upperBound && !isEmpty
  }

  public var description: String { _describe(lowerBound) + "..<" + _describe(upperBound) }
  public var debugDescription: String { "Range(\(_debugDescribe(lowerBound))..<\(_debugDescribe(upperBound)))" }

  public static func == (lhs: Range<Bound>, rhs: Range<Bound>) -> Bool {
    _and(lhs.lowerBound == rhs.lowerBound, lhs.upperBound == rhs.upperBound)
  }
}

extension Range: Hashable where Bound: Hashable {
  public func hash(into hasher: inout Hasher) {
    hasher.combine(lowerBound)
    hasher.combine(upperBound)
  }
}

extension Range: Sequence, Collection, BidirectionalCollection, RandomAccessCollection
where Bound: Strideable, Bound.Stride: SignedInteger {
  public typealias Element = Bound
  public typealias Index = Bound
  public typealias Indices = Range<Bound>
  public typealias SubSequence = Range<Bound>
  public typealias Iterator = IndexingIterator<Range<Bound>>

  public init(_ other: ClosedRange<Bound>) {
    self.init(_lower: other.lowerBound, upper: other.upperBound.advanced(by: 1))
  }

  public var startIndex: Bound { lowerBound }
  public var endIndex: Bound { upperBound }
  public var indices: Range<Bound> { self }
  public func index(after i: Bound) -> Bound { i.advanced(by: 1) }
  public func index(before i: Bound) -> Bound { i.advanced(by: -1) }
  public func index(_ i: Bound, offsetBy n: Int) -> Bound { i.advanced(by: Bound.Stride(n)) }
  public func distance(from start: Bound, to end: Bound) -> Int { Int(start.distance(to: end)) }
  public func _customContainsEquatableElement(_ element: Bound) -> Bool? {
    lowerBound <= element && element < upperBound
  }

  public func _customIndexOfEquatableElement(_ element: Bound) -> Bound?? { .some(contains(element) ? element : nil) }
  public func _customLastIndexOfEquatableElement(_ element: Bound) -> Bound?? { _customIndexOfEquatableElement(element) }

  public subscript(position: Bound) -> Bound {
    _trap(if: _not(contains(position)), position, lowerBound, upperBound, "Index out of range: _ is not in _..<_")
    return position
  }

  public subscript(bounds: Range<Bound>) -> Range<Bound> { bounds }

  public func _next(at position: inout Bound) -> Bound? {
    let value = position
    guard value < upperBound else { return nil }
    position = value._successor(limit: upperBound)
    return .some(value)
  }

  public func _previous(before position: inout Bound) -> Bound? {
    guard lowerBound < position else { return nil }
    position = position._step(by: -1, from: position, count: 1)
    return .some(position)
  }
}

public typealias CountableRange<Bound: Strideable> = Range<Bound>
