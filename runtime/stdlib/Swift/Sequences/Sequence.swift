public protocol IteratorProtocol<Element> {
  associatedtype Element
  mutating func next() -> Element?
}

public protocol Sequence<Element> {
  associatedtype Element
  associatedtype Iterator: IteratorProtocol where Iterator.Element == Element

  func makeIterator() -> Iterator
  var underestimatedCount: Int { get }
  func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R?

  func _copyToArray() -> [Element]

  /// The answer to `contains`, for sequences that know it without a search.
  func _customContainsEquatableElement(_ element: Element) -> Bool?
}

extension Sequence where Self: IteratorProtocol, Iterator == Self {
  public func makeIterator() -> Self { self }
}

extension Sequence {
  public var underestimatedCount: Int { 0 }
  public func _customContainsEquatableElement(_ element: Element) -> Bool? { nil }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<Element>) throws -> R) rethrows -> R? {
    nil
  }

  public func _copyToArray() -> [Element] {
    var result = [Element]()
    result.append(contentsOf: self)
    return result
  }

  public func forEach(_ body: (Element) throws -> Void) rethrows {
    for element in self { try body(element) }
  }

  public func map<T, E>(_ transform: (Element) throws(E) -> T) throws(E) -> [T] {
    var result = [T](_capacity: underestimatedCount)
    for element in self { result._appendToUnique(try transform(element)) }
    return result
  }

  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element] { try _filter(isIncluded) }

  func _filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element] {
    var result = [Element]()
    for element in self { result._appendToUnique(element, if: try isIncluded(element)) }
    return result
  }

  public func compactMap<ElementOfResult>(
    _ transform: (Element) throws -> ElementOfResult?
  ) rethrows -> [ElementOfResult] {
    var result = [ElementOfResult]()
    for element in self {
      if let value = try transform(element) { result._appendToUnique(value) }
    }
    return result
  }

  public func flatMap<SegmentOfResult: Sequence>(
    _ transform: (Element) throws -> SegmentOfResult
  ) rethrows -> [SegmentOfResult.Element] {
    var result = [SegmentOfResult.Element]()
    for element in self { result.append(contentsOf: try transform(element)) }
    return result
  }

  @_disfavoredOverload
  public func flatMap<ElementOfResult>(_ transform: (Element) throws -> ElementOfResult?) rethrows -> [ElementOfResult]
  {
    try compactMap(transform)
  }

  public func reduce<Result>(
    _ initialResult: Result, _ nextPartialResult: (Result, Element) throws -> Result
  ) rethrows -> Result {
    var result = initialResult
    for element in self { result = try nextPartialResult(result, element) }
    return result
  }

  public func reduce<Result>(
    into initialResult: consuming Result, _ updateAccumulatingResult: (inout Result, Element) throws -> Void
  ) rethrows -> Result {
    var result = consume initialResult
    for element in self { try updateAccumulatingResult(&result, element) }
    return result
  }

  public func first(where predicate: (Element) throws -> Bool) rethrows -> Element? {
    for element in self {
      if try predicate(element) { return .some(element) }
    }
    return nil
  }

  public func contains(where predicate: (Element) throws -> Bool) rethrows -> Bool {
    for element in self {
      if try predicate(element) { return true }
    }
    return false
  }

  public func allSatisfy(_ predicate: (Element) throws -> Bool) rethrows -> Bool {
    for element in self {
      guard try predicate(element) else { return false }
    }
    return true
  }

  public func count<E>(where predicate: (Element) throws(E) -> Bool) throws(E) -> Int {
    var total = 0
    for element in self { total &+= _convert(try predicate(element), to: Int.self) }
    return total
  }

  public func min(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows -> Element? {
    var iterator = makeIterator()
    guard var least = iterator.next() else { return nil }
    while let element = iterator.next() {
      if try areInIncreasingOrder(element, least) { least = element }
    }
    return .some(least)
  }

  public func max(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows -> Element? {
    try self.min(by: { a, b in try areInIncreasingOrder(b, a) })
  }

  public func starts<PossiblePrefix: Sequence>(
    with possiblePrefix: PossiblePrefix, by areEquivalent: (Element, PossiblePrefix.Element) throws -> Bool
  ) rethrows -> Bool {
    var prefix = possiblePrefix.makeIterator()
    for element in self {
      guard let expected = prefix.next() else { return true }
      guard try areEquivalent(element, expected) else { return false }
    }
    return prefix.next() == nil
  }

  public func elementsEqual<OtherSequence: Sequence>(
    _ other: OtherSequence, by areEquivalent: (Element, OtherSequence.Element) throws -> Bool
  ) rethrows -> Bool {
    var iterator = other.makeIterator()
    for element in self {
      guard let expected = iterator.next(), try areEquivalent(element, expected) else { return false }
    }
    return iterator.next()._isNil
  }

  public func lexicographicallyPrecedes<OtherSequence: Sequence>(
    _ other: OtherSequence, by areInIncreasingOrder: (Element, Element) throws -> Bool
  ) rethrows -> Bool where OtherSequence.Element == Element {
    var iterator = other.makeIterator()
    for element in self {
      guard let theirs = iterator.next() else { return false }
      if try areInIncreasingOrder(element, theirs) { return true }
      if try areInIncreasingOrder(theirs, element) { return false }
    }
    return !iterator.next()._isNil
  }

  public func enumerated() -> EnumeratedSequence<Self> { EnumeratedSequence<Self>(_base: self) }

  public func reversed() -> [Element] {
    var result = _copyToArray()
    result.reverse()
    return result
  }

  public func dropFirst(_ k: Int = 1) -> DropFirstSequence<Self> { DropFirstSequence<Self>(self, dropping: k) }
  public func prefix(_ maxLength: Int) -> PrefixSequence<Self> { PrefixSequence<Self>(self, maxLength: maxLength) }

  public func dropLast(_ k: Int = 1) -> [Element] {
    _trap(if: k < 0, k, "Can't drop a negative number of elements from a sequence: _")
    var result = _copyToArray()
    result.removeLast(Swift.min(k, result.count))
    return result
  }

  public func suffix(_ maxLength: Int) -> [Element] {
    _trap(if: maxLength < 0, maxLength, "Can't take a suffix of negative length from a sequence: _")
    var result = [Element]()
    for element in self {
      if result.count / 2 > maxLength { result.removeFirst(result.count - maxLength) }
      result.append(element)
    }
    result.removeFirst(Swift.max(0, result.count - maxLength))
    return result
  }

  public func drop(while predicate: (Element) throws -> Bool) rethrows -> DropWhileSequence<Self> {
    var iterator = makeIterator()
    let first = iterator.next()
    return try DropWhileSequence<Self>(_first: first, _rest: iterator).drop(while: predicate)
  }

  public func prefix(while predicate: (Element) throws -> Bool) rethrows -> [Element] {
    var result = [Element]()
    for element in self {
      guard try predicate(element) else { break }
      result._appendToUnique(element)
    }
    return result
  }

  public func split(
    maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true,
    whereSeparator isSeparator: (Element) throws -> Bool
  ) rethrows -> [ArraySlice<Element>] {
    try _copyToArray()._split(maxSplits, omittingEmptySubsequences, isSeparator)
  }
}

extension Sequence where Element: Equatable {
  public func contains(_ element: Element) -> Bool {
    if let known = _customContainsEquatableElement(element) { return known }
    for candidate in self {
      if candidate == element { return true }
    }
    return false
  }

  public func starts<PossiblePrefix: Sequence>(with possiblePrefix: PossiblePrefix) -> Bool
  where PossiblePrefix.Element == Element {
    starts(with: possiblePrefix, by: { a, b in a == b })
  }

  public func elementsEqual<OtherSequence: Sequence>(_ other: OtherSequence) -> Bool
  where OtherSequence.Element == Element {
    elementsEqual(other, by: { a, b in a == b })
  }

  public func split(
    separator: Element, maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true
  ) -> [ArraySlice<Element>] {
    _copyToArray()._split(maxSplits, omittingEmptySubsequences) { element in element == separator }
  }
}

extension Sequence where Element: Comparable {
  public func min() -> Element? { self.min(by: { a, b in a < b }) }
  public func max() -> Element? { self.min(by: { a, b in b < a }) }

  public func lexicographicallyPrecedes<OtherSequence: Sequence>(_ other: OtherSequence) -> Bool
  where OtherSequence.Element == Element {
    lexicographicallyPrecedes(other, by: { a, b in a < b })
  }
}
