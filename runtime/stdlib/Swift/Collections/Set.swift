public struct Set<Element: Hashable>: _HashedCollection, SetAlgebra, Hashable, CustomStringConvertible,
  CustomDebugStringConvertible
{
  public typealias Index = _HashIndex
  public typealias Indices = DefaultIndices<Set<Element>>
  public typealias SubSequence = Slice<Set<Element>>
  public typealias Iterator = IndexingIterator<Set<Element>>
  public typealias ArrayLiteralElement = Element

  var _table: _HashTable<Element, Void>

  init(_table: _HashTable<Element, Void>) { self._table = _table }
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
  public var _age: Int32 { _table.storage.age }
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
  public func _customIndexOfEquatableElement(_ element: Element) -> _HashIndex?? { .some(_table.index(of: element)) }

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
    Set<Element>(_table: try _table.filter { entry in try isIncluded(entry.key) })
  }

  public static func == (lhs: Set<Element>, rhs: Set<Element>) -> Bool {
    lhs._table.sharesStorage(with: rhs._table) || lhs.count == rhs.count && lhs.isSuperset(of: rhs)
  }

  public func hash(into hasher: inout Hasher) {
    _hashUnordered(into: &hasher) { member, single in single.combine(member) }
  }
}

extension Set {
  public mutating func formUnion<S: Sequence>(_ other: S) where S.Element == Element {
    for member in other { insert(member) }
  }

  public func union<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    var result = self
    result.formUnion(other)
    return result
  }

  /// The members are this set's own, which may be distinct from the equal ones in the other.
  public func intersection(_ other: Set<Element>) -> Set<Element> {
    count <= other.count ? filter { member in other.contains(member) } : _members(among: other)
  }

  func _members<S: Sequence>(among other: S) -> Set<Element> where S.Element == Element {
    var result = Set<Element>()
    for member in other {
      if let position = _table.index(of: member) { result.insert(self[position]) }
    }
    return result
  }

  public mutating func subtract(_ other: Set<Element>) {
    if count < other.count { self = filter { member in !other.contains(member) } } else { _remove(allOf: other) }
  }

  mutating func _remove<S: Sequence>(allOf other: S) where S.Element == Element {
    for member in other { remove(member) }
  }

  public func subtracting(_ other: Set<Element>) -> Set<Element> {
    var result = self
    result.subtract(other)
    return result
  }

  public func subtracting<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    var result = self
    result._remove(allOf: other)
    return result
  }

  public mutating func formSymmetricDifference(_ other: Set<Element>) {
    for member in other {
      if remove(member)._isNil { insert(member) }
    }
  }

  public func symmetricDifference<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    var result = self
    result.formSymmetricDifference(Set<Element>(other))
    return result
  }

  public func isDisjoint(with other: Set<Element>) -> Bool {
    count < other.count ? !other._containsAny(of: self) : !_containsAny(of: other)
  }

  func _containsAny<S: Sequence>(of other: S) -> Bool where S.Element == Element {
    other.contains { member in contains(member) }
  }

  func _containsAll<S: Sequence>(of other: S) -> Bool where S.Element == Element {
    other.allSatisfy { member in contains(member) }
  }

  public func isSuperset(of other: Set<Element>) -> Bool { count >= other.count && _containsAll(of: other) }
  public func isSubset(of other: Set<Element>) -> Bool { other.isSuperset(of: self) }
  public func isStrictSuperset(of other: Set<Element>) -> Bool { count > other.count && _containsAll(of: other) }
  public func isStrictSubset(of other: Set<Element>) -> Bool { other.isStrictSuperset(of: self) }
}

// The same operations with any sequence.
extension Set {
  public func intersection<S: Sequence>(_ other: S) -> Set<Element> where S.Element == Element {
    _members(among: other)
  }
  public mutating func subtract<S: Sequence>(_ other: S) where S.Element == Element { _remove(allOf: other) }
  public func isDisjoint<S: Sequence>(with other: S) -> Bool where S.Element == Element { !_containsAny(of: other) }
  public func isSuperset<S: Sequence>(of other: S) -> Bool where S.Element == Element { _containsAll(of: other) }

  public mutating func formIntersection<S: Sequence>(_ other: S) where S.Element == Element {
    self = _isSameType(S.self, Set<Element>.self) ? intersection(Set<Element>(other)) : _members(among: other)
  }

  public mutating func formSymmetricDifference<S: Sequence>(_ other: S) where S.Element == Element {
    formSymmetricDifference(Set<Element>(other))
  }

  public func isSubset<S: Sequence>(of other: S) -> Bool where S.Element == Element {
    _members(among: other).count == count
  }

  public func isStrictSuperset<S: Sequence>(of other: S) -> Bool where S.Element == Element {
    isStrictSuperset(of: Set<Element>(other))
  }

  public func isStrictSubset<S: Sequence>(of other: S) -> Bool where S.Element == Element {
    isStrictSubset(of: Set<Element>(other))
  }
}

public typealias SetIndex<Element: Hashable> = Set<Element>.Index
public typealias SetIterator<Element: Hashable> = Set<Element>.Iterator
