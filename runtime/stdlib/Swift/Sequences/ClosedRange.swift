public struct ClosedRange<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible,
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

  public var isEmpty: Bool { false }
  public func contains(_ element: Bound) -> Bool { _and(lowerBound <= element, element <= upperBound) }

  public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
    Range<Bound>(_lower: lowerBound, upper: collection.index(after: upperBound))
  }

  public func clamped(to limits: ClosedRange<Bound>) -> ClosedRange<Bound> {
    ClosedRange<Bound>(
      _lower: lowerBound._clamped(from: limits.lowerBound, to: limits.upperBound),
      upper: upperBound._clamped(from: limits.lowerBound, to: limits.upperBound))
  }

  public func overlaps(_ other: ClosedRange<Bound>) -> Bool {
    lowerBound <= other.upperBound && other.lowerBound <= upperBound
  }
  public func overlaps(_ other: Range<Bound>) -> Bool { other.overlaps(self) }

  public var description: String { _describe(lowerBound) + "..." + _describe(upperBound) }
  public var debugDescription: String { "ClosedRange(\(_debugDescribe(lowerBound))...\(_debugDescribe(upperBound)))" }

  public static func == (lhs: ClosedRange<Bound>, rhs: ClosedRange<Bound>) -> Bool {
    _and(lhs.lowerBound == rhs.lowerBound, lhs.upperBound == rhs.upperBound)
  }
}

extension ClosedRange: Hashable where Bound: Hashable {
  public func hash(into hasher: inout Hasher) {
    hasher.combine(lowerBound)
    hasher.combine(upperBound)
  }
}

/// A position in a closed range. A flag marks the end, since the type may have no value past the upper bound.
public struct _ClosedRangeIndex<Bound: Comparable>: Comparable {
  /// Means nothing at the end.
  var value: Bound
  var isPastEnd: Bool

  public static func == (lhs: Self, rhs: Self) -> Bool {
    _and(lhs.isPastEnd == rhs.isPastEnd, _or(lhs.isPastEnd, lhs.value == rhs.value))
  }

  public static func < (lhs: Self, rhs: Self) -> Bool {
    _and(!lhs.isPastEnd, _or(rhs.isPastEnd, lhs.value < rhs.value))
  }
}

extension _ClosedRangeIndex: Hashable where Bound: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(isPastEnd ? nil : value) }
}

extension ClosedRange: Sequence, Collection, BidirectionalCollection, RandomAccessCollection
where Bound: Strideable, Bound.Stride: SignedInteger {
  public typealias Element = Bound
  public typealias Index = _ClosedRangeIndex<Bound>
  public typealias Indices = DefaultIndices<ClosedRange<Bound>>
  public typealias SubSequence = Slice<ClosedRange<Bound>>
  public typealias Iterator = IndexingIterator<ClosedRange<Bound>>

  public init(_ other: Range<Bound>) {
    _trap(
      if: other.lowerBound == other.upperBound, other.lowerBound, other.upperBound,
      "Can't form an empty closed range: _..<_")
    self.init(_lower: other.lowerBound, upper: other.upperBound.advanced(by: -1))
  }

  public var startIndex: Index { Index(value: lowerBound, isPastEnd: false) }
  public var endIndex: Index { Index(value: upperBound, isPastEnd: true) }
  public func _customContainsEquatableElement(_ element: Bound) -> Bool? {
    lowerBound <= element && element <= upperBound
  }

  public func _customIndexOfEquatableElement(_ element: Bound) -> Index?? {
    .some(contains(element) ? Index(value: element, isPastEnd: false) : nil)
  }

  public func _customLastIndexOfEquatableElement(_ element: Bound) -> Index?? { _customIndexOfEquatableElement(element) }

  func _value(nearest i: Index) -> Bound { i.isPastEnd ? upperBound : i.value }

  public func index(after i: Index) -> Index {
    _trap(if: i.isPastEnd, "Incrementing past end index")
    return Index(value: i.value._successor(limit: upperBound), isPastEnd: i.value == upperBound)
  }

  public func index(before i: Index) -> Index {
    if i.isPastEnd { return Index(value: upperBound, isPastEnd: false) }
    _trap(if: i.value <= lowerBound, "Incrementing past start index")
    return Index(value: i.value.advanced(by: -1), isPastEnd: false)
  }

  public func index(_ i: Index, offsetBy n: Int) -> Index {
    if n == 0 { return i }
    let steps = i.isPastEnd ? n + 1 : n
    if steps > 0, _value(nearest: i).advanced(by: Bound.Stride(steps - 1)) == upperBound { return endIndex }
    let value = _value(nearest: i).advanced(by: Bound.Stride(steps))
    _trap(if: value > upperBound, value, upperBound, "Advancing past end index: _ is above _")
    _trap(if: value < lowerBound, value, lowerBound, "Advancing past start index: _ is below _")
    return Index(value: value, isPastEnd: false)
  }

  public func distance(from start: Index, to end: Index) -> Int {
    Int(_value(nearest: start).distance(to: _value(nearest: end)))
      + (_convert(end.isPastEnd, to: Int.self) &- _convert(start.isPastEnd, to: Int.self))
  }

  public subscript(position: Index) -> Bound {
    _trap(if: position.isPastEnd, "Index out of range")
    return position.value
  }

  public func _next(at position: inout Index) -> Bound? {
    if position.isPastEnd { return nil }
    let value = position.value
    position = Index(value: value._successor(limit: upperBound), isPastEnd: value == upperBound)
    return .some(value)
  }

  public func _previous(before position: inout Index) -> Bound? {
    var value = upperBound
    if _not(position.isPastEnd) {
      guard lowerBound < position.value else { return nil }
      value = position.value._step(by: -1, from: position.value, count: 1)
    }
    position = Index(value: value, isPastEnd: false)
    return .some(value)
  }
}

public typealias CountableClosedRange<Bound: Strideable> = ClosedRange<Bound>
