// Strings compare and hash as their canonical composition (NFC) would.

@_extern(c, "swc_compare_text")
func _compareText(_ a: UnsafePointer<UInt8>, _ aCount: Int, _ b: UnsafePointer<UInt8>, _ bCount: Int) -> Int
@_extern(c, "swc_is_composed") func _isComposed(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Bool
@_extern(c, "swc_compose") func _compose(
  _ bytes: UnsafePointer<UInt8>, _ count: Int, _ out: UnsafeMutablePointer<UInt8>
) -> Int
@_extern(c, "swc_map_case")
func _mapTextCase(
  _ bytes: UnsafePointer<UInt8>, _ count: Int, _ toUpper: Bool, _ out: UnsafeMutablePointer<UInt8>
) -> Int

extension StringProtocol {
  @inline(__always)
  func _compareInline(_ other: Self) -> Int {
    _withBytes { (mine, count) -> Int in
      other._withBytes { (theirs, otherCount) -> Int in
        guard _and(_whole._isASCII, other._whole._isASCII) else { return _compareText(mine, count, theirs, otherCount) }
        let order = Int(_compareBytes(mine, theirs, Swift.min(count, otherCount)))
        return order != 0 ? order : count &- otherCount
      }
    }
  }
}

extension String {
  @inline(__always)
  public static func == (lhs: String, rhs: String) -> Bool {
    if _and(_equal(lhs._low, rhs._low), _equal(lhs._high, rhs._high)) { return true }
    if _and(lhs._isSmallASCII, rhs._isSmallASCII) { return false }
    return lhs._isEquivalent(to: rhs)
  }

  @inline(never)
  func _isEquivalent(to other: String) -> Bool {
    if _isASCII, other._isASCII, _count != other._count { return false }
    return _compare(other) == 0
  }

  public static func < (lhs: String, rhs: String) -> Bool {
    guard _and(lhs._isSmallASCII, rhs._isSmallASCII) else { return _less(lhs._compare(rhs), 0) }
    let startsAlike = _equal(lhs._low, rhs._low)
    return _less(
      _swapBytes(_select(startsAlike, lhs._high, lhs._low)), _swapBytes(_select(startsAlike, rhs._high, rhs._low)))
  }

  @inline(never)
  func _compare(_ other: String) -> Int { _compareInline(other) }

  func _hash(into hasher: inout Hasher) {
    if _isSmallASCII { _hashSmall(into: &hasher) } else { hasher = _hashed(hasher) }
  }

  func _hashSmall(into hasher: inout Hasher) {
    hasher._mix(_low)
    hasher._mix(_high)
  }

  @inline(never)
  func _hashed(_ initial: Hasher) -> Hasher {
    var hasher = initial
    let text = _isASCII ? self : _composed()
    let count = text._count
    if count < 16 {
      (text._isSmall ? text : text._substring(0, count))._hashSmall(into: &hasher)
      return hasher
    }
    var offset = 0
    while offset &+ 8 < count {
      hasher._mix(_loadRaw(text._start + offset, as: UInt64.self))
      offset &+= 8
    }
    hasher._mix(_loadRaw(text._start + (count &- 8), as: UInt64.self))
    hasher.combine(count)
    _keepAlive(text)
    return hasher
  }

  public func _composed() -> String {
    _withBytes { bytes, count in
      _isComposed(bytes, count) ? self : String(_capacity: count * 3, fill: { out in _compose(bytes, count, out) })
    }
  }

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

extension Substring {
  @inline(never)
  func _compare(_ other: Substring) -> Int { _compareInline(other) }

  /// Whether the ASCII text `other` is here at `offset`, and no CR-LF pair is split at `boundary`.
  func _hasASCII(_ other: Substring, at offset: Int, boundary: Int) -> Bool {
    if other._upper &- other._lower > _upper &- _lower { return false }
    if boundary > _lower, boundary < _upper, _whole._byte(at: boundary &- 1) == 13, _whole._byte(at: boundary) == 10 {
      return false
    }
    return _whole._withBytes { mine, _ in
      other._withBytes { theirs, count in _compareBytes(mine + offset, theirs, count) == 0 }
    }
  }

  @inline(never)
  func _hasPrefix(_ other: Substring) -> Bool {
    guard _whole._isASCII, other._whole._isASCII else { return starts(with: other) }
    return _hasASCII(other, at: _lower, boundary: _lower &+ other._upper &- other._lower)
  }

  @inline(never)
  func _hasSuffix(_ other: Substring) -> Bool {
    guard _whole._isASCII, other._whole._isASCII else { return reversed().starts(with: other.reversed()) }
    let start = _upper &- (other._upper &- other._lower)
    return _hasASCII(other, at: start, boundary: start)
  }
}
