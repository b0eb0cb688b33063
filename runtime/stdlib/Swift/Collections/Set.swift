public struct Set<Element: Hashable>: _HashedCollection, SetAlgebra, Hashable, CustomStringConvertible,
  CustomDebugStringConvertible
{
  public typealias Index = _HashIndex
  public typealias Indices = DefaultIndices<Set<Element>>
  public typealias SubSequence = Slice<Set<Element>>
  public typealias Iterator = IndexingIterator<Set<Element>>
  public typealias ArrayLiteralElement = Element

  var _table: _HashTable<Element, Void>

  public init() { _table = _HashTable<Element, Void>() }
  public init(arrayLiteral elements: Element...) { self.init(elements) }

  public init(minimumCapacity: Int) {
    self.init()
    _table.reserveCapacity(minimumCapacity)
  }

  public init<Source: Sequence>(_ sequence: Source) where Source.Element == Element {
    if _isSameType(Source.self, Set<Element>.self) {
      self = sequence as! Set<Element>
    } else {
      self.init(minimumCapacity: Swift.min(sequence.underestimatedCount, 4096))
      formUnion(sequence)
    }
  }

  public var count: Int { _table.storage.count }
  public var isEmpty: Bool { _equal(count, 0) }
  public var capacity: Int { _table.storage.capacity }
  public var description: String { _describeElements(self) }
  public var debugDescription: String { "Set(" + description + ")" }

  public subscript(position: _HashIndex) -> Element {
    defer { _keepAlive(self) }
    return _table.entry(at: position).pointee.key
  }

  public func contains(_ member: Element) -> Bool { _lessOrEqual(0, _table.position(of: member)) }
  public func _customContainsEquatableElement(_ element: Element) -> Bool? { contains(element) }
  public func firstIndex(of member: Element) -> _HashIndex? { _table.index(of: member) }

  @discardableResult
  public mutating func insert(_ newMember: Element) -> (inserted: Bool, memberAfterInsert: Element) {
    let probe = _table.findForUpdate(newMember)
    if probe.isFound { return (inserted: false, memberAfterInsert: _table.storage.entries[probe.position].key) }
    _table.add(newMember, (), after: probe)
    return (inserted: true, memberAfterInsert: newMember)
  }

  @discardableResult
  public mutating func update(with newMember: Element) -> Element? {
    let probe = _table.findForUpdate(newMember)
    if probe.isFound { return .some(exchange(&_table.storage.entries[probe.position].key, with: newMember)) }
    _table.add(newMember, (), after: probe)
    return nil
  }

  @discardableResult
  public mutating func remove(_ member: Element) -> Element? {
    guard let entry = _table.remove(member) else { return nil }
    return .some(entry.key)
  }

  @discardableResult
  public mutating func remove(at position: _HashIndex) -> Element { _table.remove(at: position).key }

  @discardableResult
  public mutating func removeFirst() -> Element {
    _trap(if: isEmpty, "Can't removeFirst from an empty Set")
    return remove(at: startIndex)
  }

  public mutating func popFirst() -> Element? { isEmpty ? nil : .some(removeFirst()) }
  public mutating func removeAll(keepingCapacity keepCapacity: Bool = false) {
    _table.removeAll(keepingCapacity: keepCapacity)
  }
  public mutating func reserveCapacity(_ minimumCapacity: Int) { _table.reserveCapacity(minimumCapacity) }

  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> Set<Element> {
    var result = Set<Element>()
    for member in self {
      if try isIncluded(member) { result.insert(member) }
    }
    return result
  }

  public static func == (lhs: Set<Element>, rhs: Set<Element>) -> Bool {
    lhs.count == rhs.count && lhs.isSuperset(of: rhs)
  }

  public func hash(into hasher: inout Hasher) {
    var unordered = 0
    for member in self {
      var single = hasher
      single.combine(member)
      unordered &+= single.finalize()
    }
    hasher.combine(unordered)
  }
}

// Each operation takes any sequence, and so also meets SetAlgebra's requirement for another set.
extension Set {
  public mutating func formUnion<S: Sequence>(_ other: S) where S.Element == Element {
    for member in other { insert(member) }
  }

  public mutating func subtract<S: Sequence>(_ other: S) where S.Element == Element {
    for member in other { remove(member) }
  }

  public mutating func formIntersection<S: Sequence>(_ other: S) where S.Element == Element {
    self = intersection(other)
  }

  public mutating func formSymmetricDifference<S: Sequence>(_ other: S) where S.Element == Element {
    for member in Set<Element>(other) {
      if remove(member)._isNil { insert(member) }
    }
  }

  public func union<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    var result = self
    result.formUnion(other)
    return result
  }

  public func subtracting<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    if let set = _ifLarger(other) { return filter { member in !set.contains(member) } }
    var result = self
    result.subtract(other)
    return result
  }

  public func intersection<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    if let set = _ifLarger(other) { return filter { member in set.contains(member) } }
    var result = Set<Element>()
    for member in other {
      if let position = firstIndex(of: member) { result.insert(self[position]) }
    }
    return result
  }

  public func symmetricDifference<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    var result = self
    result.formSymmetricDifference(other)
    return result
  }

  public func isSuperset<S: Sequence>(of possibleSubset: S) -> Bool where S.Element == Element {
    possibleSubset.allSatisfy { member in contains(member) }
  }

  public func isSubset<S: Sequence>(of possibleSuperset: S) -> Bool where S.Element == Element {
    Set<Element>(possibleSuperset).isSuperset(of: self)
  }

  public func isStrictSuperset<S: Sequence>(of possibleStrictSubset: S) -> Bool where S.Element == Element {
    let other = Set<Element>(possibleStrictSubset)
    return count > other.count && isSuperset(of: other)
  }

  public func isStrictSubset<S: Sequence>(of possibleStrictSuperset: S) -> Bool where S.Element == Element {
    let other = Set<Element>(possibleStrictSuperset)
    return count < other.count && other.isSuperset(of: self)
  }

  public func isDisjoint<S: Sequence>(with other: S) -> Bool where S.Element == Element {
    if let set = _ifLarger(other) { return allSatisfy { member in !set.contains(member) } }
    return other.allSatisfy { member in !contains(member) }
  }

  /// The other sequence, when it is a larger set and so is cheaper to search than to walk.
  func _ifLarger<S: Sequence>(_ other: S) -> Set<Element>? where S.Element == Element {
    guard _isSameType(S.self, Set<Element>.self), other.underestimatedCount > count else { return nil }
    return Set<Element>(other)
  }
}

public typealias SetIndex<Element: Hashable> = Set<Element>.Index
public typealias SetIterator<Element: Hashable> = Set<Element>.Iterator
