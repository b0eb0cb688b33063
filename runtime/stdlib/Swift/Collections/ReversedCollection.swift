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
