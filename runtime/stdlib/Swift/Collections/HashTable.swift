/// The open-addressed part of a hash table, which is the same code for every key type.
///
/// A slot is zero when empty. Otherwise its high half is the key's hash and its low half is one more than the
/// position of the entry, so slots move without any key being hashed again.
struct _Slots {
  let words: UnsafeMutablePointer<UInt64>
  let mask: Int

  /// The high bits of the hash choose the first slot to look at.
  func home(_ word: UInt64) -> Int {
    _convert(
      _shiftRight(_wrappingMultiply(_shiftRight(word, 32), _convert(mask &+ 1, to: UInt64.self)), 32), to: Int.self)
  }

  func next(_ slot: Int) -> Int { _and(_wrappingAdd(slot, 1), mask) }

  func insert(_ word: UInt64) {
    var slot = home(word)
    while words[slot] != 0 { slot = next(slot) }
    words[slot] = word
  }

  @inline(never)
  func fill(from old: _Slots, isEmpty: Bool) {
    if !isEmpty, old.mask == mask {
      words.moveInitialize(from: old.words, count: mask &+ 1)
      return
    }
    _fillBytes(words, with: 0, count: (mask &+ 1) &* 8)
    if isEmpty { return }
    for slot in 0..<old.mask &+ 1 {
      if old.words[slot] != 0 { insert(old.words[slot]) }
    }
  }

  /// Empties a slot, pulling back the ones that had to pass over it.
  func remove(at start: Int) {
    var hole = start
    var slot = next(hole)
    while words[slot] != 0 {
      if (slot &- home(words[slot])) & mask >= (slot &- hole) & mask {
        words[hole] = words[slot]
        hole = slot
      }
      slot = next(slot)
    }
    words[hole] = 0
  }

  func slot(holding word: UInt64) -> Int {
    var slot = home(word)
    while words[slot] != word {
      _trap(if: words[slot] == 0, "A key changed its hash value while it was in a Dictionary or Set")
      slot = next(slot)
    }
    return slot
  }

  /// The smallest table that is at most two thirds full with the given number of entries.
  @inline(never)
  static func count(forCapacity capacity: Int) -> Int {
    _trap(if: capacity >= 1 << 31, "A Dictionary or Set cannot have this many elements")
    var count = 4
    while count * 2 / 3 < capacity { count *= 2 }
    return count
  }
}

/// Where a search for a key ended.
struct _Probe {
  let hash: UInt64
  let slot: Int

  /// The position of the key's entry, or -1.
  let position: Int

  var isFound: Bool { _lessOrEqual(0, position) }
}

/// The slots follow the fields, and the entries follow the slots, packed in the order they were added.
final class _HashStorage<Key: Hashable, Value> {
  var count: Int = 0
  var capacity: Int = 0
  var mask: Int = 0
  var seed: UInt64 = 0

  var slots: _Slots { _Slots(words: _tail(of: self, as: UInt64.self), mask: mask) }

  var entries: UnsafeMutablePointer<(key: Key, value: Value)> {
    let end = _offset(_tail(of: self, as: UInt64.self), by: _wrappingAdd(mask, 1), of: UInt64.self)
    return _convert(end, to: UnsafeMutablePointer<(key: Key, value: Value)>.self)
  }

  deinit { entries.deinitialize(count: count) }

  /// Empty storage with room for at least `capacity` entries, whose slots are those of `model`.
  @inline(never)
  static func make<Other>(capacity: Int, slotsOf model: _HashStorage<Key, Other>) -> _HashStorage<Key, Value> {
    let slotCount = _Slots.count(forCapacity: capacity)
    let room = slotCount &* 2 / 3
    let entryWords = (room &* _stride(of: (key: Key, value: Value).self) &+ 7) / 8
    let storage = _allocate(_HashStorage<Key, Value>.self, tail: UInt64.self, count: slotCount &+ entryWords)
    storage.capacity = room
    storage.mask = slotCount &- 1
    storage.seed = model.count == 0 ? _hashSeed() &+ UInt64(slotCount) : model.seed
    storage.slots.fill(from: model.slots, isEmpty: model.count == 0)
    _keepAlive(model)
    return storage
  }

  @inline(never)
  func relocated(capacity wanted: Int, moving: Bool) -> _HashStorage<Key, Value> {
    let storage = _HashStorage<Key, Value>.make(capacity: max(wanted, capacity), slotsOf: self)
    storage.count = count
    if moving {
      storage.entries.moveInitialize(from: entries, count: count)
      count = 0
    } else {
      storage.entries.initialize(from: entries._immutable, count: count)
    }
    _keepAlive(self)
    return storage
  }

