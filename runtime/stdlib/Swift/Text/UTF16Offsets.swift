@_extern(c, "swc_utf16_offset")
func _unitsBefore(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ marks: UnsafeMutableRawPointer, _ offset: Int) -> Int
@_extern(c, "swc_utf16_position")
func _unitPosition(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ marks: UnsafeMutableRawPointer, _ unit: Int) -> Int

/// The size of `Marks` in lib_utf16.c: three words, and one for each 512 bytes. Short strings have none.
func _marksSize(capacity: Int) -> Int { capacity < 256 ? 0 : 24 &+ (capacity &>> 9) &* 8 }

extension String {
  /// Null unless the string has large heap storage.
  var _marks: UnsafeMutableRawPointer {
    let hasMarks = _bitCast(_object, to: Int.self) > 0 && _marksSize(capacity: _heapCapacity) > 0
    return _convert(hasMarks ? _convert(_start, to: Int.self) &+ _heapCapacity &+ 16 : 0, to: UnsafeMutableRawPointer.self)
  }

  /// The string must be on the heap.
  func _forgetMarks() {
    if _marksSize(capacity: _heapCapacity) > 0 { _fillBytes(_start + (_heapCapacity &+ 16), with: 0, count: 24) }
    _keepAlive(self)
  }

  @inline(never)
  func _utf16Offset(of index: Index) -> Int {
    _trap(if: _or(index._offset < 0, index._offset > _count), "String index is out of bounds")
    if _or(_isASCII, index._raw == 0) { return index._offset }
    let offset = _scalarStart(index._offset)
    return _withBytes { bytes, count in _unitsBefore(bytes, count, _marks, offset) } &+ (index._raw & 1)
  }

  @inline(never)
  func _index(utf16Offset target: Int) -> Index? {
    guard target >= 0, target <= _count else { return nil }
    if _isASCII { return Index(_offset: target) }
    let raw = _withBytes { bytes, count in _unitPosition(bytes, count, _marks, target) }
    return raw < 0 ? nil : Index(_raw: raw)
  }
}
