public protocol BidirectionalCollection<Element>: Collection
where SubSequence: BidirectionalCollection, Indices: BidirectionalCollection {
  func index(before i: Index) -> Index
  func formIndex(before i: inout Index)

  // A type that is bidirectional only under a condition has other witnesses for these than it has as a Collection.
  @_nonoverride func index(_ i: Index, offsetBy distance: Int) -> Index
  @_nonoverride func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
  @_nonoverride func distance(from start: Index, to end: Index) -> Int

  /// One step of an iteration from the end.
  func _previous(before position: inout Index) -> Element?
}

extension BidirectionalCollection {
  public func formIndex(before i: inout Index) { i = index(before: i) }
  public func index(_ i: Index, offsetBy distance: Int) -> Index { _walk(i, by: distance, limit: nil)! }

  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _walk(i, by: distance, limit: .some(limit))
  }

  func _walk(_ start: Index, by distance: Int, limit: Index?) -> Index? {
    _advance(start, by: distance, limit: limit) { formIndex(before: &$0) }
  }

  public func distance(from start: Index, to end: Index) -> Int { _signedSteps(from: start, to: end) }

  public func _previous(before position: inout Index) -> Element? {
    if position == startIndex { return nil }
    formIndex(before: &position)
    return .some(self[position])
  }

  public var last: Element? { isEmpty ? nil : .some(self[index(before: endIndex)]) }

  public func lastIndex(where predicate: (Element) throws -> Bool) rethrows -> Index? {
    var position = endIndex
    while position != startIndex {
      formIndex(before: &position)
      if try predicate(self[position]) { return .some(position) }
    }
    return nil
  }

  public func last(where predicate: (Element) throws -> Bool) rethrows -> Element? {
    guard let position = try lastIndex(where: predicate) else { return nil }
    return .some(self[position])
  }

  public func dropLast(_ k: Int = 1) -> SubSequence {
    _trap(if: k < 0, k, "Can't drop a negative number of elements from a collection: _")
    return _slice(startIndex, index(endIndex, offsetBy: -k, limitedBy: startIndex) ?? startIndex)
  }

  public func suffix(_ maxLength: Int) -> SubSequence {
    _trap(if: maxLength < 0, maxLength, "Can't take a suffix of negative length from a collection: _")
    return _slice(index(endIndex, offsetBy: -maxLength, limitedBy: startIndex) ?? startIndex, endIndex)
  }

  public func reversed() -> ReversedCollection<Self> { ReversedCollection<Self>(_base: self) }

  func _index(beforeRemovingLast k: Int) -> Index {
    _trap(if: k < 0, k, "Number of elements to remove should be non-negative: _")
    guard let position = index(endIndex, offsetBy: -k, limitedBy: startIndex) else {
      _trap(k, count, "Can't remove more items from a collection than it contains: _ of _")
    }
    return position
  }
}

extension BidirectionalCollection where Element: Equatable {
  public func lastIndex(of element: Element) -> Index? {
    if let known = _customLastIndexOfEquatableElement(element) { return known }
    return lastIndex(where: { candidate in candidate == element })
  }
}

extension BidirectionalCollection where SubSequence == Self {
  public mutating func popLast() -> Element? { isEmpty ? nil : .some(_sliceOffLast()) }

  @discardableResult
  public mutating func removeLast() -> Element { _sliceOffLast() }
  public mutating func removeLast(_ k: Int) { self = _slice(startIndex, _index(beforeRemovingLast: k)) }

  mutating func _sliceOffLast() -> Element {
    _trap(if: isEmpty, "Can't remove last element from an empty collection")
    let position = index(before: endIndex)
    let element = self[position]
    self = _slice(startIndex, position)
    return element
  }
}
