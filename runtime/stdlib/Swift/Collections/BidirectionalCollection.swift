public protocol BidirectionalCollection<Element>: Collection
where SubSequence: BidirectionalCollection, Indices: BidirectionalCollection {
  func index(before i: Index) -> Index
  func formIndex(before i: inout Index)

  // A type that is bidirectional only under a condition has other witnesses for these than it has as a Collection.
  @_nonoverride func index(_ i: Index, offsetBy distance: Int) -> Index
  @_nonoverride func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
  @_nonoverride func distance(from start: Index, to end: Index) -> Int

  /// One step of an iteration from the end.
  func _previous(before position: inout Index) -> Element?
}

extension BidirectionalCollection {
  public func formIndex(before i: inout Index) { i = index(before: i) }
  public func index(_ i: Index, offsetBy distance: Int) -> Index { _walk(i, by: distance, limit: nil)! }

  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _walk(i, by: distance, limit: .some(limit))
  }

  func _walk(_ start: Index, by distance: Int, limit: Index?) -> Index? {
    _advance(start, by: distance, limit: limit) { formIndex(before: &$0) }
  }

  public func distance(from start: Index, to end: Index) -> Int { _signedSteps(from: start, to: end) }

  public func _previous(before position: inout Index) -> Element? {
    if position == startIndex { return nil }
    formIndex(before: &position)
    return .some(self[position])
  }

  public var last: Element? { isEmpty ? nil : .some(self[index(before: endIndex)]) }

  public func lastIndex(where predicate: (Element) throws -> Bool) rethrows -> Index? {
    var position = endIndex
    while position != startIndex {
      formIndex(before: &position)
      if try predicate(self[position]) { return .some(position) }
    }
    return nil
  }

  public func last(where predicate: (Element) throws -> Bool) rethrows -> Element? {
    guard let position = try lastIndex(where: predicate) else { return nil }
    return .some(self[position])
  }

  public func dropLast(_ k: Int = 1) -> SubSequence {
    _trap(if: k < 0, k, "Can't drop a negative number of elements from a collection: _")
    return _slice(startIndex, index(endIndex, offsetBy: -k, limitedBy: startIndex) ?? startIndex)
  }

  public func suffix(_ maxLength: Int) -> SubSequence {
    _trap(if: maxLength < 0, maxLength, "Can't take a suffix of negative length from a collection: _")
    return _slice(index(endIndex, offsetBy: -maxLength, limitedBy: startIndex) ?? startIndex, endIndex)
  }

  public func reversed() -> ReversedCollection<Self> { ReversedCollection<Self>(_base: self) }

  func _index(beforeRemovingLast k: Int) -> Index {
    _trap(if: k < 0, k, "Number of elements to remove should be non-negative: _")
    guard let position = index(endIndex, offsetBy: -k, limitedBy: startIndex) else {
      _trap(k, count, "Can't remove more items from a collection than it contains: _ of _")
    }
    return position
  }
}

extension BidirectionalCollection where Element: Equatable {
  public func lastIndex(of element: Element) -> Index? { lastIndex(where: { candidate in candidate == element }) }
}

extension BidirectionalCollection where SubSequence == Self {
  public mutating func popLast() -> Element? { isEmpty ? nil : .some(_sliceOffLast()) }

  @discardableResult
  public mutating func removeLast() -> Element { _sliceOffLast() }
  public mutating func removeLast(_ k: Int) { self = _slice(startIndex, _index(beforeRemovingLast: k)) }

  mutating func _sliceOffLast() -> Element {
    _trap(if: isEmpty, "Can't remove last element from an empty collection")
    let position = index(before: endIndex)
    let element = self[position]
    self = _slice(startIndex, position)
    return element
  }
}

public protocol RandomAccessCollection<Element>: BidirectionalCollection
where SubSequence: RandomAccessCollection, Indices: RandomAccessCollection {
  @_nonoverride func index(_ i: Index, offsetBy distance: Int) -> Index
  @_nonoverride func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
  @_nonoverride func distance(from start: Index, to end: Index) -> Int
}

extension RandomAccessCollection {
  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    let room = self.distance(from: i, to: limit)
    if distance > 0 ? _and(room >= 0, room < distance) : _and(room <= 0, distance < room) { return nil }
    return .some(index(i, offsetBy: distance))
  }
}

extension RandomAccessCollection where Index: Strideable, Index.Stride == Int, Indices == Range<Index> {
  public var indices: Range<Index> { Range<Index>(_lower: startIndex, upper: endIndex) }
  public func index(after i: Index) -> Index { i.advanced(by: 1) }
  public func index(before i: Index) -> Index { i.advanced(by: -1) }
  public func index(_ i: Index, offsetBy distance: Int) -> Index { i.advanced(by: distance) }
  public func distance(from start: Index, to end: Index) -> Int { start.distance(to: end) }
}

public struct ReversedCollection<Base: BidirectionalCollection>: BidirectionalCollection {
  public typealias Element = Base.Element
  public typealias Indices = DefaultIndices<ReversedCollection<Base>>
  public typealias SubSequence = Slice<ReversedCollection<Base>>
  public typealias Iterator = IndexingIterator<ReversedCollection<Base>>

  let _base: Base

  /// `base` is the position just after the element.
  public struct Index: Comparable {
    public let base: Base.Index

    public init(_ base: Base.Index) { self.base = base }
    public static func == (lhs: Index, rhs: Index) -> Bool { lhs.base == rhs.base }
    public static func < (lhs: Index, rhs: Index) -> Bool { rhs.base < lhs.base }
  }

  public var startIndex: Index { Index(_base.endIndex) }
  public var endIndex: Index { Index(_base.startIndex) }
  public subscript(position: Index) -> Base.Element { _base[_base.index(before: position.base)] }
  public func index(after i: Index) -> Index { Index(_base.index(before: i.base)) }
  public func index(before i: Index) -> Index { Index(_base.index(after: i.base)) }
  public func index(_ i: Index, offsetBy n: Int) -> Index { Index(_base.index(i.base, offsetBy: -n)) }
  public func distance(from start: Index, to end: Index) -> Int { _base.distance(from: end.base, to: start.base) }
  public func reversed() -> Base { _base }

  public func index(_ i: Index, offsetBy n: Int, limitedBy limit: Index) -> Index? {
    guard let position = _base.index(i.base, offsetBy: -n, limitedBy: limit.base) else { return nil }
    return Index(position)
  }

  public func _next(at position: inout Index) -> Base.Element? {
    var base = position.base
    let element = _base._previous(before: &base)
    position = Index(base)
    return element
  }
}

extension ReversedCollection: RandomAccessCollection where Base: RandomAccessCollection {}

extension ReversedCollection.Index: Hashable where Base.Index: Hashable {
  public func hash(into hasher: inout Hasher) { hasher.combine(base) }
}
