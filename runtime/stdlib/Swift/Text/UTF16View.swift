public protocol _UTF16View: _EncodedView where Element == UInt16, SubSequence == Substring.UTF16View {}

extension _UTF16View {
  public var debugDescription: String { "StringUTF16(" + description._quoted() + ")" }
  public var isEmpty: Bool { startIndex == endIndex }

  /// A slice may hold half of a surrogate pair, and its text then has the whole scalar.
  public subscript(bounds: Range<String.Index>) -> Substring.UTF16View {
    var text = _alignedPart(bounds)
    let start = String.Index(_raw: text._lower &* 2 | bounds.lowerBound._raw & 1)
    let end = String.Index(_raw: text._upper &* 2 | bounds.upperBound._raw & 1)
    if end._isTrailingSurrogate { text._upper &+= 4 }
    return Substring.UTF16View(_text: text, startIndex: start, endIndex: end)
  }

  public subscript(i: String.Index) -> UInt16 {
    let scalar = _whole._scalar(at: _whole._scalarStart(_position(ofElementAt: i)))
    if scalar.value < 0x10000 { return UInt16(scalar.value) }
    return i._isTrailingSurrogate ? UTF16.trailSurrogate(scalar) : UTF16.leadSurrogate(scalar)
  }

  public func index(after i: String.Index) -> String.Index {
    let offset = _whole._scalarStart(_position(ofElementAt: i))
    let length = _scalarLength(_whole._byte(at: offset))
    if length == 4, !i._isTrailingSurrogate { return String.Index(_raw: offset &* 2 &+ 1) }
    return String.Index(_offset: offset &+ length)
  }

  @inline(__always)
  public func _next(at position: inout String.Index) -> UInt16? {
    guard position < endIndex else { return nil }
    let (scalar, length) = _whole._scalarAndLength(at: position._offset)
    if length < 4 {
      position._move(bytes: length)
      return _convert(scalar.value, to: UInt16.self)
    }
    let isTrail = position._isTrailingSurrogate
    position = String.Index(_raw: position._raw &+ (isTrail ? 7 : 1))
    return isTrail ? UTF16.trailSurrogate(scalar) : UTF16.leadSurrogate(scalar)
  }

  @inline(__always)
  public func _previous(before position: inout String.Index) -> UInt16? {
    guard startIndex < position else { return nil }
    if position._isTrailingSurrogate {
      position = String.Index(_offset: position._offset)
      return self[position]
    }
    let (scalar, offset) = _whole._scalarAndStart(before: position._offset)
    let isPair = scalar.value > 0xFFFF
    position = String.Index(_raw: offset &* 2 &+ (isPair ? 1 : 0))
    return isPair ? UTF16.trailSurrogate(scalar) : _convert(scalar.value, to: UInt16.self)
  }

  public func index(before i: String.Index) -> String.Index {
    if i._isTrailingSurrogate { return String.Index(_offset: i._offset) }
    let offset = _whole._scalarStart(_position(afterElementAt: i) &- 1)
    return String.Index(_raw: offset &* 2 &+ (_scalarLength(_whole._byte(at: offset)) == 4 ? 1 : 0))
  }

  public func distance(from start: String.Index, to end: String.Index) -> Int {
    let first = _whole._utf16Offset(of: start)
    return _whole._utf16Offset(of: end) &- first
  }

  public func index(_ i: String.Index, offsetBy n: Int) -> String.Index {
    guard let result = _whole._index(utf16Offset: _whole._utf16Offset(of: i) + n), startIndex <= result,
      result <= endIndex
    else { _trap("String index is out of bounds") }
    return result
  }

  public func index(_ i: String.Index, offsetBy n: Int, limitedBy limit: String.Index) -> String.Index? {
    let result = _whole._index(utf16Offset: _whole._utf16Offset(of: i) + n)
    if n > 0 ? i <= limit : limit <= i {
      guard let position = result, n > 0 ? position <= limit : limit <= position else { return nil }
    }
    return index(i, offsetBy: n)
  }
}

extension String {
  public var utf16: UTF16View { UTF16View(_text: self) }
  public init(_ utf16: UTF16View) { self = utf16._text }

  public init?(_ utf16: Substring.UTF16View) {
    if utf16.startIndex._isTrailingSurrogate || utf16.endIndex._isTrailingSurrogate { return nil }
    self = utf16._asString
  }

  public struct UTF16View: _UTF16View {
    public typealias _Text = String
    public typealias Element = UInt16
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UTF16View>
    public typealias SubSequence = Substring.UTF16View
    public typealias Iterator = IndexingIterator<UTF16View>

    public var _text: String
  }
}

extension Substring {
  public var utf16: UTF16View { UTF16View(_text: self, startIndex: startIndex, endIndex: endIndex) }

  public struct UTF16View: _UTF16View {
    public typealias _Text = Substring
    public typealias Element = UInt16
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UTF16View>
    public typealias SubSequence = Substring.UTF16View
    public typealias Iterator = IndexingIterator<UTF16View>

    public var _text: Substring
    public let startIndex: String.Index
    public let endIndex: String.Index
  }
}
