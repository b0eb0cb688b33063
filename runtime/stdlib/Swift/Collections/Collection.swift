public protocol Collection<Element>: Sequence {
  associatedtype Element
  associatedtype Index: Comparable
  associatedtype Iterator = IndexingIterator<Self>
  associatedtype SubSequence: Collection = Slice<Self>
  where SubSequence.Index == Index, SubSequence.Element == Element, SubSequence.SubSequence == SubSequence
  associatedtype Indices: Collection = DefaultIndices<Self>
  where Indices.Element == Index, Indices.Index == Index, Indices.SubSequence == Indices

  var startIndex: Index { get }
  var endIndex: Index { get }
  subscript(position: Index) -> Element { get }
  subscript(bounds: Range<Index>) -> SubSequence { get }
  var indices: Indices { get }
  var isEmpty: Bool { get }
  var count: Int { get }

  func index(after i: Index) -> Index
  func formIndex(after i: inout Index)
  func index(_ i: Index, offsetBy distance: Int) -> Index
  func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index?
  func distance(from start: Index, to end: Index) -> Int

  /// One step of an iteration, which a collection may do with fewer checks than a subscript and an index change.
  func _next(at position: inout Index) -> Element?

  /// The answers to `firstIndex(of:)` and `lastIndex(of:)`, for collections that know them without a search.
  func _customIndexOfEquatableElement(_ element: Element) -> Index??
  func _customLastIndexOfEquatableElement(_ element: Element) -> Index??
}

public struct IndexingIterator<Elements: Collection>: IteratorProtocol, Sequence {
  public typealias Element = Elements.Element
  public typealias Iterator = IndexingIterator<Elements>

  let _elements: Elements
  var _position: Elements.Index

  public init(_elements: Elements) {
    _position = _elements.startIndex
    self._elements = _elements
  }

  public mutating func next() -> Elements.Element? { _elements._next(at: &_position) }
}

extension Collection where Iterator == IndexingIterator<Self> {
  public func makeIterator() -> IndexingIterator<Self> { IndexingIterator<Self>(_elements: self) }
}

extension Collection {
  public var isEmpty: Bool { startIndex == endIndex }
  public var count: Int { distance(from: startIndex, to: endIndex) }
  public var underestimatedCount: Int { count }
  public func _customIndexOfEquatableElement(_ element: Element) -> Index?? { nil }
  public func _customLastIndexOfEquatableElement(_ element: Element) -> Index?? { nil }

  public var first: Element? {
    let start = startIndex
    return start == endIndex ? nil : .some(self[start])
  }

  public func _next(at position: inout Index) -> Element? {
    if position == endIndex { return nil }
    let element = self[position]
    formIndex(after: &position)
    return .some(element)
  }

  public func formIndex(after i: inout Index) { i = index(after: i) }
  public func index(_ i: Index, offsetBy distance: Int) -> Index { _advance(i, by: distance, limit: nil)! }

  public func index(_ i: Index, offsetBy distance: Int, limitedBy limit: Index) -> Index? {
    _advance(i, by: distance, limit: .some(limit))
  }

  func _advance(_ start: Index, by distance: Int, limit: Index?) -> Index? {
    _trap(if: distance < 0, distance, "Only BidirectionalCollections can be advanced by a negative amount: _")
    var position = start
    for _ in 0..<distance {
      if let end = limit, position == end { return nil }
      formIndex(after: &position)
    }
    return .some(position)
  }

  func _advance(_ start: Index, by distance: Int, limit: Index?, retreat: (inout Index) -> Void) -> Index? {
    if distance >= 0 { return _advance(start, by: distance, limit: limit) }
    var position = start
    for _ in distance..<0 {
      if let end = limit, position == end { return nil }
      retreat(&position)
    }
    return .some(position)
  }

  func _signedSteps(from start: Index, to end: Index) -> Int {
    end < start ? -_steps(from: end, to: start) : _steps(from: start, to: end)
  }

  public func distance(from start: Index, to end: Index) -> Int {
    _trap(if: end < start, end, start, "Only BidirectionalCollections can have end come before start: _ is before _")
    return _steps(from: start, to: end)
  }

  func _steps(from start: Index, to end: Index) -> Int {
    var position = start
    var steps = 0
    while position != end {
      formIndex(after: &position)
      steps &+= 1
    }
    return steps
  }

  public func formIndex(_ i: inout Index, offsetBy distance: Int) { i = index(i, offsetBy: distance) }

  public func formIndex(_ i: inout Index, offsetBy distance: Int, limitedBy limit: Index) -> Bool {
    let result = index(i, offsetBy: distance, limitedBy: limit)
    i = result ?? limit
    return !result._isNil
  }

  public subscript<R: RangeExpression>(r: R) -> SubSequence where R.Bound == Index { self[r.relative(to: self)] }
  public subscript(x: UnboundedRange) -> SubSequence { _slice(startIndex, endIndex) }

  @inline(__always)
  func _check(_ position: Index) {
    let (start, end) = (startIndex, endIndex)
    _trap(if: _or(position < start, end <= position), position, start, end, "Index out of bounds: _ is not in _..<_")
  }

