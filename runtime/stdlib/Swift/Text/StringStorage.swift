/// The bytes follow the field. There are 16 more than `capacity`, so a small string is appended with two stores.
/// Large storage then has its UTF-16 marks.
final class _StringStorage {
  var capacity: Int = 0
}

/// Valid UTF-8 in two words. The top four bits of the second word give the form:
///
/// | Bits | Form | `_low` | Rest of `_object` |
/// |---|---|---|---|
/// | 0 | heap | count << 1, plus 1 unless all ASCII | a reference to the storage |
/// | 8 | small, ASCII | bytes 0 to 7 | the count in four bits, then bytes 8 to 14 |
/// | 9 | small, other | the same | the same |
/// | 10 | literal | as for heap | the address of the bytes, less the size of the storage's header |
///
/// Reference counting skips an optional reference whose top bit is set. Unused bytes of a small string are zero.
public struct String: Sendable {
  var _low: UInt64
  var _object: _StringStorage?

  init(_low low: UInt64, high: UInt64) {
    _low = low
    _object = _bitCast(high, to: _StringStorage?.self)
  }

  public init() { self.init(_low: 0, high: 0x8000_0000_0000_0000) }

  init(_ascii byte: UInt8) { self.init(_low: _convert(byte, to: UInt64.self), high: 0x8100_0000_0000_0000) }

  @inline(__always)
  init(_small low: UInt64, _ high: UInt64, count: Int) {
    let tag: UInt64 = _select(_equal(_and(_or(low, high), 0x8080_8080_8080_8080), 0), 0x80, 0x90)
    self.init(_low: low, high: _or(high, _shiftLeft(_or(tag, _convert(count, to: UInt64.self)), 56)))
  }

  @inline(__always)
  public init(_literal start: UnsafePointer<UInt8>, count: Int, isASCII: Bool, low: UInt64, high: UInt64) {
    let isSmall = _less(count, 16)
    let length = _convert(count, to: UInt64.self)
    let smallHigh = _or(high, _shiftLeft(_or(_select(isASCII, 0x80, 0x90), length), 56))
    let largeLow = _or(_shiftLeft(length, 1), _convert(_not(isASCII), to: UInt64.self))
    let largeHigh = _wrappingAdd(_convert(start, to: UInt64.self), 0x9FFF_FFFF_FFFF_FFE8)
    self.init(_low: _select(isSmall, low, largeLow), high: _select(isSmall, smallHigh, largeHigh))
  }

  /// Copies bytes that are known to be valid.
  @inline(never)
  init(_valid bytes: UnsafePointer<UInt8>, count: Int) {
    if count < 16 {
      self.init(_short: bytes, count: count)
      return
    }
    self.init(_capacity: count)
    _moveBytes(to: _start, from: bytes, count: count)
    _setCount(count, isASCII: _isAllASCII(bytes, count))
  }

  /// The same, for at most 15 bytes.
  @inline(__always)
  init(_short bytes: UnsafePointer<UInt8>, count: Int) {
    // Loads that overlap cover any length without reading past the end.
    var low: UInt64 = 0
    var high: UInt64 = 0
    if count >= 8 {
      low = _loadRaw(bytes, as: UInt64.self)
      high = (_loadRaw(bytes + (count &- 8), as: UInt64.self) &>> 8) &>> UInt64(truncatingIfNeeded: (15 &- count) &* 8)
    } else if count >= 4 {
      let last = UInt64(_loadRaw(bytes + (count &- 4), as: UInt32.self))
      low = UInt64(_loadRaw(bytes, as: UInt32.self)) | last &<< UInt64(truncatingIfNeeded: (count &- 4) &* 8)
    } else if count > 0 {
      let middle = UInt64(bytes[count &>> 1]) &<< UInt64(truncatingIfNeeded: (count &>> 1) &* 8)
      low = UInt64(bytes[0]) | middle | UInt64(bytes[count &- 1]) &<< UInt64(truncatingIfNeeded: (count &- 1) &* 8)
    }
    self.init(_small: low, high, count: count)
  }

  /// An empty string on the heap.
  init(_capacity capacity: Int) {
    let room = (capacity + 7) & ~15 | 8
    let storage = _allocate(_StringStorage.self, tail: UInt8.self, count: room + 16 + _marksSize(capacity: room))
    storage.capacity = room
    _low = 0
    _object = .some(storage)
    _forgetMarks()
  }

  /// The valid bytes that `fill` writes and counts.
  @inline(__always)
  init(_capacity capacity: Int, fill: (UnsafeMutablePointer<UInt8>) -> Int) {
    var text = String(_capacity: capacity)
    let count = fill(text._start)
    text._setCount(count, isASCII: _isAllASCII(text._start._immutable, count))
    self = count > 15 ? text : text._substring(0, count)
  }

