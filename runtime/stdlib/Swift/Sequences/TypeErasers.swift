public struct AnyIterator<Element>: IteratorProtocol, Sequence {
  public typealias Iterator = AnyIterator<Element>

  let _next: () -> Element?

  public init(_ body: @escaping () -> Element?) { _next = body }

  public init<I: IteratorProtocol>(_ base: I) where I.Element == Element {
    var iterator = base
    _next = { iterator.next() }
  }

  public func next() -> Element? { _next() }
}

public struct AnySequence<Element>: Sequence {
  public typealias Iterator = AnyIterator<Element>

  let _makeIterator: () -> AnyIterator<Element>

  public init<S: Sequence>(_ base: S) where S.Element == Element {
    _makeIterator = { AnyIterator<Element>(base.makeIterator()) }
  }

  public init<I: IteratorProtocol>(_ makeUnderlyingIterator: @escaping () -> I) where I.Element == Element {
    _makeIterator = { AnyIterator<Element>(makeUnderlyingIterator()) }
  }

  public func makeIterator() -> AnyIterator<Element> { _makeIterator() }
}

public struct AnyIndex: Comparable {
  let _base: any Comparable

  public init<BaseIndex: Comparable>(_ base: BaseIndex) { _base = base }

  func _unboxed<BaseIndex>(as type: BaseIndex.Type) -> BaseIndex {
    guard let index = _base as? BaseIndex else { _trap("Index type mismatch!") }
    return index
  }

  public static func == (lhs: AnyIndex, rhs: AnyIndex) -> Bool { lhs._base._equals(index: rhs) }
  public static func < (lhs: AnyIndex, rhs: AnyIndex) -> Bool { lhs._base._precedes(index: rhs) }
}

extension Comparable {
  fileprivate func _equals(index: AnyIndex) -> Bool { self == index._unboxed(as: Self.self) }
  fileprivate func _precedes(index: AnyIndex) -> Bool { self < index._unboxed(as: Self.self) }
}

/// The operations of a collection of any type, and the bounds of the part in use.
public struct _ErasedCollection<Element> {
  var start: AnyIndex
  var end: AnyIndex
  let element: (AnyIndex) -> Element
  let move: (AnyIndex, Int, AnyIndex?) -> AnyIndex?
  let distance: (AnyIndex, AnyIndex) -> Int

  init<C: Collection>(_ base: C) where C.Element == Element {
    start = AnyIndex(base.startIndex)
    end = AnyIndex(base.endIndex)
    element = { i in base[i._unboxed(as: C.Index.self)] }
    distance = { from, to in base.distance(from: from._unboxed(as: C.Index.self), to: to._unboxed(as: C.Index.self)) }
    move = { (i: AnyIndex, n: Int, limit: AnyIndex?) -> AnyIndex? in
      let position = i._unboxed(as: C.Index.self)
      guard let stop = limit else { return AnyIndex(base.index(position, offsetBy: n)) }
      guard let result = base.index(position, offsetBy: n, limitedBy: stop._unboxed(as: C.Index.self)) else {
        return nil
      }
      return AnyIndex(result)
    }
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
    _erased = _ErasedCollection<Element>(base)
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
    _erased = _ErasedCollection<Element>(base)
  }

  public func index(before i: AnyIndex) -> AnyIndex { _erased.move(i, -1, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int) -> AnyIndex { _erased.move(i, n, nil)! }
  public func index(_ i: AnyIndex, offsetBy n: Int, limitedBy limit: AnyIndex) -> AnyIndex? {
    _erased.move(i, n, limit)
  }
  public func distance(from start: AnyIndex, to end: AnyIndex) -> Int { _erased.distance(start, end) }
}
