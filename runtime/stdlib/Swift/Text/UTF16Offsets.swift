@_extern(c, "swc_utf16_count") func _utf16Count(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Int

/// A scalar boundary, as an offset in both encodings.
struct _Landmark {
  var bytes = 0
  var units = 0
}

// A large heap string remembers its end and the last other place that it converted, and counts from the nearest.
// Appending leaves both true.
extension String {
  var _landmarks: UnsafeMutablePointer<_Landmark>? {
    guard _bitCast(_object, to: Int.self) > 0, _heapCapacity >= 256 else { return nil }
    return _convert(_start + (_heapCapacity &+ 16), to: UnsafeMutablePointer<_Landmark>.self)
  }

  func _forgetLandmarks() {
    if let landmarks = _landmarks { _fillBytes(landmarks, with: 0, count: 32) }
    _keepAlive(self)
  }

  /// Finds a landmark from the known one at the least distance, and remembers it.
  @inline(__always)
  func _survey(distance: (_Landmark) -> Int, find: (_Landmark) -> _Landmark) -> _Landmark {
    var nearest = _Landmark()
    guard distance(nearest) > 0, let landmarks = _landmarks else { return find(nearest) }
    for i in 0..<2 where abs(distance(landmarks[i])) < abs(distance(nearest)) { nearest = landmarks[i] }
    let found = find(nearest)
    landmarks[found.bytes == _count ? 1 : 0] = found
    _keepAlive(self)
    return found
  }

  func _moved(_ landmark: _Landmark, to offset: Int) -> _Landmark {
    let low = Swift.min(offset, landmark.bytes)
    let units = _withBytes { bytes, _ in _utf16Count(bytes + low, abs(offset &- landmark.bytes)) }
    return _Landmark(bytes: offset, units: offset < landmark.bytes ? landmark.units &- units : landmark.units &+ units)
  }

  @inline(never)
  func _utf16Offset(of index: Index) -> Int {
    _trap(if: index._offset > _count, "String index is out of bounds")
    if _isASCII { return index._offset }
    let offset = _scalarStart(index._offset)
    let found = _survey(distance: { known in offset &- known.bytes }, find: { known in _moved(known, to: offset) })
    return found.units &+ (index._raw & 1)
  }

  @inline(never)
  func _index(utf16Offset target: Int) -> Index? {
    guard target >= 0, target <= _count else { return nil }
    if _isASCII { return Index(_offset: target) }
    let found = _survey(distance: { known in target &- known.units }, find: { known in _seek(target, from: known) })
    if found.units == target { return Index(_offset: found.bytes) }
    return found.bytes == _count ? nil : Index(_raw: found.bytes &* 2 &+ 1)
  }

  /// The last boundary at or before a code unit. A unit takes at least a byte, which bounds each jump.
  func _seek(_ target: Int, from known: _Landmark) -> _Landmark {
    var at = known
    while at.units > target { at = _moved(at, to: _scalarStart(at.bytes &- (at.units &- target))) }
    while at.units < target, at.bytes < _count {
      let jump = Swift.max(target &- at.units, _scalarLength(_byte(at: at.bytes)))
      let next = _moved(at, to: _scalarStart(Swift.min(at.bytes &+ jump, _count)))
      if next.units > target { break }
      at = next
    }
    return at
  }
}
