public struct EmptyCollection<Element>: RandomAccessCollection, MutableCollection, Equatable {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = EmptyCollection<Element>
  public typealias Iterator = IndexingIterator<EmptyCollection<Element>>

  public init() {}

  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }
  public func _next(at position: inout Int) -> Element? { nil }
  public static func == (lhs: EmptyCollection<Element>, rhs: EmptyCollection<Element>) -> Bool { true }

  public subscript(position: Int) -> Element {
    get { _trap(position, 0, "Index out of range: _ is not in 0..<_") }
    set { _checkIndex(position, count: 0) }
  }

  public subscript(bounds: Range<Int>) -> EmptyCollection<Element> {
    get {
      _check(bounds)
      return self
    }
    set { _check(bounds) }
  }
}

public struct CollectionOfOne<Element>: RandomAccessCollection, MutableCollection, CustomDebugStringConvertible {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<CollectionOfOne<Element>>
  public typealias Iterator = IndexingIterator<CollectionOfOne<Element>>

  var _element: Element

  public init(_ element: Element) { _element = element }

  public var startIndex: Int { 0 }
  public var endIndex: Int { 1 }
  public var debugDescription: String { "CollectionOfOne(" + _debugDescribe(_element) + ")" }

  public subscript(position: Int) -> Element {
    get {
      _checkIndex(position, count: 1)
      return _element
    }
    set {
      _checkIndex(position, count: 1)
      _element = newValue
    }
  }
}

public struct Repeated<Element>: RandomAccessCollection {
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<Repeated<Element>>
  public typealias Iterator = IndexingIterator<Repeated<Element>>

  public let count: Int
  public let repeatedValue: Element

  public var startIndex: Int { 0 }
  public var endIndex: Int { count }

  public subscript(position: Int) -> Element {
    _checkIndex(position, count: count)
    return repeatedValue
  }
}

public func repeatElement<T>(_ element: T, count n: Int) -> Repeated<T> {
  _trap(if: n < 0, n, "Repetition count should be non-negative: _")
  return Repeated<T>(count: n, repeatedValue: element)
}

public struct KeyValuePairs<Key, Value>: RandomAccessCollection, ExpressibleByDictionaryLiteral,
  CustomStringConvertible, CustomDebugStringConvertible
{
  public typealias Element = (key: Key, value: Value)
  public typealias Index = Int
  public typealias Indices = Range<Int>
  public typealias SubSequence = Slice<KeyValuePairs<Key, Value>>
  public typealias Iterator = IndexingIterator<KeyValuePairs<Key, Value>>

  let _pairs: [(Key, Value)]

  public init(dictionaryLiteral elements: (Key, Value)...) { _pairs = elements }

  public var startIndex: Int { 0 }
  public var endIndex: Int { _pairs.count }
  public subscript(position: Int) -> (key: Key, value: Value) { (key: _pairs[position].0, value: _pairs[position].1) }
  public var description: String { _describePairs(self) }
  public var debugDescription: String { description }
}
