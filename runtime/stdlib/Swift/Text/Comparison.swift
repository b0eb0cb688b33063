// Strings compare and hash as their canonical composition (NFC) would.

@_extern(c, "swc_compare_text")
func _compareText(_ a: UnsafePointer<UInt8>, _ aCount: Int, _ b: UnsafePointer<UInt8>, _ bCount: Int) -> Int
@_extern(c, "swc_is_composed") func _isComposed(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Bool
@_extern(c, "swc_compose") func _compose(
  _ bytes: UnsafePointer<UInt8>, _ count: Int, _ out: UnsafeMutablePointer<UInt8>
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
    return _compareInline(other) == 0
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
}

extension Substring {
  @inline(never)
  func _compare(_ other: Substring) -> Int { _compareInline(other) }

  /// Whether it starts, or ends, with the characters of `other`.
  @inline(__always)
  func _has(_ other: Substring, atEnd: Bool) -> Bool {
    if _or(isEmpty, other.isEmpty) { return other.isEmpty }
    let mine = _whole._byte(at: atEnd ? _upper &- 1 : _lower)
    let theirs = other._whole._byte(at: atEnd ? other._upper &- 1 : other._lower)
    if _and(mine != theirs, mine | theirs < 0x80) { return false }
    return _hasInFull(other, atEnd: atEnd)
  }

  @inline(never)
  func _hasInFull(_ other: Substring, atEnd: Bool) -> Bool {
    let length = other._upper &- other._lower
    if length <= _upper &- _lower {
      let start = atEnd ? _upper &- length : _lower
      let hasBytes = _whole._withBytes { mine, _ in
        other._withBytes { theirs, _ in _compareBytes(mine + start, theirs, length) == 0 }
      }
      let boundary = String.Index(_offset: atEnd ? start : start &+ length)
      if hasBytes, _rounded(boundary) == boundary { return true }
    }
    if _whole._isASCII, other._whole._isASCII { return false }
    return atEnd ? reversed().starts(with: other.reversed()) : starts(with: other)
  }
}
