/// A set of integers that are not negative, kept as ranges.
public struct IndexSet: BidirectionalCollection, SetAlgebra, Hashable, CustomStringConvertible, Sendable {
  public typealias Element = Int
  public typealias ArrayLiteralElement = Int
  public typealias Index = DiscontiguousSlice<Range<Int>>.Index
  public typealias RangeView = RangeSet<Int>.Ranges

  var _set: RangeSet<Int>

  init(_set: RangeSet<Int>) { self._set = _set }
  public init() { _set = RangeSet() }
  public init(integer: Int) { self.init(integersIn: integer...integer) }
  public init<R: RangeExpression>(integersIn range: R) where R.Bound == Int { _set = RangeSet(IndexSet._bounds(range)) }

  static func _bounds<R: RangeExpression>(_ range: R) -> Range<Int> where R.Bound == Int {
    let bounds = range.relative(to: 0..<Int.max)
    precondition(bounds.lowerBound >= 0, "An IndexSet cannot hold a negative integer")
    return bounds
  }

  var _members: DiscontiguousSlice<Range<Int>> { (0..<Int.max)[_set] }
  public var startIndex: Index { _members.startIndex }
  public var endIndex: Index { _members.endIndex }
  public var count: Int { _members.count }
  public var isEmpty: Bool { _set.isEmpty }
  public var rangeView: RangeView { _set.ranges }
  public var description: String { "\(count) indexes" }
  public subscript(position: Index) -> Int { position.base }
  public func index(after position: Index) -> Index { _members.index(after: position) }
  public func index(before position: Index) -> Index { _members.index(before: position) }

  public func contains(_ integer: Int) -> Bool { _set.contains(integer) }
  public func contains(integersIn other: IndexSet) -> Bool { isSuperset(of: other) }
  public func contains<R: RangeExpression>(integersIn range: R) -> Bool where R.Bound == Int {
    isSuperset(of: IndexSet(integersIn: range))
  }
  public func intersects<R: RangeExpression>(integersIn range: R) -> Bool where R.Bound == Int { count(in: range) > 0 }
  public func count<R: RangeExpression>(in range: R) -> Int where R.Bound == Int {
    intersection(IndexSet(integersIn: range)).count
  }
  public func rangeView<R: RangeExpression>(of range: R) -> RangeView where R.Bound == Int {
    intersection(IndexSet(integersIn: range)).rangeView
  }

  public func integerGreaterThan(_ integer: Int) -> Int? {
    integer == .max ? nil : integerGreaterThanOrEqualTo(integer + 1)
  }
  public func integerLessThanOrEqualTo(_ integer: Int) -> Int? {
    contains(integer) ? integer : integerLessThan(integer)
  }

  public func integerGreaterThanOrEqualTo(_ integer: Int) -> Int? {
    rangeView.dropFirst(_set._count { $0.upperBound <= integer }).first.map { Swift.max($0.lowerBound, integer) }
  }

  public func integerLessThan(_ integer: Int) -> Int? {
    rangeView.prefix(_set._count { $0.lowerBound < integer }).last.map { Swift.min($0.upperBound, integer) - 1 }
  }

  public func filteredIndexSet(includeInteger: (Int) throws -> Bool) rethrows -> IndexSet {
    IndexSet(try filter(includeInteger))
  }
  public func union(_ other: IndexSet) -> IndexSet { IndexSet(_set: _set.union(other._set)) }
  public func intersection(_ other: IndexSet) -> IndexSet { IndexSet(_set: _set.intersection(other._set)) }
  public func symmetricDifference(_ other: IndexSet) -> IndexSet {
    IndexSet(_set: _set.symmetricDifference(other._set))
  }
  public mutating func formUnion(_ other: IndexSet) { self = union(other) }
  public mutating func formIntersection(_ other: IndexSet) { self = intersection(other) }
  public mutating func formSymmetricDifference(_ other: IndexSet) { self = symmetricDifference(other) }
  public mutating func insert<R: RangeExpression>(integersIn range: R) where R.Bound == Int {
    _set.insert(contentsOf: IndexSet._bounds(range))
  }
  public mutating func remove<R: RangeExpression>(integersIn range: R) where R.Bound == Int {
    _set.remove(contentsOf: IndexSet._bounds(range))
  }
  public mutating func removeAll() { self = IndexSet() }

  @discardableResult
  public mutating func insert(_ integer: Int) -> (inserted: Bool, memberAfterInsert: Int) {
    (update(with: integer) == nil, integer)
  }

  @discardableResult
  public mutating func update(with integer: Int) -> Int? {
    if contains(integer) { return integer }
    insert(integersIn: integer...integer)
    return nil
  }

  @discardableResult
  public mutating func remove(_ integer: Int) -> Int? {
    guard contains(integer) else { return nil }
    remove(integersIn: integer...integer)
    return integer
  }

  /// A shift to the left drops the integers that it moves over.
  public mutating func shift(startingAt start: Int, by delta: Int) {
    let moved = rangeView(of: Swift.max(start, -delta)...)
    remove(integersIn: Swift.max(0, Swift.min(start, start + delta))...)
    for range in moved { insert(integersIn: range.lowerBound + delta..<range.upperBound + delta) }
  }
}
