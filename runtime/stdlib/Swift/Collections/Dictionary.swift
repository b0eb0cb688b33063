public struct Dictionary<Key: Hashable, Value>: _HashedCollection, ExpressibleByDictionaryLiteral,
  CustomStringConvertible, CustomDebugStringConvertible
{
  public typealias Element = (key: Key, value: Value)
  public typealias Index = _HashIndex
  public typealias Indices = DefaultIndices<Dictionary<Key, Value>>
  public typealias SubSequence = Slice<Dictionary<Key, Value>>
  public typealias Iterator = IndexingIterator<Dictionary<Key, Value>>

  var _table: _HashTable<Key, Value>

  init(_table: _HashTable<Key, Value>) { self._table = _table }
  public init() { _table = _HashTable<Key, Value>() }

  public init(minimumCapacity: Int) {
    self.init()
    _table.reserveCapacity(minimumCapacity)
  }

  public init(dictionaryLiteral elements: (Key, Value)...) {
    self.init(minimumCapacity: elements.count)
    for (key, value) in elements {
      let probe = _table.findForUpdate(key)
      _trap(if: probe.isFound, "Dictionary literal contains duplicate keys")
      _table.add(key, value, after: probe)
    }
  }

  public init<S: Sequence>(uniqueKeysWithValues keysAndValues: S) where S.Element == (Key, Value) {
    self.init(minimumCapacity: keysAndValues.underestimatedCount)
    for (key, value) in keysAndValues {
      if !updateValue(value, forKey: key)._isNil { _fail("Fatal error: Duplicate values for key: '\(key)'") }
    }
  }

  public init<S: Sequence>(_ keysAndValues: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows
  where S.Element == (Key, Value) {
    self.init()
    for (key, value) in keysAndValues { try _merge(key, value, combine) }
  }

  public init<S: Sequence>(grouping values: S, by keyForValue: (S.Element) throws -> Key) rethrows
  where Value == [S.Element] {
    self.init()
    for value in values {
      let key = try keyForValue(value)
      self[key, default: [S.Element]()].append(value)
    }
  }

  public var count: Int { _table.storage.count }
  public var _age: Int32 { _table.storage.age }
  public var capacity: Int { _table.storage.capacity }
  public var description: String { _describePairs(self) }
  public var debugDescription: String { description }
  public func index(forKey key: Key) -> _HashIndex? { _table.index(of: key) }

  public subscript(position: _HashIndex) -> (key: Key, value: Value) {
    defer { _keepAlive(self) }
    return _table.entry(at: position).pointee
  }

  public subscript(key: Key) -> Value? {
    get {
      let position = _table.position(of: key)
      if _less(position, 0) { return nil }
      defer { _keepAlive(self) }
      return .some(_table.storage.entries[position].value)
    }
    set {
      if let value = newValue { updateValue(value, forKey: key) } else { removeValue(forKey: key) }
    }
    _modify {
      let probe = _table.findForUpdate(key)
      var value: Value? = probe.isFound ? .some(_table.value(at: probe.position).move()) : nil
      defer { _putBack(value, forKey: key, after: probe) }
      yield &value
    }
  }

  /// Ends an access that moved the key's value out of its entry, if it had one.
  mutating func _putBack(_ value: Value?, forKey key: Key, after probe: _Probe) {
    if let newValue = value {
      if probe.isFound {
        _table.value(at: probe.position).initialize(to: newValue)
      } else {
        _table.add(key, newValue, after: probe)
      }
    } else if probe.isFound {
      let entry = _table.storage.entries + probe.position
      _address(of: &entry.pointee.key).deinitialize(count: 1)
      _table.storage.unlink(slot: probe.slot, position: probe.position)
    }
  }

  public subscript(key: Key, default defaultValue: @autoclosure () -> Value) -> Value {
    get {
      if let value = self[key] { return value }
      return defaultValue()
    }
    _modify {
      let probe = _table.findForUpdate(key)
      var position = probe.position
      if _less(position, 0) {
        position = count
        _table.add(key, defaultValue(), after: probe)
      }
      yield &_table.storage.entries[position].value
    }
  }

  @discardableResult
  public mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
    let probe = _table.findForUpdate(key)
    guard probe.isFound else {
      _table.add(key, value, after: probe)
      return nil
    }
    let slot = _table.value(at: probe.position)
    let old = slot.move()
    slot.initialize(to: value)
    return .some(old)
  }

  @discardableResult
  public mutating func removeValue(forKey key: Key) -> Value? {
    guard let entry = _table.remove(key) else { return nil }
    return .some(entry.value)
  }

  @discardableResult
  public mutating func remove(at index: _HashIndex) -> (key: Key, value: Value) { _table.remove(at: index) }

  public mutating func popFirst() -> (key: Key, value: Value)? { isEmpty ? nil : .some(remove(at: startIndex)) }
  public mutating func removeAll(keepingCapacity keepCapacity: Bool = false) {
    _table.removeAll(keepingCapacity: keepCapacity)
  }
  public mutating func reserveCapacity(_ minimumCapacity: Int) { _table.reserveCapacity(minimumCapacity) }

  mutating func _merge(_ key: Key, _ value: Value, _ combine: (Value, Value) throws -> Value) rethrows {
    let probe = _table.findForUpdate(key)
    if probe.isFound {
      let slot = _table.value(at: probe.position)
      slot.pointee = try combine(slot.pointee, value)
    } else {
      _table.add(key, value, after: probe)
    }
  }

  public mutating func merge<S: Sequence>(_ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows
  where S.Element == (Key, Value) {
    for (key, value) in other { try _merge(key, value, combine) }
  }

  public mutating func merge(_ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value) rethrows {
    for entry in other { try _merge(entry.key, entry.value, combine) }
  }

  public func merging<S: Sequence>(
    _ other: S, uniquingKeysWith combine: (Value, Value) throws -> Value
  ) rethrows -> [Key: Value] where S.Element == (Key, Value) {
    var result = self
    try result.merge(other, uniquingKeysWith: combine)
    return result
  }

  public func merging(
    _ other: [Key: Value], uniquingKeysWith combine: (Value, Value) throws -> Value
  ) rethrows -> [Key: Value] {
    var result = self
    try result.merge(other, uniquingKeysWith: combine)
    return result
  }

  public func mapValues<T>(_ transform: (Value) throws -> T) rethrows -> [Key: T] {
    var result = [Key: T]()
    if isEmpty { return result }
    let storage = _HashStorage<Key, T>.make(slotCount: _table.storage.mask &+ 1)
    storage.copySlots(of: _table.storage)
    for entry in self {
      let value = try transform(entry.value)
      (storage.entries + storage.count).initialize(to: (key: entry.key, value: value))
      storage.count &+= 1
    }
    result._table.storage = storage
    return result
  }

  public func compactMapValues<T>(_ transform: (Value) throws -> T?) rethrows -> [Key: T] {
    var result = [Key: T]()
    for entry in self {
      if let value = try transform(entry.value) { result.updateValue(value, forKey: entry.key) }
    }
    return result
  }

  public func filter(_ isIncluded: ((key: Key, value: Value)) throws -> Bool) rethrows -> [Key: Value] {
    Dictionary(_table: try _table.filter(isIncluded))
  }
}

extension Dictionary: Equatable where Value: Equatable {
  public static func == (lhs: [Key: Value], rhs: [Key: Value]) -> Bool {
    if lhs._table.sharesStorage(with: rhs._table) { return true }
    if lhs.count != rhs.count { return false }
    for entry in lhs {
      guard let other = rhs[entry.key], other == entry.value else { return false }
    }
    return true
  }
}

extension Dictionary: Hashable where Value: Hashable {
  public func hash(into hasher: inout Hasher) {
    _hashUnordered(into: &hasher) { entry, single in
      single.combine(entry.key)
      single.combine(entry.value)
    }
  }
}

public typealias DictionaryIndex<Key: Hashable, Value> = Dictionary<Key, Value>.Index
public typealias DictionaryIterator<Key: Hashable, Value> = Dictionary<Key, Value>.Iterator
