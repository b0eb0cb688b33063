/// The copy-on-write table inside Dictionary and Set.
struct _HashTable<Key: Hashable, Value> {
  var storage: _HashStorage<Key, Value>

  init() { storage = _emptyObject(_HashStorage<Key, Value>.self) }

  func sharesStorage(with other: Self) -> Bool {
    defer { _keepAlive((storage, other.storage)) }
    return storage.slots.words == other.storage.slots.words
  }

  /// The position of the key's entry, or -1.
  @inline(__always)
  func position(of key: Key) -> Int { _equal(storage.count, 0) ? -1 : storage.find(key).position }

  func index(of key: Key) -> _HashIndex? {
    let found = position(of: key)
    return found < 0 ? nil : _HashIndex(position: found, age: storage.age)
  }

  func entry(at index: _HashIndex) -> UnsafeMutablePointer<(key: Key, value: Value)> {
    let isOutside = _lessOrEqual(_convert(storage.count, to: UInt.self), _convert(index.position, to: UInt.self))
    _trap(
      if: _or(isOutside, _not(_equal(index.age, storage.age))),
      "Attempting to access Dictionary or Set elements using an invalid index")
    return storage.entries + index.position
  }

  func value(at position: Int) -> UnsafeMutablePointer<Value> {
    let entry = storage.entries + position
    return _address(of: &entry.pointee.value)
  }

  @inline(__always)
  mutating func makeUnique() {
    if _unlikely(_not(_isUnique(&storage))) { storage = storage.relocated(adding: 0, moving: false) }
  }

  mutating func reserveCapacity(_ capacity: Int) {
    if storage.capacity >= capacity { return }
    let isUnique = _isUnique(&storage)
    storage = storage.relocated(adding: capacity &- storage.count, moving: isUnique)
  }

  @inline(__always)
  mutating func findForUpdate(_ key: Key) -> _Probe {
    makeUnique()
    return storage.find(key)
  }

  /// Adds an entry for the key that `probe` did not find.
  mutating func add(_ key: consuming Key, _ value: consuming Value, after probe: _Probe) {
    let position = storage.count
    if _unlikely(_equal(storage.room, 0)) {
      storage = storage.relocated(adding: 1, moving: true)
      storage.slots.insert(probe.hash, position: position)
    } else {
      storage.slots.words[probe.slot] = storage.slots.word(probe.hash, position: position)
    }
    storage.room = _wrappingSubtract(storage.room, 1)
    storage.count = _wrappingAdd(position, 1)
    (storage.entries + position).initialize(to: (key: consume key, value: consume value))
  }

  mutating func remove(_ key: Key) -> (key: Key, value: Value)? {
    if storage.count == 0 { return nil }
    let probe = storage.find(key)
    guard probe.isFound else { return nil }
    makeUnique()
    let entry = (storage.entries + probe.position).move()
    storage.unlink(slot: probe.slot, position: probe.position)
    return entry
  }

  mutating func remove(at index: _HashIndex) -> (key: Key, value: Value) {
    makeUnique()
    let removed = entry(at: index).move()
    let slot = storage.slots.slot(storage.hash(removed.key), position: index.position)
    storage.unlink(slot: slot, position: index.position)
    return removed
  }

  /// The keys are known to differ, so none is compared, and the table is made once, at its final size.
  func filter(_ isIncluded: ((key: Key, value: Value)) throws -> Bool) rethrows -> Self {
    defer { _keepAlive(storage) }
    let kept = try UnsafeBufferPointer(_start: storage.entries, count: storage.count)._filter(isIncluded)
    if kept.count == storage.count { return self }
    var result = Self()
    if kept.isEmpty { return result }
    result.reserveCapacity(kept.count)
    result.storage.entries.initialize(from: kept._elements._immutable, count: kept.count)
    result.storage.count = kept.count
    result.storage.fillSlots()
    _keepAlive(kept)
    return result
  }

  mutating func removeAll(keepingCapacity: Bool) {
    if keepingCapacity, _isUnique(&storage) {
      storage.entries.deinitialize(count: exchange(&storage.count, with: 0))
      storage.age &+= 1
      storage.fillSlots()
      return
    }
    let capacity = keepingCapacity ? storage.capacity : 0
    self = _HashTable<Key, Value>()
    reserveCapacity(capacity)
  }
}
