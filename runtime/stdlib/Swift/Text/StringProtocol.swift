public protocol StringProtocol: _TextView, Comparable, Hashable, TextOutputStream, TextOutputStreamable,
  LosslessStringConvertible, ExpressibleByStringInterpolation
where Element == Character, SubSequence == Substring, StringInterpolation == DefaultStringInterpolation {
  associatedtype UTF8View: BidirectionalCollection where UTF8View.Element == UInt8, UTF8View.Index == String.Index
  associatedtype UTF16View: BidirectionalCollection where UTF16View.Element == UInt16, UTF16View.Index == String.Index
  associatedtype UnicodeScalarView: BidirectionalCollection
  where UnicodeScalarView.Element == Unicode.Scalar, UnicodeScalarView.Index == String.Index

  var utf8: UTF8View { get }
  var utf16: UTF16View { get }
  var unicodeScalars: UnicodeScalarView { get }
}

extension StringProtocol {
  /// Whether the byte at `offset` is a character by itself, by a test that is quick and that most text passes.
  @inline(__always)
  func _isLoneByte(_ byte: UInt8, at offset: Int) -> Bool {
    if _or(_lessOrEqual(0x80, byte), _equal(byte, 13)) { return false }
    let next = _wrappingAdd(offset, 1)
    if _equal(next, _upper) { return true }
    return _less(_whole._byte(at: next), 0x80)
  }

  @inline(__always)
  public func _next(at position: inout String.Index) -> Character? {
    let offset = position._offset
    guard _less(offset, _upper) else { return nil }
    let byte = _whole._byte(at: offset)
    if _isLoneByte(byte, at: offset) {
      position = String.Index(_characterAt: _wrappingAdd(offset, 1))
      return .some(Character(_text: String(_ascii: byte)))
    }
    let text = _whole._character(at: offset, limit: _upper)
    position = String.Index(_characterAt: _wrappingAdd(offset, text._count))
    return .some(Character(_text: text))
  }

  public subscript(i: String.Index) -> Character {
    let offset = _position(ofElementAt: i)
    let byte = _whole._byte(at: offset)
    if _isLoneByte(byte, at: offset) { return Character(_text: String(_ascii: byte)) }
    return Character(_text: _whole._character(at: offset, limit: _upper))
  }

  public subscript(bounds: Range<String.Index>) -> Substring { _alignedPart(bounds) }

  /// The start of the character that `i` is in.
  func _rounded(_ i: String.Index) -> String.Index {
    let offset = i._offset
    if _or(i._startsCharacter, _or(offset <= _lower, offset >= _upper)) { return String.Index(_characterAt: offset) }
    return String.Index(_characterAt: _whole._characterStart(around: offset, limit: _lower))
  }

  public func index(after i: String.Index) -> String.Index {
    let offset = _position(ofElementAt: i)
    if _isLoneByte(_whole._byte(at: offset), at: offset) { return String.Index(_characterAt: offset &+ 1) }
    return String.Index(_characterAt: _whole._characterEnd(from: _rounded(i)._offset, limit: _upper))
  }

  public func index(before i: String.Index) -> String.Index {
    let end = _position(afterElementAt: _rounded(i))
    return String.Index(_characterAt: _whole._characterStart(around: end &- 1, limit: _lower))
  }

  @inline(never)
  public func index(_ i: String.Index, offsetBy distance: Int) -> String.Index {
    if distance == 1, _and(i._startsCharacter, i._offset < _upper) { return index(after: i) }
    guard let target = _index(i, offsetBy: distance) else { _trap("String index is out of bounds") }
    return target
  }

  /// The limit is not rounded, so a walk may step over it.
  public func index(_ i: String.Index, offsetBy distance: Int, limitedBy limit: String.Index) -> String.Index? {
    let isForward = distance >= 0
    if isForward ? limit < i : i < limit { return index(i, offsetBy: distance) }
    // A character has at least one byte, so this bounds the walk by the room that there is.
    guard distance.magnitude <= (limit._offset &- _rounded(i)._offset).magnitude, let target = _index(i, offsetBy: distance)
    else {
      _trap(if: isForward ? limit > endIndex : limit < startIndex, "String index is out of bounds")
      return nil
    }
    return (isForward ? limit < target : target < limit) ? nil : target
  }

