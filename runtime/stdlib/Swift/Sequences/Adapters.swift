public struct IteratorSequence<Base: IteratorProtocol>: Sequence, IteratorProtocol {
  public typealias Element = Base.Element
  public typealias Iterator = IteratorSequence<Base>

  var _base: Base

  public init(_ base: Base) { _base = base }
  public mutating func next() -> Base.Element? { _base.next() }
}

public struct EnumeratedSequence<Base: Sequence>: Sequence {
  public typealias Element = (offset: Int, element: Base.Element)

  let _base: Base

  public struct Iterator: IteratorProtocol, Sequence {
    public typealias Element = (offset: Int, element: Base.Element)

    var _base: Base.Iterator
    var _count: Int

    public mutating func next() -> (offset: Int, element: Base.Element)? {
      guard let element = _base.next() else { return nil }
      let offset = _count
      _count = _wrappingAdd(offset, 1)
      return (offset: offset, element: element)
    }
  }

  public func makeIterator() -> Iterator { Iterator(_base: _base.makeIterator(), _count: 0) }
  public var underestimatedCount: Int { _base.underestimatedCount }
}

public func zip<Sequence1: Sequence, Sequence2: Sequence>(
  _ sequence1: Sequence1, _ sequence2: Sequence2
) -> Zip2Sequence<Sequence1, Sequence2> {
  Zip2Sequence<Sequence1, Sequence2>(_sequence1: sequence1, _sequence2: sequence2)
}

public struct Zip2Sequence<Sequence1: Sequence, Sequence2: Sequence>: Sequence {
  public typealias Element = (Sequence1.Element, Sequence2.Element)

  let _sequence1: Sequence1
  let _sequence2: Sequence2

  public struct Iterator: IteratorProtocol {
    public typealias Element = (Sequence1.Element, Sequence2.Element)

    var _first: Sequence1.Iterator
    var _second: Sequence2.Iterator
    var _hasEnded: Bool

    public mutating func next() -> (Sequence1.Element, Sequence2.Element)? {
      if _not(_hasEnded), let first = _first.next(), let second = _second.next() { return (first, second) }
      _hasEnded = true
      return nil
    }
  }

  public func makeIterator() -> Iterator {
    Iterator(_first: _sequence1.makeIterator(), _second: _sequence2.makeIterator(), _hasEnded: false)
  }

  public var underestimatedCount: Int { Swift.min(_sequence1.underestimatedCount, _sequence2.underestimatedCount) }
}

public struct DropFirstSequence<Base: Sequence>: Sequence {
  public typealias Element = Base.Element
  public typealias Iterator = Base.Iterator

  let _base: Base
  let _limit: Int

  public init(_ base: Base, dropping limit: Int) {
    _trap(if: limit < 0, limit, "Can't drop a negative number of elements from a sequence: _")
    _base = base
    _limit = limit
  }

  public func makeIterator() -> Base.Iterator {
    var iterator = _base.makeIterator()
    var dropped = 0
    while dropped < _limit, !iterator.next()._isNil { dropped += 1 }
    return iterator
  }

  public func dropFirst(_ k: Int) -> Self { Self(_base, dropping: k < 0 ? k : _limit + k) }
}

public struct PrefixSequence<Base: Sequence>: Sequence {
  public typealias Element = Base.Element

  let _base: Base
  let _maxLength: Int

  public init(_ base: Base, maxLength: Int) {
    _trap(if: maxLength < 0, maxLength, "Can't take a prefix of negative length from a sequence: _")
    _base = base
    _maxLength = maxLength
  }

  public struct Iterator: IteratorProtocol {
    public typealias Element = Base.Element

    var _base: Base.Iterator
    var _remaining: Int

    public mutating func next() -> Base.Element? {
      if _remaining == 0 { return nil }
      _remaining &-= 1
      return _base.next()
    }
  }

  public func makeIterator() -> Iterator { Iterator(_base: _base.makeIterator(), _remaining: _maxLength) }
  public func prefix(_ maxLength: Int) -> Self { Self(_base, maxLength: Swift.min(maxLength, _maxLength)) }
}

public struct DropWhileSequence<Base: Sequence>: Sequence, IteratorProtocol {
  public typealias Element = Base.Element
  public typealias Iterator = DropWhileSequence<Base>

  var _first: Base.Element?
  var _rest: Base.Iterator

  public mutating func next() -> Base.Element? { _first._isNil ? _rest.next() : _first.take() }

  public func drop(while predicate: (Element) throws -> Bool) rethrows -> Self {
    var result = self
    while let element = result._first, try predicate(element) { result._first = result._rest.next() }
    return result
  }
}

public struct UnfoldSequence<Element, State>: Sequence, IteratorProtocol {
  public typealias Iterator = UnfoldSequence<Element, State>

  var _state: State
  let _next: (inout State) -> Element?
  var _hasEnded: Bool

  public mutating func next() -> Element? {
    if _hasEnded { return nil }
    let element = _next(&_state)
    _hasEnded = element._isNil
    return element
  }
}

public typealias UnfoldFirstSequence<T> = UnfoldSequence<T, (T?, Bool)>

public func sequence<T, State>(state: State, next: @escaping (inout State) -> T?) -> UnfoldSequence<T, State> {
  UnfoldSequence<T, State>(_state: state, _next: next, _hasEnded: false)
}

public func sequence<T>(first: T, next: @escaping (T) -> T?) -> UnfoldSequence<T, (T?, Bool)> {
  let start: (T?, Bool) = (.some(first), true)
  return sequence(state: start) { (state: inout (T?, Bool)) -> T? in
    if !state.1, let previous = state.0 { state.0 = next(previous) }
    state.1 = false
    return state.0
  }
}
