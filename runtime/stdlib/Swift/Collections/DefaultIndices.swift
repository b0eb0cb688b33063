public struct DefaultIndices<Elements: Collection>: Collection {
  public typealias Element = Elements.Index
  public typealias Index = Elements.Index
  public typealias Indices = DefaultIndices<Elements>
  public typealias SubSequence = DefaultIndices<Elements>
  public typealias Iterator = IndexingIterator<DefaultIndices<Elements>>

  let _elements: Elements
  public let startIndex: Elements.Index
  public let endIndex: Elements.Index

  public var indices: DefaultIndices<Elements> { self }
  public subscript(i: Index) -> Index { i }
  public func index(after i: Index) -> Index { _elements.index(after: i) }
  public func index(_ i: Index, offsetBy n: Int) -> Index { _elements.index(i, offsetBy: n) }
  public func distance(from start: Index, to end: Index) -> Int { _elements.distance(from: start, to: end) }

  public func index(_ i: Index, offsetBy n: Int, limitedBy limit: Index) -> Index? {
    _elements.index(i, offsetBy: n, limitedBy: limit)
  }

  public subscript(bounds: Range<Index>) -> DefaultIndices<Elements> {
    DefaultIndices<Elements>(_elements: _elements, startIndex: bounds.lowerBound, endIndex: bounds.upperBound)
  }
}

extension DefaultIndices: BidirectionalCollection where Elements: BidirectionalCollection {
  public func index(before i: Index) -> Index { _elements.index(before: i) }
}

extension DefaultIndices: RandomAccessCollection where Elements: RandomAccessCollection {}

extension Collection where Indices == DefaultIndices<Self> {
  public var indices: DefaultIndices<Self> {
    DefaultIndices<Self>(_elements: self, startIndex: startIndex, endIndex: endIndex)
  }
}
