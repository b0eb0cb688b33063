@_extern(c, "swc_grapheme_length") func _graphemeLength(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int
@_extern(c, "swc_last_grapheme_length") func _lastGraphemeLength(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int
@_extern(c, "swc_grapheme_count") func _graphemeCount(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int
@_extern(c, "swc_skip_graphemes") func _skipGraphemes(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ clusters: Int) -> Int
@_extern(c, "memchr") func _findByte(_ bytes: UnsafePointer<UInt8>, _ byte: Int32, _ count: Int) -> UnsafeRawPointer?

// The boundaries of characters, as byte offsets.
extension String {
  @inline(never)
  func _characterEnd(from start: Int, limit: Int) -> Int {
    _withBytes { bytes, _ in start &+ _graphemeLength(bytes + start, limit &- start) }
  }

  @inline(never)
  func _character(at offset: Int, limit: Int) -> String {
    _withBytes { bytes, _ in
      var start = offset
      while UTF8.isContinuation(bytes[start]) { start &-= 1 }
      let length = _graphemeLength(bytes + start, limit &- start)
      return length < 16 ? String(_short: bytes + start, count: length) : String(_valid: bytes + start, count: length)
    }
  }

  @inline(never)
  func _characterStart(around offset: Int, limit: Int) -> Int {
    _withBytes { bytes, _ in
      if offset > limit, bytes[offset] | bytes[offset &- 1] < 0x80, bytes[offset &- 1] != 13 { return offset }
      return offset &+ 1 &- _lastGraphemeLength(bytes + limit, offset &+ 1 &- limit)
    }
  }

  @inline(never)
  func _characterCount(from start: Int, to end: Int) -> Int {
    _isPlain(start, end) ? end &- start : _withBytes { bytes, _ in _graphemeCount(bytes + start, end &- start) }
  }

  /// The offset that is `distance` characters on from the start of one, unless that would pass the limit.
  @inline(never)
  func _offset(from start: Int, characters distance: Int, limit: Int) -> Int? {
    if distance <= limit &- start, _isPlain(start, start &+ distance) { return start &+ distance }
    let length = _withBytes { bytes, _ in _skipGraphemes(bytes + start, limit &- start, distance) }
    return length < 0 ? nil : start &+ length
  }

  /// Whether each byte of the range is known to be a character.
  @inline(__always)
  func _isPlain(_ start: Int, _ end: Int) -> Bool {
    if _isSmall { return _and(_isSmallASCII, _not(_or(_hasReturn(_low), _hasReturn(_high)))) }
    defer { _keepAlive(self) }
    return _isASCII && _findByte(_start._immutable + start, 13, end &- start)._isNil
  }
}

/// Whether one of eight bytes is CR.
func _hasReturn(_ word: UInt64) -> Bool {
  let others = word ^ 0x0D0D_0D0D_0D0D_0D0D
  return (others &- 0x0101_0101_0101_0101) & ~others & 0x8080_8080_8080_8080 != 0
}

/// Whether the two, by themselves, are one character.
@inline(never)
func _joins(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
  if first.isASCII, second.isASCII { return first == "\r" && second == "\n" }
  let pair = String(first) + String(second)
  return pair._characterEnd(from: 0, limit: pair._count) == pair._count
}
