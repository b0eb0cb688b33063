/// The elements of a collection at a set of its indices.
public struct DiscontiguousSlice<Base: Collection>: Collection, CustomStringConvertible {
  public struct Index: Comparable {
    /// Which of the ranges it is in.
    let _range: Int
    public let base: Base.Index

    public static func == (lhs: Index, rhs: Index) -> Bool { lhs.base == rhs.base }
    public static func < (lhs: Index, rhs: Index) -> Bool { lhs.base < rhs.base }
  }

  public internal(set) var base: Base
  public let subranges: RangeSet<Base.Index>
  let _end: Base.Index

  /// A slice has fewer ranges than the collection whose indices it shares, so an index's number may be stale.
  func _range(of i: Index) -> Int {
    let ranges = subranges.ranges
    if i._range < ranges.count, ranges[i._range].contains(i.base) { return i._range }
    return subranges._count { $0.upperBound <= i.base }
  }

  func _start(of range: Int) -> Index {
    Index(_range: range, base: range < subranges.ranges.count ? subranges.ranges[range].lowerBound : _end)
  }

  public var startIndex: Index { _start(of: 0) }
  public var endIndex: Index { _start(of: subranges.ranges.count) }
  public var count: Int { subranges.ranges.reduce(0) { $0 + base.distance(from: $1.lowerBound, to: $1.upperBound) } }
  public var description: String { _describeElements(self) }
  public subscript(i: Index) -> Base.Element { base[i.base] }

  public subscript(bounds: Range<Index>) -> DiscontiguousSlice {
    let kept = subranges.intersection(RangeSet(bounds.lowerBound.base..<bounds.upperBound.base))
    return DiscontiguousSlice(base: base, subranges: kept, _end: bounds.upperBound.base)
  }

  public func index(after i: Index) -> Index {
    let (range, next) = (_range(of: i), base.index(after: i.base))
    return next < subranges.ranges[range].upperBound ? Index(_range: range, base: next) : _start(of: range + 1)
  }
}

extension DiscontiguousSlice: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index {
    let range = _range(of: i)
    if i != _start(of: range) { return Index(_range: range, base: base.index(before: i.base)) }
    return Index(_range: range - 1, base: base.index(before: subranges.ranges[range - 1].upperBound))
  }
}

extension DiscontiguousSlice.Index: Hashable where Base.Index: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(base) }
}

extension DiscontiguousSlice: Equatable where Base.Element: Equatable {
  public static func == (lhs: DiscontiguousSlice, rhs: DiscontiguousSlice) -> Bool { lhs.elementsEqual(rhs) }
}

extension DiscontiguousSlice: Hashable where Base.Element: Hashable {
  public func hash(into hasher: inout Hasher) { _hashElements(into: &hasher) }
}

extension Collection {
  public subscript(subranges: RangeSet<Index>) -> DiscontiguousSlice<Self> {
    DiscontiguousSlice(base: self, subranges: subranges, _end: endIndex)
  }

  public func removingSubranges(_ subranges: RangeSet<Index>) -> DiscontiguousSlice<Self> {
    self[RangeSet(startIndex..<endIndex).subtracting(subranges)]
  }

  public func indices(where predicate: (Element) throws -> Bool) rethrows -> RangeSet<Index> {
    var result = RangeSet<Index>()
    for i in indices where try predicate(self[i]) { result.insert(i, within: self) }
    return result
  }
}

extension Collection where Element: Equatable {
  public func indices(of element: Element) -> RangeSet<Index> { indices { $0 == element } }
}

extension RangeReplaceableCollection {
  public mutating func removeSubranges(_ subranges: RangeSet<Index>) { self = Self(removingSubranges(subranges)) }
}

extension MutableCollection {
  /// Returns where the moved elements now are.
  @discardableResult
  public mutating func moveSubranges(_ subranges: RangeSet<Index>, to insertionPoint: Index) -> Range<Index> {
    let before = Array(self[RangeSet(startIndex..<insertionPoint).subtracting(subranges)])
    let after = Array(self[RangeSet(insertionPoint..<endIndex).subtracting(subranges)])
    let moved = Array(self[subranges])
    _overwrite(startIndex..<endIndex, with: before + moved + after)
    let start = index(startIndex, offsetBy: before.count)
    return start..<index(start, offsetBy: moved.count)
  }
}
