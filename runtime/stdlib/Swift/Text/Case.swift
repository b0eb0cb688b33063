@_extern(c, "swc_map_case")
func _mapTextCase(
  _ bytes: UnsafePointer<UInt8>, _ count: Int, _ toUpper: Bool, _ out: UnsafeMutablePointer<UInt8>
) -> Int

extension StringProtocol {
  public func lowercased() -> String { _asString._mapCase(toUpper: false) }
  public func uppercased() -> String { _asString._mapCase(toUpper: true) }
}

extension String {
  @inline(never)
  func _mapCase(toUpper: Bool) -> String {
    if _isSmallASCII {
      let high = _high & 0x00FF_FFFF_FFFF_FFFF
      return String(_low: _low ^ _caseBits(_low, toUpper: toUpper), high: _high ^ _caseBits(high, toUpper: toUpper))
    }
    return _withBytes { bytes, count in
      String(_capacity: _isASCII ? count : count * 3, fill: { out in _mapTextCase(bytes, count, toUpper, out) })
    }
  }
}

/// Has bit 5 set in each of eight ASCII bytes that is a letter of the other case.
func _caseBits(_ word: UInt64, toUpper: Bool) -> UInt64 {
  let ones: UInt64 = 0x0101_0101_0101_0101
  let first: UInt64 = toUpper ? 97 : 65
  let fromFirst = word &+ ones &* (128 &- first)
  let pastLast = word &+ ones &* (102 &- first)
  return (fromFirst & ~pastLast & (ones &* 128)) &>> 2
}