  /// Nil if that is outside the text.
  func _index(_ i: String.Index, offsetBy distance: Int) -> String.Index? {
    var offset = _rounded(i)._offset
    _trap(if: _or(offset < _lower, offset > _upper), "String index is out of bounds")
    if distance >= 0 {
      return _whole._offset(from: offset, characters: distance, limit: _upper).map { String.Index(_characterAt: $0) }
    }
    if distance < _lower &- offset { return nil }
    let nearest = offset &+ distance
    if _whole._isPlain(Swift.max(nearest &- 1, _lower), offset) { return String.Index(_characterAt: nearest) }
    for _ in distance..<0 {
      guard offset > _lower else { return nil }
      offset = _whole._characterStart(around: offset &- 1, limit: _lower)
    }
    return String.Index(_characterAt: offset)
  }

  public var count: Int { _whole._characterCount(from: _lower, to: _upper) }

  public func distance(from start: String.Index, to end: String.Index) -> Int {
    let low = _rounded(Swift.min(start, end))._offset
    let high = _rounded(Swift.max(start, end))._offset
    _trap(if: _or(low < _lower, high > _upper), "String index is out of bounds")
    let count = _whole._characterCount(from: low, to: high)
    return start <= end ? count : 0 &- count
  }

  public func hash(into hasher: inout Hasher) { _asString._hash(into: &hasher) }
  public var description: String { _asString }
  public func write<Target: TextOutputStream>(to target: inout Target) { target.write(_asString) }

  public func hasPrefix<Prefix: StringProtocol>(_ prefix: Prefix) -> Bool {
    _asSubstring._has(prefix._asSubstring, atEnd: false)
  }

  public func hasSuffix<Suffix: StringProtocol>(_ suffix: Suffix) -> Bool {
    _asSubstring._has(suffix._asSubstring, atEnd: true)
  }

  public func withCString<Result>(_ body: (UnsafePointer<CChar>) throws -> Result) rethrows -> Result {
    try _terminatedBytes(_asString).withUnsafeBufferPointer { buffer in
      try body(_convert(buffer._elements, to: UnsafePointer<CChar>.self))
    }
  }

  func _order<Other: StringProtocol>(_ other: Other) -> Int { _asSubstring._compare(other._asSubstring) }

  @_disfavoredOverload
  public static func == <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _equal(lhs._order(rhs), 0) }
  @_disfavoredOverload
  public static func != <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _not(_equal(lhs._order(rhs), 0)) }
  @_disfavoredOverload
  public static func < <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _less(lhs._order(rhs), 0) }
  @_disfavoredOverload
  public static func <= <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _lessOrEqual(lhs._order(rhs), 0) }
  @_disfavoredOverload
  public static func > <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _less(0, lhs._order(rhs)) }
  @_disfavoredOverload
  public static func >= <RHS: StringProtocol>(lhs: Self, rhs: RHS) -> Bool { _lessOrEqual(0, lhs._order(rhs)) }
  @_disfavoredOverload
  public static func ~= <Value: StringProtocol>(pattern: Self, value: Value) -> Bool { pattern == value }
}

// These exist for their messages.
extension StringProtocol {
  @_disfavoredOverload
  @available(*, unavailable, message: "a string has no integer positions; use index(_:offsetBy:), or make an Array of it")
  public subscript(offset: Int) -> Character { _trap("Unavailable") }

  @_disfavoredOverload
  @available(*, unavailable, message: "a string has no integer positions; use dropFirst(_:) and prefix(_:)")
  public subscript<R: RangeExpression>(offsets: R) -> Substring where R.Bound == Int { _trap("Unavailable") }
}

extension Sequence where Element: StringProtocol {
  public func joined(separator: String = "") -> String {
    var result = String()
    var isFirst = true
    for piece in self {
      if !isFirst { result.append(separator) }
      isFirst = false
      result.append(piece._asString)
    }
    return result
  }
}
