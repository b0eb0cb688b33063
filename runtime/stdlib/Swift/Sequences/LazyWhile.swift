public struct LazyPrefixWhileSequence<Base: Sequence>: LazySequenceProtocol {
  public typealias Element = Base.Element
  public typealias Elements = LazyPrefixWhileSequence<Base>

  let _base: Base
  let _predicate: (Base.Element) -> Bool

  public struct Iterator: IteratorProtocol, Sequence {
    public typealias Element = Base.Element

    var _base: Base.Iterator
    let _predicate: (Base.Element) -> Bool
    var _hasEnded: Bool

    public mutating func next() -> Base.Element? {
      if !_hasEnded, let element = _base.next(), _predicate(element) { return .some(element) }
      _hasEnded = true
      return nil
    }
  }

  public var underestimatedCount: Int { 0 }
  public func makeIterator() -> Iterator {
    Iterator(_base: _base.makeIterator(), _predicate: _predicate, _hasEnded: false)
  }
}

extension LazyPrefixWhileSequence: Collection, LazyCollectionProtocol where Base: Collection {
  public typealias Index = Base.Index
  public typealias Indices = DefaultIndices<LazyPrefixWhileSequence<Base>>
  public typealias SubSequence = Slice<LazyPrefixWhileSequence<Base>>

  /// The end is the base's own, so that it is known without running the predicate.
  func _orEnd(_ i: Index) -> Index { i != _base.endIndex && _predicate(_base[i]) ? i : _base.endIndex }

  public var startIndex: Index { _orEnd(_base.startIndex) }
  public var endIndex: Index { _base.endIndex }
  public subscript(position: Index) -> Base.Element { _base[position] }
  public func index(after i: Index) -> Index { _orEnd(_base.index(after: i)) }
}

extension LazyPrefixWhileSequence: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index {
    _base.index(before: i == endIndex ? _base._endOfPrefix(while: _predicate) : i)
  }
}

public struct LazyDropWhileSequence<Base: Sequence>: LazySequenceProtocol {
  public typealias Element = Base.Element
  public typealias Elements = LazyDropWhileSequence<Base>

  let _base: Base
  let _predicate: (Base.Element) -> Bool

  public struct Iterator: IteratorProtocol, Sequence {
    public typealias Element = Base.Element

    var _base: Base.Iterator
    let _predicate: (Base.Element) -> Bool
    var _isDropping: Bool

    public mutating func next() -> Base.Element? {
      while let element = _base.next() {
        if _isDropping, _predicate(element) { continue }
        _isDropping = false
        return .some(element)
      }
      return nil
    }
  }

  public var underestimatedCount: Int { 0 }
  public func makeIterator() -> Iterator {
    Iterator(_base: _base.makeIterator(), _predicate: _predicate, _isDropping: true)
  }
}

extension LazyDropWhileSequence: Collection, LazyCollectionProtocol where Base: Collection {
  public typealias Index = Base.Index
  public typealias Indices = DefaultIndices<LazyDropWhileSequence<Base>>
  public typealias SubSequence = Slice<LazyDropWhileSequence<Base>>

  public var startIndex: Index { _base._endOfPrefix(while: _predicate) }
  public var endIndex: Index { _base.endIndex }
  public subscript(position: Index) -> Base.Element { _base[position] }
  public func index(after i: Index) -> Index { _base.index(after: i) }
}

extension LazyDropWhileSequence: BidirectionalCollection where Base: BidirectionalCollection {
  public func index(before i: Index) -> Index { _base.index(before: i) }
}

public typealias LazyDropWhileCollection<Base: Collection> = LazyDropWhileSequence<Base>
public typealias LazyPrefixWhileCollection<Base: Collection> = LazyPrefixWhileSequence<Base>
