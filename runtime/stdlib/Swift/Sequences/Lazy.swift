public protocol LazySequenceProtocol: Sequence {
  associatedtype Elements: Sequence = Self where Elements.Element == Element
  var elements: Elements { get }
}

extension LazySequenceProtocol where Elements == Self {
  public var elements: Self { self }
}

public protocol LazyCollectionProtocol: Collection, LazySequenceProtocol where Elements: Collection {}

extension Sequence {
  public var lazy: LazySequence<Self> { LazySequence<Self>(_base: self) }
}

extension LazySequenceProtocol {
  public var lazy: LazySequence<Elements> { LazySequence<Elements>(_base: elements) }

  public func map<U>(_ transform: @escaping (Element) -> U) -> LazyMapSequence<Elements, U> {
    LazyMapSequence<Elements, U>(_base: elements, _transform: transform)
  }

  public func filter(_ isIncluded: @escaping (Element) -> Bool) -> LazyFilterSequence<Elements> {
    LazyFilterSequence<Elements>(_base: elements, _predicate: isIncluded)
  }

  public func compactMap<ElementOfResult>(
    _ transform: @escaping (Element) -> ElementOfResult?
  ) -> LazyMapSequence<LazyFilterSequence<LazyMapSequence<Elements, ElementOfResult?>>, ElementOfResult> {
    let mapped = LazyMapSequence<Elements, ElementOfResult?>(_base: elements, _transform: transform)
    let present = LazyFilterSequence<LazyMapSequence<Elements, ElementOfResult?>>(
      _base: mapped, _predicate: { value in !value._isNil })
    return LazyMapSequence(_base: present, _transform: { value in value! })
  }

  public func flatMap<SegmentOfResult: Sequence>(
    _ transform: @escaping (Element) -> SegmentOfResult
  ) -> LazySequence<FlattenSequence<LazyMapSequence<Elements, SegmentOfResult>>> {
    let mapped = LazyMapSequence<Elements, SegmentOfResult>(_base: elements, _transform: transform)
    return LazySequence(_base: FlattenSequence(_base: mapped))
  }

  public func prefix(while predicate: @escaping (Element) -> Bool) -> LazyPrefixWhileSequence<Elements> {
    LazyPrefixWhileSequence<Elements>(_base: elements, _predicate: predicate)
  }

  public func drop(while predicate: @escaping (Element) -> Bool) -> LazyDropWhileSequence<Elements> {
    LazyDropWhileSequence<Elements>(_base: elements, _predicate: predicate)
  }
}

extension Slice: LazySequenceProtocol where Base: LazySequenceProtocol {
  public typealias Elements = Slice<Base>
}

extension ReversedCollection: LazySequenceProtocol where Base: LazySequenceProtocol {
  public typealias Elements = ReversedCollection<Base>
}

public struct LazySequence<Base: Sequence>: LazySequenceProtocol {
  public typealias Element = Base.Element
  public typealias Elements = Base
  public typealias Iterator = Base.Iterator

  let _base: Base

  public var elements: Base { _base }
  public var underestimatedCount: Int { _base.underestimatedCount }
  public func makeIterator() -> Base.Iterator { _base.makeIterator() }
  public func _customContainsEquatableElement(_ element: Element) -> Bool? { _base._customContainsEquatableElement(element) }
}

extension LazySequence: Collection, LazyCollectionProtocol where Base: Collection {
  public typealias Index = Base.Index
  public typealias Indices = Base.Indices
  public typealias SubSequence = Slice<LazySequence<Base>>

  public var startIndex: Index { _base.startIndex }
  public var endIndex: Index { _base.endIndex }
  public var indices: Base.Indices { _base.indices }
  public subscript(position: Index) -> Base.Element { _base[position] }
  public func index(after i: Index) -> Index { _base.index(after: i) }
  public func index(_ i: Index, offsetBy n: Int) -> Index { _base.index(i, offsetBy: n) }
  public func index(_ i: Index, offsetBy n: Int, limitedBy limit: Index) -> Index? {
    _base.index(i, offsetBy: n, limitedBy: limit)
  }
  public func distance(from start: Index, to end: Index) -> Int { _base.distance(from: start, to: end) }
}

extension LazySequence: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index { _base.index(before: i) }
}

extension LazySequence: RandomAccessCollection where Base: RandomAccessCollection {}

public struct LazyMapSequence<Base: Sequence, Element>: LazySequenceProtocol {
  public typealias Elements = LazyMapSequence<Base, Element>

  let _base: Base
  let _transform: (Base.Element) -> Element

  public struct Iterator: IteratorProtocol, Sequence {
    var _base: Base.Iterator
    let _transform: (Base.Element) -> Element

    public mutating func next() -> Element? {
      guard let element = _base.next() else { return nil }
      return .some(_transform(element))
    }
  }

