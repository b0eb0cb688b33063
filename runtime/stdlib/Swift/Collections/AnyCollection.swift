public struct AnyIndex: Comparable {
  let _base: any Comparable

  public init<BaseIndex: Comparable>(_ base: BaseIndex) { _base = base }

  func _unboxed<BaseIndex>() -> BaseIndex {
    guard let index = _base as? BaseIndex else { _trap("Index type mismatch!") }
    return index
  }

  public static func == (lhs: AnyIndex, rhs: AnyIndex) -> Bool { lhs._base._equals(index: rhs) }
  public static func < (lhs: AnyIndex, rhs: AnyIndex) -> Bool { lhs._base._precedes(index: rhs) }
}

extension Comparable {
  fileprivate func _equals(index: AnyIndex) -> Bool { self == index._unboxed() as Self }
  fileprivate func _precedes(index: AnyIndex) -> Bool { self < index._unboxed() as Self }
}

/// The operations of a collection of any type, and the bounds of the part in use.
public struct _ErasedCollection<Element> {
  var start: AnyIndex
  var end: AnyIndex
  let element: (AnyIndex) -> Element
  let move: (AnyIndex, Int, AnyIndex?) -> AnyIndex?
  let distance: (AnyIndex, AnyIndex) -> Int
  let isBidirectional: Bool
  let isRandomAccess: Bool

  init<C: Collection>(
    _ base: C, move: @escaping (C.Index, Int, C.Index?) -> C.Index?, distance: @escaping (C.Index, C.Index) -> Int
  ) where C.Element == Element {
    start = AnyIndex(base.startIndex)
    end = AnyIndex(base.endIndex)
    element = { i in base[i._unboxed()] }
    self.move = { i, n, limit in move(i._unboxed(), n, limit.map { $0._unboxed() as C.Index }).map { AnyIndex($0) } }
    self.distance = { from, to in distance(from._unboxed(), to._unboxed()) }
    isBidirectional = base is any BidirectionalCollection
    isRandomAccess = base is any RandomAccessCollection
  }

  init<C: Collection>(_ base: C) where C.Element == Element {
    self.init(
      base, move: { i, n, limit in limit._isNil ? base.index(i, offsetBy: n) : base.index(i, offsetBy: n, limitedBy: limit!) },
      distance: { from, to in base.distance(from: from, to: to) })
  }

  /// The same text calls other witnesses, which can go backwards.
  init<C: BidirectionalCollection>(bidirectional base: C) where C.Element == Element {
    self.init(
      base, move: { i, n, limit in limit._isNil ? base.index(i, offsetBy: n) : base.index(i, offsetBy: n, limitedBy: limit!) },
      distance: { from, to in base.distance(from: from, to: to) })
  }
}

/// What the three type-erased collections share.
public protocol _AnyCollection: Collection
where Index == AnyIndex, SubSequence == Self, Iterator == AnyIterator<Element> {
  var _erased: _ErasedCollection<Element> { get set }
}

extension _AnyCollection {
  public var startIndex: AnyIndex { _erased.start }
  public var endIndex: AnyIndex { _erased.end }
  public subscript(position: AnyIndex) -> Element { _erased.element(position) }
  public func index(after i: AnyIndex) -> AnyIndex { _erased.move(i, 1, nil)! }
  public func makeIterator() -> AnyIterator<Element> { AnyIterator<Element>(IndexingIterator<Self>(_elements: self)) }

  public subscript(bounds: Range<AnyIndex>) -> Self {
    _check(bounds)
    var part = self
    part._erased.start = bounds.lowerBound
    part._erased.end = bounds.upperBound
    return part
  }
}

public struct AnyCollection<Element>: _AnyCollection {
  public typealias Index = AnyIndex
  public typealias Indices = DefaultIndices<AnyCollection<Element>>
  public typealias SubSequence = AnyCollection<Element>
  public typealias Iterator = AnyIterator<Element>

  public var _erased: _ErasedCollection<Element>

  public init<C: Collection>(_ base: C) where C.Element == Element { _erased = _ErasedCollection<Element>(base) }

  public func index(_ i: AnyIndex, offsetBy n: Int) -> AnyIndex { _erased.move(i, n, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int, limitedBy limit: AnyIndex) -> AnyIndex? {
    _erased.move(i, n, limit)
  }
  public func distance(from start: AnyIndex, to end: AnyIndex) -> Int { _erased.distance(start, end) }
}

public struct AnyBidirectionalCollection<Element>: _AnyCollection, BidirectionalCollection {
  public typealias Index = AnyIndex
  public typealias Indices = DefaultIndices<AnyBidirectionalCollection<Element>>
  public typealias SubSequence = AnyBidirectionalCollection<Element>
  public typealias Iterator = AnyIterator<Element>

  public var _erased: _ErasedCollection<Element>

  public init<C: BidirectionalCollection>(_ base: C) where C.Element == Element {
    _erased = _ErasedCollection<Element>(bidirectional: base)
  }

  public init?(_ other: AnyCollection<Element>) {
    guard other._erased.isBidirectional else { return nil }
    _erased = other._erased
  }

  public func index(before i: AnyIndex) -> AnyIndex { _erased.move(i, -1, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int) -> AnyIndex { _erased.move(i, n, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int, limitedBy limit: AnyIndex) -> AnyIndex? {
    _erased.move(i, n, limit)
  }
  public func distance(from start: AnyIndex, to end: AnyIndex) -> Int { _erased.distance(start, end) }
}

public struct AnyRandomAccessCollection<Element>: _AnyCollection, RandomAccessCollection {
  public typealias Index = AnyIndex
  public typealias Indices = DefaultIndices<AnyRandomAccessCollection<Element>>
  public typealias SubSequence = AnyRandomAccessCollection<Element>
  public typealias Iterator = AnyIterator<Element>

  public var _erased: _ErasedCollection<Element>

  public init<C: RandomAccessCollection>(_ base: C) where C.Element == Element {
    _erased = _ErasedCollection<Element>(bidirectional: base)
  }

  public init?(_ other: AnyCollection<Element>) { self.init(_ifRandomAccess: other._erased) }
  public init?(_ other: AnyBidirectionalCollection<Element>) { self.init(_ifRandomAccess: other._erased) }

  init?(_ifRandomAccess erased: _ErasedCollection<Element>) {
    guard erased.isRandomAccess else { return nil }
    _erased = erased
  }

  public func index(before i: AnyIndex) -> AnyIndex { _erased.move(i, -1, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int) -> AnyIndex { _erased.move(i, n, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int, limitedBy limit: AnyIndex) -> AnyIndex? {
    _erased.move(i, n, limit)
  }
  public func distance(from start: AnyIndex, to end: AnyIndex) -> Int { _erased.distance(start, end) }
}