  func _check(_ bounds: Range<Index>) { bounds._check(isWithin: startIndex, endIndex) }

  func _slice(_ start: Index, _ end: Index) -> SubSequence { self[Range<Index>(_lower: start, upper: end)] }

  /// The index after the first `k` elements, or the end.
  func _index(clampingOffset k: Int) -> Index { index(startIndex, offsetBy: k, limitedBy: endIndex) ?? endIndex }

  public func dropFirst(_ k: Int = 1) -> SubSequence {
    _trap(if: k < 0, k, "Can't drop a negative number of elements from a collection: _")
    return _slice(_index(clampingOffset: k), endIndex)
  }

  public func dropLast(_ k: Int = 1) -> SubSequence {
    _trap(if: k < 0, k, "Can't drop a negative number of elements from a collection: _")
    return _slice(startIndex, _index(clampingOffset: Swift.max(0, count - k)))
  }

  public func prefix(_ maxLength: Int) -> SubSequence {
    _trap(if: maxLength < 0, maxLength, "Can't take a prefix of negative length from a collection: _")
    return _slice(startIndex, _index(clampingOffset: maxLength))
  }

  public func suffix(_ maxLength: Int) -> SubSequence {
    _trap(if: maxLength < 0, maxLength, "Can't take a suffix of negative length from a collection: _")
    return _slice(_index(clampingOffset: Swift.max(0, count - maxLength)), endIndex)
  }

  func _endOfPrefix(while predicate: (Element) throws -> Bool) rethrows -> Index {
    var position = startIndex
    while position != endIndex, try predicate(self[position]) { formIndex(after: &position) }
    return position
  }

  public func drop(while predicate: (Element) throws -> Bool) rethrows -> SubSequence {
    _slice(try _endOfPrefix(while: predicate), endIndex)
  }

  public func prefix(while predicate: (Element) throws -> Bool) rethrows -> SubSequence {
    _slice(startIndex, try _endOfPrefix(while: predicate))
  }

  public func prefix(upTo end: Index) -> SubSequence { self[startIndex..<end] }
  public func prefix(through position: Index) -> SubSequence { self[startIndex..<index(after: position)] }
  public func suffix(from start: Index) -> SubSequence { self[start..<endIndex] }

  public func firstIndex(where predicate: (Element) throws -> Bool) rethrows -> Index? {
    var position = startIndex
    var next = position
    while let element = _next(at: &next) {
      if try predicate(element) { return .some(position) }
      position = next
    }
    return nil
  }

  public func index(where predicate: (Element) throws -> Bool) rethrows -> Index? { try firstIndex(where: predicate) }

  public func split(
    maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true,
    whereSeparator isSeparator: (Element) throws -> Bool
  ) rethrows -> [SubSequence] {
    try _split(maxSplits, omittingEmptySubsequences, isSeparator)
  }

  func _split(_ maxSplits: Int, _ omitsEmpty: Bool, _ isSeparator: (Element) throws -> Bool) rethrows -> [SubSequence] {
    _trap(if: maxSplits < 0, maxSplits, "Must take zero or more splits: _")
    var pieces = [SubSequence]()
    var start = startIndex
    var position = start
    var next = start
    var splits = 0
    while splits < maxSplits, let element = _next(at: &next) {
      if try isSeparator(element) {
        if _or(!omitsEmpty, start != position) {
          pieces._appendToUnique(_slice(start, position))
          splits &+= 1
        }
        start = next
      }
      position = next
    }
    if _or(!omitsEmpty, start != endIndex) { pieces._appendToUnique(_slice(start, endIndex)) }
    return pieces
  }
}

extension Collection where Element: Equatable {
  public func firstIndex(of element: Element) -> Index? {
    if let known = _customIndexOfEquatableElement(element) { return known }
    return firstIndex(where: { candidate in candidate == element })
  }

  public func index(of element: Element) -> Index? { firstIndex(of: element) }

  public func split(
    separator: Element, maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true
  ) -> [SubSequence] {
    _split(maxSplits, omittingEmptySubsequences) { element in element == separator }
  }
}

extension Collection where SubSequence == Self {
  public mutating func popFirst() -> Element? {
    var position = startIndex
    guard let element = _next(at: &position) else { return nil }
    self = _slice(position, endIndex)
    return .some(element)
  }

  @discardableResult
  public mutating func removeFirst() -> Element { _sliceOffFirst() }
  public mutating func removeFirst(_ k: Int) { _sliceOffFirst(k) }

  mutating func _sliceOffFirst() -> Element {
    guard let element = popFirst() else { _trap("Can't remove items from an empty collection") }
    return element
  }

  mutating func _sliceOffFirst(_ k: Int) { self = _slice(_index(afterRemovingFirst: k), endIndex) }
}

extension Collection {
  func _index(afterRemovingFirst k: Int) -> Index {
    _trap(if: k < 0, k, "Number of elements to remove should be non-negative: _")
    guard let position = index(startIndex, offsetBy: k, limitedBy: endIndex) else {
      _trap(k, count, "Can't remove more items from a collection than it has: _ of _")
    }
    return position
  }
}