  public var underestimatedCount: Int { _base.underestimatedCount }
  public func makeIterator() -> Iterator { Iterator(_base: _base.makeIterator(), _transform: _transform) }

  /// For a context that asks for this type. Nested maps are easier to inline.
  @_disfavoredOverload
  public func map<U>(_ transform: @escaping (Element) -> U) -> LazyMapSequence<Base, U> {
    LazyMapSequence<Base, U>(_base: _base, _transform: { [_transform] element in transform(_transform(element)) })
  }
}

extension LazyMapSequence: Collection, LazyCollectionProtocol where Base: Collection {
  public typealias Index = Base.Index
  public typealias Indices = Base.Indices
  public typealias SubSequence = LazyMapSequence<Base.SubSequence, Element>

  public var startIndex: Index { _base.startIndex }
  public var endIndex: Index { _base.endIndex }
  public var indices: Base.Indices { _base.indices }
  public subscript(position: Index) -> Element { _transform(_base[position]) }
  public subscript(bounds: Range<Index>) -> SubSequence { SubSequence(_base: _base[bounds], _transform: _transform) }
  public func index(after i: Index) -> Index { _base.index(after: i) }
  public func index(_ i: Index, offsetBy n: Int) -> Index { _base.index(i, offsetBy: n) }
  public func index(_ i: Index, offsetBy n: Int, limitedBy limit: Index) -> Index? {
    _base.index(i, offsetBy: n, limitedBy: limit)
  }
  public func distance(from start: Index, to end: Index) -> Int { _base.distance(from: start, to: end) }
}

extension LazyMapSequence: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index { _base.index(before: i) }
}

extension LazyMapSequence: RandomAccessCollection where Base: RandomAccessCollection {}

public struct LazyFilterSequence<Base: Sequence>: LazySequenceProtocol {
  public typealias Element = Base.Element
  public typealias Elements = LazyFilterSequence<Base>

  let _base: Base
  let _predicate: (Base.Element) -> Bool

  public struct Iterator: IteratorProtocol, Sequence {
    public typealias Element = Base.Element

    var _base: Base.Iterator
    let _predicate: (Base.Element) -> Bool

    public mutating func next() -> Base.Element? {
      while let element = _base.next() {
        if _predicate(element) { return .some(element) }
      }
      return nil
    }
  }

  public var underestimatedCount: Int { 0 }
  public func makeIterator() -> Iterator { Iterator(_base: _base.makeIterator(), _predicate: _predicate) }

  /// For a context that asks for this type. Nested filters are easier to inline.
  @_disfavoredOverload
  public func filter(_ isIncluded: @escaping (Element) -> Bool) -> Self {
    Self(_base: _base, _predicate: { [_predicate] element in _predicate(element) && isIncluded(element) })
  }
}

extension LazyFilterSequence: Collection, LazyCollectionProtocol where Base: Collection {
  public typealias Index = Base.Index
  public typealias Indices = DefaultIndices<LazyFilterSequence<Base>>
  public typealias SubSequence = LazyFilterSequence<Base.SubSequence>

  func _firstIncluded(from start: Index) -> Index {
    var position = start
    while position != _base.endIndex, !_predicate(_base[position]) { _base.formIndex(after: &position) }
    return position
  }

  public var startIndex: Index { _firstIncluded(from: _base.startIndex) }
  public var endIndex: Index { _base.endIndex }
  public subscript(position: Index) -> Base.Element { _base[position] }
  public subscript(bounds: Range<Index>) -> SubSequence { SubSequence(_base: _base[bounds], _predicate: _predicate) }
  public func index(after i: Index) -> Index { _firstIncluded(from: _base.index(after: i)) }

  // These go backwards here, since a wrapper calls them without knowing that the base is bidirectional.
  public func index(_ i: Index, offsetBy distance: Int) -> Index { _advance(i, by: distance, limit: nil, retreat: _retreat)! }
  public func distance(from start: Index, to end: Index) -> Int { _signedSteps(from: start, to: end) }

  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _advance(i, by: distance, limit: .some(limit), retreat: _retreat)
  }

  func _retreat(_ i: inout Index) { i = _lastIncluded(before: i) { _base.index($0, offsetBy: -1) } }

  func _lastIncluded(before i: Index, step: (Index) -> Index) -> Index {
    var position = step(i)
    while !_predicate(_base[position]) { position = step(position) }
    return position
  }
}

extension LazyFilterSequence: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index { _lastIncluded(before: i) { _base.index(before: $0) } }
}

public typealias LazyCollection<T: Collection> = LazySequence<T>
public typealias LazyMapCollection<T: Collection, U> = LazyMapSequence<T, U>
public typealias LazyFilterCollection<T: Collection> = LazyFilterSequence<T>
