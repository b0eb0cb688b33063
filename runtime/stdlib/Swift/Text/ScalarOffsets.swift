// Finding and reading a string's scalars by byte offset.

/// The number of bytes in the scalar that starts with `lead`, from a table with a digit for each high nibble.
func _scalarLength(_ lead: UInt8) -> Int {
  _convert(_and(_shiftRight(0x4322_1111_1111_1111, _convert(_and(lead &>> 2, 60), to: UInt64.self)), 7), to: Int.self)
}

extension String {
  @inline(__always)
  func _scalar(at offset: Int) -> Unicode.Scalar {
    let lead = _byte(at: offset)
    return lead < 0x80 ? Unicode.Scalar(lead) : _wideScalar(at: offset)
  }

  @inline(never)
  func _wideScalar(at offset: Int) -> Unicode.Scalar { _scalarAndLength(at: offset).scalar }

  @inline(__always)
  func _scalarAndLength(at offset: Int) -> (scalar: Unicode.Scalar, length: Int) {
    Unicode.Scalar._decode { i in _byte(at: offset &+ i) }
  }

  @inline(__always)
  func _scalarAndStart(before end: Int) -> (scalar: Unicode.Scalar, start: Int) {
    var start = end &- 1
    while UTF8.isContinuation(_byte(at: start)) { start &-= 1 }
    return (_scalarAndLength(at: start).scalar, start)
  }

  func _isContinuation(at offset: Int) -> Bool {
    if offset >= _count { return false }
    return _byte(at: offset) & 0xC0 == 0x80
  }

  func _scalarStart(_ offset: Int) -> Int {
    var start = offset
    while _isContinuation(at: start) { start &-= 1 }
    return start
  }
}
