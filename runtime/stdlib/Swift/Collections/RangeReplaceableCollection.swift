public protocol RangeReplaceableCollection<Element>: Collection where SubSequence: RangeReplaceableCollection {
  init()
  init(repeating repeatedValue: Element, count: Int)
  init<S: Sequence>(_ elements: S) where S.Element == Element

  mutating func replaceSubrange<C: Collection>(_ subrange: Range<Index>, with newElements: C) where C.Element == Element
  mutating func reserveCapacity(_ n: Int)
  mutating func append(_ newElement: Element)
  mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element
  mutating func insert(_ newElement: Element, at i: Index)
  mutating func insert<S: Collection>(contentsOf newElements: S, at i: Index) where S.Element == Element
  @discardableResult mutating func remove(at i: Index) -> Element
  mutating func removeSubrange(_ bounds: Range<Index>)
  @discardableResult mutating func removeFirst() -> Element
  mutating func removeFirst(_ k: Int)
  mutating func removeAll(keepingCapacity keepCapacity: Bool)
  mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows
}

extension RangeReplaceableCollection {
  public init(repeating repeatedValue: Element, count: Int) { self.init(repeatElement(repeatedValue, count: count)) }

  public init<S: Sequence>(_ elements: S) where S.Element == Element {
    self.init()
    append(contentsOf: elements)
  }

  public mutating func reserveCapacity(_ n: Int) {}
  public mutating func append(_ newElement: Element) { insert(newElement, at: endIndex) }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element {
    for element in newElements { append(element) }
  }

  public mutating func insert(_ newElement: Element, at i: Index) {
    replaceSubrange(Range<Index>(_lower: i, upper: i), with: CollectionOfOne<Element>(newElement))
  }

  public mutating func insert<S: Collection>(contentsOf newElements: S, at i: Index) where S.Element == Element {
    replaceSubrange(Range<Index>(_lower: i, upper: i), with: newElements)
  }

  @discardableResult
  public mutating func remove(at i: Index) -> Element {
    _trap(if: isEmpty, "Can't remove from an empty collection")
    let element = self[i]
    removeSubrange(Range<Index>(_lower: i, upper: index(after: i)))
    return element
  }

  public mutating func removeSubrange(_ bounds: Range<Index>) {
    replaceSubrange(bounds, with: EmptyCollection<Element>())
  }

  @discardableResult
  public mutating func removeFirst() -> Element {
    _trap(if: isEmpty, "Can't remove first element from an empty collection")
    return remove(at: startIndex)
  }

  public mutating func removeFirst(_ k: Int) {
    removeSubrange(Range<Index>(_lower: startIndex, upper: _index(afterRemovingFirst: k)))
  }

  public mutating func removeAll(keepingCapacity keepCapacity: Bool = false) {
    if keepCapacity { removeSubrange(Range<Index>(_lower: startIndex, upper: endIndex)) } else { self = Self() }
  }

  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    self = try _keeping { element in try !shouldBeRemoved(element) }
  }

  public mutating func replaceSubrange<C: Collection, R: RangeExpression>(_ subrange: R, with newElements: C)
  where C.Element == Element, R.Bound == Index {
    let bounds: Range<Index> = subrange.relative(to: self)
    replaceSubrange(bounds, with: newElements)
  }

  public mutating func removeSubrange<R: RangeExpression>(_ bounds: R) where R.Bound == Index {
    let range: Range<Index> = bounds.relative(to: self)
    removeSubrange(range)
  }

  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Self { try _keeping(isIncluded) }

  func _keeping(_ isIncluded: (Element) throws -> Bool) rethrows -> Self {
    var result = Self()
    for element in self {
      if try isIncluded(element) { result.append(element) }
    }
    return result
  }

  public static func + <Other: Sequence>(lhs: Self, rhs: Other) -> Self where Other.Element == Element {
    lhs._followed(by: rhs)
  }

  func _followed<Other: Sequence>(by rhs: Other) -> Self where Other.Element == Element {
    var result = self
    result.append(contentsOf: rhs)
    return result
  }

  /// Decides between the other two where both sides could be `Self`.
  public static func + <Other: RangeReplaceableCollection>(lhs: Self, rhs: Other) -> Self where Other.Element == Element {
    lhs._followed(by: rhs)
  }

  public static func + <Other: Sequence>(lhs: Other, rhs: Self) -> Self where Other.Element == Element {
    var result = Self(lhs)
    result.append(contentsOf: rhs)
    return result
  }

  public static func += <Other: Sequence>(lhs: inout Self, rhs: Other) where Other.Element == Element {
    lhs.append(contentsOf: rhs)
  }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    let boundary = try _moveToEnd(where: shouldBeRemoved)
    removeSubrange(Range<Index>(_lower: boundary, upper: endIndex))
  }
}

extension RangeReplaceableCollection where Self: BidirectionalCollection {
  public mutating func popLast() -> Element? { isEmpty ? nil : .some(remove(at: index(before: endIndex))) }

  @discardableResult
  public mutating func removeLast() -> Element {
    _trap(if: isEmpty, "Can't remove last element from an empty collection")
    return remove(at: index(before: endIndex))
  }

  public mutating func removeLast(_ k: Int) {
    removeSubrange(Range<Index>(_lower: _index(beforeRemovingLast: k), upper: endIndex))
  }
}

// A slice drops its ends by narrowing its bounds.

extension RangeReplaceableCollection where SubSequence == Self {
  @discardableResult
  public mutating func removeFirst() -> Element { _sliceOffFirst() }
  public mutating func removeFirst(_ k: Int) { _sliceOffFirst(k) }
}

extension RangeReplaceableCollection where Self: BidirectionalCollection, SubSequence == Self {
  public mutating func popLast() -> Element? { isEmpty ? nil : .some(_sliceOffLast()) }

  @discardableResult
  public mutating func removeLast() -> Element { _sliceOffLast() }
  public mutating func removeLast(_ k: Int) { self = _slice(startIndex, _index(beforeRemovingLast: k)) }
}
