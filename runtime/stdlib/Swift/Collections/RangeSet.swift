/// A set of values, kept as ranges that are in order, not empty, and do not touch.
public struct RangeSet<Bound: Comparable>: Equatable, CustomStringConvertible {
  public struct Ranges: RandomAccessCollection, Equatable, CustomStringConvertible {
    var _all: [Range<Bound>]

    public var startIndex: Int { 0 }
    public var endIndex: Int { _all.count }
    public subscript(i: Int) -> Range<Bound> { _all[i] }
    public var description: String { _all.description }
  }

  public private(set) var ranges = Ranges(_all: [])

  public init() {}
  public init(_ range: Range<Bound>) { insert(contentsOf: range) }

  public init<S: Sequence>(_ ranges: S) where S.Element == Range<Bound> {
    for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) { insert(contentsOf: range) }
  }

  public init<S: Sequence, C: Collection>(_ indices: S, within collection: C)
  where S.Element == Bound, C.Index == Bound {
    self.init(indices.map { $0..<collection.index(after: $0) })
  }

  public var isEmpty: Bool { ranges.isEmpty }
  public var description: String { ranges.description }

  /// How many ranges pass a test that only the first ones can pass.
  public func _count(where passes: (Range<Bound>) -> Bool) -> Int { ranges._all._partitionPoint(passes) }

  public func contains(_ value: Bound) -> Bool {
    let position = _count { $0.upperBound <= value }
    return position < ranges.count && ranges[position].lowerBound <= value
  }

  public mutating func insert(contentsOf range: Range<Bound>) {
    if range.isEmpty { return }
    let (first, end) = (_count { $0.upperBound < range.lowerBound }, _count { $0.lowerBound <= range.upperBound })
    if first == end { return ranges._all.insert(range, at: first) }
    ranges._all[first] =
      min(range.lowerBound, ranges[first].lowerBound)..<max(range.upperBound, ranges[end - 1].upperBound)
    ranges._all.removeSubrange(first + 1..<end)
  }

  public mutating func remove(contentsOf range: Range<Bound>) {
    let (first, end) = (_count { $0.upperBound <= range.lowerBound }, _count { $0.lowerBound < range.upperBound })
    if range.isEmpty || first == end { return }
    var kept = [Range<Bound>]()
    if ranges[first].lowerBound < range.lowerBound { kept.append(ranges[first].lowerBound..<range.lowerBound) }
    if range.upperBound < ranges[end - 1].upperBound { kept.append(range.upperBound..<ranges[end - 1].upperBound) }
    ranges._all.replaceSubrange(first..<end, with: kept)
  }

  @discardableResult
  public mutating func insert<C: Collection>(_ index: Bound, within collection: C) -> Bool where C.Index == Bound {
    if contains(index) { return false }
    insert(contentsOf: index..<collection.index(after: index))
    return true
  }

  public mutating func remove<C: Collection>(_ index: Bound, within collection: C) where C.Index == Bound {
    remove(contentsOf: index..<collection.index(after: index))
  }

  /// Walks the bounds of both sets in order, and keeps the stretches between them that the rule accepts.
  func _combined(with other: RangeSet, by keeps: (Bool, Bool) -> Bool) -> RangeSet {
    func bound(_ set: RangeSet, _ i: Int) -> Bound? {
      i == set.ranges.count * 2 ? nil : (i % 2 == 0 ? set.ranges[i / 2].lowerBound : set.ranges[i / 2].upperBound)
    }
    var result = RangeSet()
    var start: Bound?
    var (i, j) = (0, 0)
    while let some = bound(self, i) ?? bound(other, j) {
      let next = min(some, bound(other, j) ?? some)
      if bound(self, i) == next { i += 1 }
      if bound(other, j) == next { j += 1 }
      if keeps(i % 2 == 1, j % 2 == 1) {
        start = start ?? next
      } else if let lower = start.take() {
        result.ranges._all.append(lower..<next)
      }
    }
    return result
  }

  public func union(_ other: RangeSet) -> RangeSet { _combined(with: other) { $0 || $1 } }
  public func intersection(_ other: RangeSet) -> RangeSet { _combined(with: other) { $0 && $1 } }
  public func symmetricDifference(_ other: RangeSet) -> RangeSet { _combined(with: other) { $0 != $1 } }
  public func subtracting(_ other: RangeSet) -> RangeSet { _combined(with: other) { $0 && !$1 } }
  public mutating func formUnion(_ other: RangeSet) { self = union(other) }
  public mutating func formIntersection(_ other: RangeSet) { self = intersection(other) }
  public mutating func formSymmetricDifference(_ other: RangeSet) { self = symmetricDifference(other) }
  public mutating func subtract(_ other: RangeSet) { self = subtracting(other) }
  public func isSubset(of other: RangeSet) -> Bool { subtracting(other).isEmpty }
  public func isSuperset(of other: RangeSet) -> Bool { other.isSubset(of: self) }
  public func isStrictSubset(of other: RangeSet) -> Bool { self != other && isSubset(of: other) }
  public func isStrictSuperset(of other: RangeSet) -> Bool { other.isStrictSubset(of: self) }
  public func isDisjoint(_ other: RangeSet) -> Bool { intersection(other).isEmpty }
}

extension RangeSet: Hashable where Bound: Hashable {}
extension RangeSet.Ranges: Hashable where Bound: Hashable {}
extension RangeSet: Sendable where Bound: Sendable {}