  var _high: UInt64 { _bitCast(_object, to: UInt64.self) }
  var _isSmall: Bool { _less(_bitCast(_object, to: Int.self), -0x6000_0000_0000_0000) }
  var _isSmallASCII: Bool { _less(_bitCast(_object, to: Int.self), -0x7000_0000_0000_0000) }
  var _isASCII: Bool { _select(_isSmall, _isSmallASCII, _equal(_and(_low, 1), 0)) }
  var _count: Int { _convert(_select(_isSmall, _and(_shiftRight(_high, 56), 15), _shiftRight(_low, 1)), to: Int.self) }

  /// The bytes of a heap or literal string.
  var _start: UnsafeMutablePointer<UInt8> {
    _convert(_and(_wrappingAdd(_high, 24), 0x00FF_FFFF_FFFF_FFFF), to: UnsafeMutablePointer<UInt8>.self)
  }

  var _heapCapacity: Int { _loadRaw(_start - 8, as: Int.self) }

  mutating func _setCount(_ count: Int, isASCII: Bool) {
    _low = _or(_shiftLeft(_convert(count, to: UInt64.self), 1), _convert(_not(isASCII), to: UInt64.self))
  }

  @inline(__always)
  func _byte(at offset: Int) -> UInt8 {
    if _isSmall {
      let shift = _shiftLeft(_convert(offset, to: UInt64.self), 3)
      return _convert(_shiftRight(_select(_less(offset, 8), _low, _high), shift), to: UInt8.self)
    }
    let byte = _start[offset]
    _keepAlive(self)
    return byte
  }

  @inline(__always)
  func _bytes(spillingTo scratch: UnsafeMutablePointer<(UInt64, UInt64)>) -> UnsafePointer<UInt8> {
    _storeRaw(scratch, _low)
    _storeRaw(_offset(scratch, by: 1, of: UInt64.self), _high)
    return _select(_isSmall, _convert(scratch, to: UnsafePointer<UInt8>.self), _start._immutable)
  }

  @inline(never)
  func _substring(_ start: Int, _ end: Int) -> String {
    _withBytes { bytes, _ in String(_valid: bytes + start, count: end &- start) }
  }

  /// Puts the string in heap storage of its own, with room for `capacity` bytes.
  @inline(__always)
  mutating func _makeUnique(capacity: Int) {
    if _isUnique(&_object), _lessOrEqual(capacity, _heapCapacity) { return }
    self = _copy(capacity: capacity)
  }

  @inline(never)
  func _copy(capacity: Int) -> String {
    var copy = String(_capacity: capacity > _count ? Swift.max(capacity, _count &* 2) : _count)
    _withBytes { bytes, count in _moveBytes(to: copy._start, from: bytes, count: count) }
    copy._setCount(_count, isASCII: _isASCII)
    return copy
  }

  @inline(never)
  public mutating func append(_ other: String) {
    let count = _count
    let total = count &+ other._count
    if _and(_and(_isSmall, other._isSmall), total < 16) {
      _appendSmall(other, after: count)
      return
    }
    let isASCII = _and(_isASCII, other._isASCII)
    _makeUnique(capacity: total)
    if other._isSmall {
      _storeRaw(_start + count, other._low)
      _storeRaw(_start + (count &+ 8), other._high)
    } else {
      _moveBytes(to: _start + count, from: other._start, count: other._count)
      _keepAlive(other)
    }
    _setCount(total, isASCII: isASCII)
  }

  @inline(__always)
  mutating func _appendSmall(_ other: String, after count: Int) {
    let shift = UInt64(truncatingIfNeeded: count &* 8)
    let shifted = other._low &<< shift
    let carried = (other._high & 0x00FF_FFFF_FFFF_FFFF) &<< shift | (other._low &>> 1) &>> (63 &- shift)
    let tagged = (_high | other._high & 0x1000_0000_0000_0000) &+ (other._high & 0x0F00_0000_0000_0000)
    self = String(_low: _low | _select(count < 8, shifted, 0), high: tagged | _select(count < 8, carried, shifted))
  }

  @inline(never)
  mutating func _replace(_ start: Int, _ end: Int, with other: String) {
    let count = _count
    _trap(if: end > count, "String index range is out of bounds")
    if _isSmall {
      var result = _substring(0, start)
      result.append(other)
      if end < count { result.append(_substring(end, count)) }
      self = result
      return
    }
    let total = count &- (end &- start) &+ other._count
    let isASCII = _and(_isASCII, other._isASCII)
    _makeUnique(capacity: total)
    _forgetMarks()
    let slot = _start + start
    _moveBytes(to: slot + other._count, from: _start + end, count: count &- end)
    other._withBytes { bytes, added in _moveBytes(to: slot, from: bytes, count: added) }
    _setCount(total, isASCII: isASCII)
  }

  public mutating func reserveCapacity(_ n: Int) {
    if n > 15 { _makeUnique(capacity: n) }
  }
}

@_extern(c, "swc_is_ascii") func _isAllASCII(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Bool