  func hash(_ key: Key) -> UInt64 {
    var hasher = Hasher(_seed: seed)
    key.hash(into: &hasher)
    return _and(hasher._state, 0xFFFF_FFFF_0000_0000)
  }

  /// The storage must not be the shared empty one, which has no slots.
  func find(_ key: Key) -> _Probe {
    defer { _keepAlive(self) }
    let hash = self.hash(key)
    let slots = self.slots
    var slot = slots.home(hash)
    while true {
      let word = slots.words[slot]
      if _equal(word, 0) { return _Probe(hash: hash, slot: slot, position: -1) }
      let difference = _xor(word, hash)
      if _lessOrEqual(difference, 0xFFFF_FFFF) {
        let position = _wrappingSubtract(_convert(difference, to: Int.self), 1)
        if entries[position].key == key { return _Probe(hash: hash, slot: slot, position: position) }
      }
      slot = slots.next(slot)
    }
  }

  /// Forgets an entry that the caller has moved out, and moves the last one into its place.
  func unlink(slot: Int, position: Int) {
    slots.remove(at: slot)
    let last = count &- 1
    count = last
    if position == last { return }
    let hash = self.hash(entries[last].key)
    slots.words[slots.slot(holding: hash | UInt64(last &+ 1))] = hash | UInt64(position &+ 1)
    (entries + position).initialize(to: (entries + last).move())
  }
}

/// A position in a Dictionary or a Set.
public struct _HashIndex: Comparable, Hashable {
  let position: Int

  public static func == (lhs: _HashIndex, rhs: _HashIndex) -> Bool { _equal(lhs.position, rhs.position) }
  public static func < (lhs: _HashIndex, rhs: _HashIndex) -> Bool { _less(lhs.position, rhs.position) }
  public func hash(into hasher: inout Hasher) { hasher.combine(position) }
}

/// The collections whose positions are those of a hash table's entries.
public protocol _HashedCollection: Collection where Index == _HashIndex {}

extension _HashedCollection {
  public var startIndex: _HashIndex { _HashIndex(position: 0) }
  public var endIndex: _HashIndex { _HashIndex(position: count) }
  public func index(after i: _HashIndex) -> _HashIndex { _HashIndex(position: _wrappingAdd(i.position, 1)) }
}

/// The copy-on-write table inside Dictionary and Set.
struct _HashTable<Key: Hashable, Value> {
  var storage: _HashStorage<Key, Value>

  init() { storage = _emptyObject(_HashStorage<Key, Value>.self) }

  /// The position of the key's entry, or -1.
  @inline(__always)
  func position(of key: Key) -> Int { _equal(storage.count, 0) ? -1 : storage.find(key).position }

  func index(of key: Key) -> _HashIndex? {
    let found = position(of: key)
    return found < 0 ? nil : _HashIndex(position: found)
  }

  func entry(at index: _HashIndex) -> UnsafeMutablePointer<(key: Key, value: Value)> {
    _trap(
      if: _lessOrEqual(_convert(storage.count, to: UInt.self), _convert(index.position, to: UInt.self)),
      "Attempting to access Dictionary or Set elements using an invalid index")
    return storage.entries + index.position
  }

  func value(at position: Int) -> UnsafeMutablePointer<Value> {
    let entry = storage.entries + position
    return _address(of: &entry.pointee.value)
  }

  @inline(__always)
  mutating func makeUnique() {
    if _unlikely(_not(_isUnique(&storage))) { storage = storage.relocated(capacity: 0, moving: false) }
  }

  mutating func reserveCapacity(_ capacity: Int) {
    if storage.capacity >= capacity { return }
    let isUnique = _isUnique(&storage)
    storage = storage.relocated(capacity: capacity, moving: isUnique)
  }

  @inline(__always)
  mutating func findForUpdate(_ key: Key) -> _Probe {
    makeUnique()
    return storage.find(key)
  }

  /// Adds an entry for the key that `probe` did not find.
  mutating func add(_ key: consuming Key, _ value: consuming Value, after probe: _Probe) {
    let position = storage.count
    let word = _or(probe.hash, _convert(_wrappingAdd(position, 1), to: UInt64.self))
    if _unlikely(_equal(position, storage.capacity)) {
      storage = storage.relocated(capacity: position &+ 1, moving: true)
      storage.slots.insert(word)
    } else {
      storage.slots.words[probe.slot] = word
    }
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
    let slot = storage.slots.slot(holding: storage.hash(removed.key) | UInt64(index.position &+ 1))
    storage.unlink(slot: slot, position: index.position)
    return removed
  }

  mutating func removeAll(keepingCapacity: Bool) {
    let capacity = storage.capacity
    self = _HashTable<Key, Value>()
    if keepingCapacity { reserveCapacity(capacity) }
  }
}
