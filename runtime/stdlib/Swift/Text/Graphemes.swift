@_extern(c, "swc_grapheme_length") func _graphemeLength(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int
@_extern(c, "swc_last_grapheme_length") func _lastGraphemeLength(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int
@_extern(c, "swc_grapheme_count") func _graphemeCount(_ bytes: UnsafePointer<UInt8>, _ stop: Int, _ count: Int) -> Int
@_extern(c, "memchr") func _findByte(_ bytes: UnsafePointer<UInt8>, _ byte: Int32, _ count: Int) -> UnsafeRawPointer?

// The boundaries of scalars and characters, as byte offsets.
extension String {
  func _isContinuation(at offset: Int) -> Bool {
    if offset >= _count { return false }
    return _byte(at: offset) & 0xC0 == 0x80
  }

  func _scalarStart(_ offset: Int) -> Int {
    var start = offset
    while _isContinuation(at: start) { start &-= 1 }
    return start
  }

  @inline(never)
  func _characterEnd(from offset: Int, limit: Int) -> Int {
    let start = _scalarStart(offset)
    return _withBytes { bytes, _ in start &+ _graphemeLength(bytes + start, limit &- start) }
  }

  @inline(never)
  func _character(at offset: Int, limit: Int) -> String {
    let start = _scalarStart(offset)
    return _withBytes { bytes, _ in String(_valid: bytes + start, count: _graphemeLength(bytes + start, limit &- start)) }
  }

  @inline(never)
  func _characterStart(around offset: Int, limit: Int) -> Int {
    _withBytes { bytes, _ in
      if offset > limit, bytes[offset] | bytes[offset &- 1] < 0x80, bytes[offset &- 1] != 13 { return offset }
      return offset &+ 1 &- _lastGraphemeLength(bytes + limit, offset &+ 1 &- limit)
    }
  }

  @inline(never)
  func _characterCount(from start: Int, to end: Int, limit: Int) -> Int {
    if _isPlain(start, end) { return end &- start }
    return _withBytes { bytes, _ in _graphemeCount(bytes + start, end &- start, limit &- start) }
  }

  /// Whether each byte of the range is known to be a character.
  @inline(never)
  func _isPlain(_ start: Int, _ end: Int) -> Bool {
    guard _isASCII else { return false }
    let from = Swift.max(start &- 1, 0)
    return _withBytes { bytes, _ in _findByte(bytes + from, 13, end &- from)._isNil }
  }
}
