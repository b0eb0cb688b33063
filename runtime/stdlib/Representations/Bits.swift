// Turns values into runs of bits and back. For a known type every position and width below is a constant.

/// Bits that are read and written up to 64 at a time, the lowest first.
protocol _BitStore {
  func load(_ count: Int, at position: Int) -> UInt64
  /// `bits` has nothing above its lowest `count`.
  mutating func store(_ bits: UInt64, _ count: Int, at position: Int)
}

@inline(__always)
func _lowBits(_ count: Int) -> UInt64 { _select(count == 64, ~0, (1 &<< UInt64(truncatingIfNeeded: count)) &- 1) }

/// An element that fits a register. It starts as zero, and no bit is stored twice.
struct _BitsInWord: _BitStore {
  var word: UInt64 = 0

  @inline(__always)
  func load(_ count: Int, at position: Int) -> UInt64 { word &>> UInt64(truncatingIfNeeded: position) & _lowBits(count) }

  @inline(__always)
  mutating func store(_ bits: UInt64, _ count: Int, at position: Int) { word |= bits &<< UInt64(truncatingIfNeeded: position) }
}

/// Memory that has a spare word at its end, so that a run is always read from two words, without a branch.
struct _BitsInMemory: _BitStore {
  let words: UnsafeMutablePointer<UInt64>
  /// False if every run lies within one word.
  let mayStraddle: Bool

  @inline(__always)
  func load(_ count: Int, at position: Int) -> UInt64 {
    let word = words + position &>> 6, shift = UInt64(truncatingIfNeeded: position & 63)
    var bits = word[0] &>> shift
    if mayStraddle { bits |= (word[1] &<< 1) &<< (63 &- shift) }
    return bits & _lowBits(count)
  }

  @inline(__always)
  func store(_ bits: UInt64, _ count: Int, at position: Int) {
    let word = words + position &>> 6, shift = UInt64(truncatingIfNeeded: position & 63), mask = _lowBits(count)
    word[0] = word[0] & ~(mask &<< shift) | bits &<< shift
    if mayStraddle { word[1] = word[1] & ~((mask &>> 1) &>> (63 &- shift)) | (bits &>> 1) &>> (63 &- shift) }
  }

  /// The two runs may overlap.
  @inline(never)
  func move(_ count: Int, from source: Int, to target: Int) {
    var done = 0
    while done < count {
      let step = min(64, count &- done), offset = target < source ? done : count &- done &- step
      store(load(step, at: source &+ offset), step, at: target &+ offset)
      done &+= step
    }
  }
}

/// Goes through the parts of a value in a store.
struct _BitCursor<Store: _BitStore>: _PartTaker, _PartMaker {
  var store: Store
  var position: Int

  @inline(__always)
  mutating func put(_ bits: UInt64, _ count: Int) {
    store.store(bits, count, at: position)
    position &+= count
  }

  @inline(__always)
  mutating func get(_ count: Int) -> UInt64 {
    position &+= count
    return store.load(count, at: position &- count)
  }

  @inline(__always)
  mutating func take<Part>(_ part: consuming Part) {
    guard _isTrivial(Part.self) else { return }
    let width = _packedBits(of: Part.self), end = position &+ width
    if _less(0, _caseCount(of: Part.self)) {
      put(UInt64(truncatingIfNeeded: _caseIndex(of: part)), _tagBits(of: Part.self))
      _takeApart(part, with: &self)
    } else if _less(0, _fieldCount(of: Part.self)) {
      _takeApart(part, with: &self)
    } else if _equal(width, 1) {
      put(_convert(_bitCast(part, to: Bool.self), to: UInt64.self), 1)
    } else if _equal(width, 8) {
      put(UInt64(_bitCast(part, to: UInt8.self)), 8)
    } else if _equal(width, 16) {
      put(UInt64(_bitCast(part, to: UInt16.self)), 16)
    } else if _equal(width, 32) {
      put(UInt64(_bitCast(part, to: UInt32.self)), 32)
    } else if _equal(width, 64) {
      put(_bitCast(part, to: UInt64.self), 64)
    } else if _less(0, width) {
      withUnsafeBytes(of: part) { bytes in
        for index in 0..<width / 8 { put(UInt64(bytes[index]), 8) }
      }
    }
    position = end
  }

  @inline(__always)
  mutating func make<Part>(_: Part.Type) -> Part {
    guard _isTrivial(Part.self) else { _trap("PackedArray cannot hold a reference") }
    let width = _packedBits(of: Part.self), end = position &+ width
    defer { position = end }
    if _less(0, _caseCount(of: Part.self)) {
      let index = Int(truncatingIfNeeded: get(_tagBits(of: Part.self)))
      return _putTogether(Part.self, case: index, with: &self)
    }
    if _less(0, _fieldCount(of: Part.self)) { return _putTogether(Part.self, case: 0, with: &self) }
    if _equal(width, 0) { return _bitCast((), to: Part.self) }
    if _equal(width, 1) { return _bitCast(get(1) != 0, to: Part.self) }
    if _equal(width, 8) { return _bitCast(UInt8(truncatingIfNeeded: get(8)), to: Part.self) }
    if _equal(width, 16) { return _bitCast(UInt16(truncatingIfNeeded: get(16)), to: Part.self) }
    if _equal(width, 32) { return _bitCast(UInt32(truncatingIfNeeded: get(32)), to: Part.self) }
    if _equal(width, 64) { return _bitCast(get(64), to: Part.self) }
    return _fromBytes(Part.self) { bytes in
      for index in 0..<width / 8 { _storeRaw(bytes + index, UInt8(truncatingIfNeeded: get(8))) }
    }
  }
}

@inline(__always)
func _tagBits<Enum>(of _: Enum.Type) -> Int { 64 &- _leadingZeros(_caseCount(of: Enum.self) &- 1) }
