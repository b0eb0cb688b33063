/// The open-addressed part of a hash table, which is the same code for every key type.
///
/// A slot is zero when empty, and has only its top bit set when its entry was removed. Otherwise the bits under `mask`
/// are one more than the position of an entry, and the rest are a tag taken from the key's hash.
struct _Slots {
  let words: UnsafeMutablePointer<UInt32>
  let mask: Int

  /// The high bits of the hash choose the first slot to look at.
  func home(_ hash: UInt64) -> Int {
    _convert(_multiplyHigh(hash, _convert(_wrappingAdd(mask, 1), to: UInt64.self)), to: Int.self)
  }

  func tag(_ hash: UInt64) -> UInt32 {
    _convert(_and(_convert(hash, to: Int.self), _xor(mask, 0x7FFF_FFFF)), to: UInt32.self)
  }
  func word(_ hash: UInt64, position: Int) -> UInt32 {
    _or(tag(hash), _convert(_wrappingAdd(position, 1), to: UInt32.self))
  }
  func next(_ slot: Int) -> Int { _and(_wrappingAdd(slot, 1), mask) }

  func insert(_ hash: UInt64, position: Int) {
    var slot = home(hash)
    while _not(_equal(words[slot], 0)) { slot = next(slot) }
    words[slot] = word(hash, position: position)
  }

  /// Returns how many slots became empty. A slot that a search may have to pass over is only marked.
  func remove(at start: Int) -> Int {
    words[start] = 0x8000_0000
    if words[next(start)] != 0 { return 0 }
    var emptied = 0
    while words[(start &- emptied) & mask] == 0x8000_0000 {
      words[(start &- emptied) & mask] = 0
      emptied &+= 1
    }
    return emptied
  }

  func slot(_ hash: UInt64, position: Int) -> Int {
    var slot = home(hash)
    while words[slot] != word(hash, position: position) {
      _trap(if: words[slot] == 0, "A key changed its hash value while it was in a Dictionary or Set")
      slot = next(slot)
    }
    return slot
  }

  /// A table is at most half full, for short searches, until its size matters more.
  static func capacity(ofCount count: Int) -> Int { count <= 0x4_0000 ? count &>> 1 : (count &>> 2) &* 3 }

  @inline(never)
  static func count(forCapacity wanted: Int) -> Int {
    _trap(if: wanted > 0x6000_0000, wanted, "A Dictionary or Set cannot have this many elements: _")
    var count = 4
    while capacity(ofCount: count) < wanted { count &*= 2 }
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

  /// How many more empty slots may be filled.
  var room: Int32 = 0

  /// Differs between tables, and changes when entries are removed. An index is valid only at its own age.
  var age: Int32 = 0
  var mask: Int = 0
  var seed: UInt64 = 0

  var capacity: Int { _Slots.capacity(ofCount: mask &+ 1) }
  var slots: _Slots { _Slots(words: _tail(of: self, as: UInt32.self), mask: mask) }

  var entries: UnsafeMutablePointer<(key: Key, value: Value)> {
    let end = _offset(_tail(of: self, as: UInt32.self), by: _wrappingAdd(mask, 1), of: UInt32.self)
    return _convert(end, to: UnsafeMutablePointer<(key: Key, value: Value)>.self)
  }

  deinit { entries.deinitialize(count: count) }

  /// Storage whose slots and entries are not initialized.
  static func make(slotCount: Int) -> _HashStorage<Key, Value> {
    let entryBytes = _Slots.capacity(ofCount: slotCount) &* _stride(of: (key: Key, value: Value).self)
    let storage = _allocate(
      _HashStorage<Key, Value>.self, tail: UInt32.self, count: slotCount &+ (entryBytes &+ 3) &>> 2)
    storage.mask = slotCount &- 1
    return storage
  }

  /// Takes the slots of a table of the same size, whose keys the caller then adds in the same order.
  func copySlots<Other>(of model: _HashStorage<Key, Other>) {
    seed = model.seed
    room = model.room
    age = model.age
    slots.words.moveInitialize(from: model.slots.words, count: mask &+ 1)
    _keepAlive(model)
  }

  /// New storage with the same entries, and room for `extra` more.
  @inline(never)
  func relocated(adding extra: Int, moving: Bool) -> _HashStorage<Key, Value> {
    let keepsSlots = _and(extra <= Int(room), mask > 0)
    // A table that removals have filled with marks is rebuilt with enough room to pay for the work.
    let wanted = max(capacity, count + max(extra, count &>> 2))
    let storage = _HashStorage<Key, Value>.make(slotCount: keepsSlots ? mask &+ 1 : _Slots.count(forCapacity: wanted))
    storage.count = count
    if _or(moving, _isTrivial((key: Key, value: Value).self)) {
      storage.entries.moveInitialize(from: entries, count: count)
    } else {
      storage.entries.initialize(from: entries._immutable, count: count)
    }
    if keepsSlots {
      storage.copySlots(of: self)
    } else {
      storage.seed = mask == 0 ? _hashSeed() &+ _convert(storage.slots.words, to: UInt64.self) : seed
      storage.age = mask == 0 ? _convert(storage.seed, to: Int32.self) &* 0x4F1B_BCDD : age
      storage.fillSlots()
    }
    if moving { count = 0 }
    return storage
  }

  func fillSlots() {
    let slots = self.slots
    _fillBytes(slots.words, with: 0, count: (mask &+ 1) &* 4)
    var position = 0
    while position < count {
      slots.insert(hash(entries[position].key), position: position)
      position &+= 1
    }
    room = _convert(capacity &- count, to: Int32.self)
  }

  func hash(_ key: Key) -> UInt64 {
    var hasher = Hasher(_seed: seed)
    key.hash(into: &hasher)
    return hasher._state
  }

  /// The storage must not be the shared empty one, which has no slots.
  func find(_ key: Key) -> _Probe {
    defer { _keepAlive(self) }
    let hash = self.hash(key)
    let slots = self.slots
    let tag = slots.tag(hash)
    var slot = slots.home(hash)
    while true {
      let word = slots.words[slot]
      if _equal(word, 0) { return _Probe(hash: hash, slot: slot, position: -1) }
      let untagged = _convert(_xor(word, tag), to: Int.self)
      if _lessOrEqual(untagged, slots.mask) {
        let position = _wrappingSubtract(untagged, 1)
        if entries[position].key == key { return _Probe(hash: hash, slot: slot, position: position) }
      }
      slot = slots.next(slot)
    }
  }

  /// Forgets an entry that the caller has moved out, and moves the last one into its place.
  func unlink(slot: Int, position: Int) {
    room &+= _convert(slots.remove(at: slot), to: Int32.self)
    age &+= 1
    let last = count &- 1
    count = last
    if position == last { return }
    let hash = self.hash(entries[last].key)
    slots.words[slots.slot(hash, position: last)] = slots.word(hash, position: position)
    (entries + position).initialize(to: (entries + last).move())
  }
}
