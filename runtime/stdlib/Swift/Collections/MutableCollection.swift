public protocol MutableCollection<Element>: Collection where SubSequence: MutableCollection {
  subscript(position: Index) -> Element { get set }
  subscript(bounds: Range<Index>) -> SubSequence { get set }

  mutating func swapAt(_ i: Index, _ j: Index)
  mutating func partition(by belongsInSecondPartition: (Element) throws -> Bool) rethrows -> Index
  mutating func withContiguousMutableStorageIfAvailable<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R?
}

extension MutableCollection {
  public mutating func withContiguousMutableStorageIfAvailable<R>(
    _ body: (inout UnsafeMutableBufferPointer<Element>) throws -> R
  ) rethrows -> R? {
    nil
  }

  public mutating func swapAt(_ i: Index, _ j: Index) {
    if i == j { return }
    let first = self[i]
    self[i] = self[j]
    self[j] = first
  }

  public subscript<R: RangeExpression>(r: R) -> SubSequence where R.Bound == Index {
    get { self[r.relative(to: self)] }
    set {
      let bounds: Range<Index> = r.relative(to: self)
      self[bounds] = newValue
    }
  }

  public subscript(x: UnboundedRange) -> SubSequence {
    get { _slice(startIndex, endIndex) }
    set {
      let bounds = Range<Index>(_lower: startIndex, upper: endIndex)
      self[bounds] = newValue
    }
  }

  func _checkReplacing(_ bounds: Range<Index>, with new: Int) {
    _check(bounds)
    let old = distance(from: bounds.lowerBound, to: bounds.upperBound)
    _trap(if: old < new, old, new, "Cannot replace a slice of a MutableCollection with a slice of a larger size: _ with _")
    _trap(if: new < old, old, new, "Cannot replace a slice of a MutableCollection with a slice of a smaller size: _ with _")
  }

  mutating func _overwrite<C: Collection>(_ bounds: Range<Index>, with source: C) where C.Element == Element {
    _checkReplacing(bounds, with: source.count)
    var position = bounds.lowerBound
    for element in source {
      self[position] = element
      formIndex(after: &position)
    }
  }

  public mutating func partition(by belongsInSecondPartition: (Element) throws -> Bool) rethrows -> Index {
    try _moveToEnd(where: belongsInSecondPartition)
  }

  /// Partitions, keeping the order of the elements that stay at the front.
  mutating func _moveToEnd(where predicate: (Element) throws -> Bool) rethrows -> Index {
    guard var boundary = try firstIndex(where: predicate) else { return endIndex }
    var position = index(after: boundary)
    while position != endIndex {
      if try !predicate(self[position]) {
        swapAt(boundary, position)
        formIndex(after: &boundary)
      }
      formIndex(after: &position)
    }
    return boundary
  }
}

extension MutableCollection where SubSequence == Slice<Self> {
  public subscript(bounds: Range<Index>) -> Slice<Self> {
    get { Slice<Self>(_checking: bounds, in: self) }
    set { _overwrite(bounds, with: newValue) }
  }
}

extension MutableCollection where Self: BidirectionalCollection {
  public mutating func partition(by belongsInSecondPartition: (Element) throws -> Bool) rethrows -> Index {
    var low = startIndex
    var high = endIndex
    while low != high {
      if try belongsInSecondPartition(self[low]) {
        repeat {
          formIndex(before: &high)
          if low == high { return low }
        } while try belongsInSecondPartition(self[high])
        swapAt(low, high)
      }
      formIndex(after: &low)
    }
    return low
  }

  public mutating func reverse() {
    var low = startIndex
    var high = endIndex
    while low != high {
      formIndex(before: &high)
      if low == high { return }
      swapAt(low, high)
      formIndex(after: &low)
    }
  }
}
