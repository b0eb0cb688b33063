extension Sequence where Element: Sequence {
  public func joined() -> FlattenSequence<Self> { FlattenSequence<Self>(_base: self) }

  public func joined<Separator: Sequence>(separator: Separator) -> JoinedSequence<Self>
  where Separator.Element == Element.Element {
    JoinedSequence<Self>(base: self, separator: separator)
  }
}

public struct FlattenSequence<Base: Sequence>: Sequence where Base.Element: Sequence {
  public typealias Element = Base.Element.Element

  let _base: Base

  public struct Iterator: IteratorProtocol, Sequence {
    public typealias Element = Base.Element.Element

    var _outer: Base.Iterator
    var _inner: Base.Element.Iterator?

    public mutating func next() -> Base.Element.Element? {
      while true {
        if let element = _inner?.next() { return .some(element) }
        guard let segment = _outer.next() else { return nil }
        _inner = .some(segment.makeIterator())
      }
    }
  }

  public var underestimatedCount: Int { 0 }
  public func makeIterator() -> Iterator { Iterator(_outer: _base.makeIterator(), _inner: nil) }
}

/// A segment and a position in it. The end has no inner position.
public struct _FlattenIndex<Outer: Comparable, Inner: Comparable>: Comparable {
  let outer: Outer
  let inner: Inner?

  public static func < (lhs: Self, rhs: Self) -> Bool {
    guard lhs.outer == rhs.outer, let left = lhs.inner, let right = rhs.inner else { return lhs.outer < rhs.outer }
    return left < right
  }
}

extension _FlattenIndex: Hashable where Outer: Hashable, Inner: Hashable {}

extension FlattenSequence: Collection where Base: Collection, Base.Element: Collection {
  public typealias Index = _FlattenIndex<Base.Index, Base.Element.Index>
  public typealias Indices = DefaultIndices<FlattenSequence<Base>>
  public typealias SubSequence = Slice<FlattenSequence<Base>>

  func _firstIndex(from start: Base.Index) -> Index {
    var outer = start
    while outer != _base.endIndex {
      let segment = _base[outer]
      if !segment.isEmpty { return Index(outer: outer, inner: .some(segment.startIndex)) }
      _base.formIndex(after: &outer)
    }
    return endIndex
  }

  public var startIndex: Index { _firstIndex(from: _base.startIndex) }
  public var endIndex: Index { Index(outer: _base.endIndex, inner: nil) }
  public subscript(position: Index) -> Base.Element.Element { _base[position.outer][position.inner!] }

  public func index(after i: Index) -> Index {
    let segment = _base[i.outer]
    let inner = segment.index(after: i.inner!)
    return inner == segment.endIndex
      ? _firstIndex(from: _base.index(after: i.outer)) : Index(outer: i.outer, inner: .some(inner))
  }

  // These go backwards here, since a wrapper calls them without knowing that the base is bidirectional.
  public func index(_ i: Index, offsetBy distance: Int) -> Index { _advance(i, by: distance, limit: nil, retreat: _retreat)! }
  public func distance(from start: Index, to end: Index) -> Int { _signedSteps(from: start, to: end) }

  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _advance(i, by: distance, limit: .some(limit), retreat: _retreat)
  }

  func _retreat(_ i: inout Index) {
    i = _position(before: i, outerStep: { _base.index($0, offsetBy: -1) }, innerStep: { $0.index($1, offsetBy: -1) })
  }

  func _position(
    before i: Index, outerStep: (Base.Index) -> Base.Index, innerStep: (Base.Element, Base.Element.Index) -> Base.Element.Index
  ) -> Index {
    var outer = i.outer
    if let inner = i.inner, inner != _base[outer].startIndex {
      return Index(outer: outer, inner: .some(innerStep(_base[outer], inner)))
    }
    while true {
      outer = outerStep(outer)
      let segment = _base[outer]
      if !segment.isEmpty { return Index(outer: outer, inner: .some(innerStep(segment, segment.endIndex))) }
    }
  }
}

extension FlattenSequence: BidirectionalCollection
where Base: BidirectionalCollection, Base.Element: BidirectionalCollection {
  public func index(before i: Index) -> Index {
    _position(before: i, outerStep: { _base.index(before: $0) }, innerStep: { $0.index(before: $1) })
  }
}

public typealias FlattenCollection<T: Collection> = FlattenSequence<T> where T.Element: Collection

public struct JoinedSequence<Base: Sequence>: Sequence where Base.Element: Sequence {
  public typealias Element = Base.Element.Element

  let _base: Base
  let _separator: [Base.Element.Element]

  public init<Separator: Sequence>(base: Base, separator: Separator) where Separator.Element == Element {
    _base = base
    _separator = separator._copyToArray()
  }

  public struct Iterator: IteratorProtocol {
    public typealias Element = Base.Element.Element

    var _outer: Base.Iterator
    var _inner: Base.Element.Iterator?
    let _separator: [Base.Element.Element]
    var _separatorPosition: Int

    public mutating func next() -> Base.Element.Element? {
      while true {
        if let element = _separator._next(at: &_separatorPosition) { return .some(element) }
        if let element = _inner?.next() { return .some(element) }
        guard let segment = _outer.next() else { return nil }
        if !_inner._isNil { _separatorPosition = 0 }
        _inner = .some(segment.makeIterator())
      }
    }
  }

  public func makeIterator() -> Iterator {
    Iterator(_outer: _base.makeIterator(), _inner: nil, _separator: _separator, _separatorPosition: _separator.count)
  }
}

extension LazySequenceProtocol where Element: Sequence {
  public func joined() -> LazySequence<FlattenSequence<Elements>> {
    LazySequence<FlattenSequence<Elements>>(_base: FlattenSequence<Elements>(_base: elements))
  }
}
