/// The UTF-8, UTF-16 or scalar view of a String or a Substring.
public protocol _EncodedView: _TextView, CustomStringConvertible, CustomDebugStringConvertible {
  associatedtype _Text: StringProtocol
  var _text: _Text { get }
}

extension _EncodedView {
  public var _whole: String { _text._whole }
  public var _lower: Int { _text._lower }
  public var _upper: Int { _text._upper }
  public var description: String { _asSubstring._aligned()._asString }
}

public protocol _UTF8View: _EncodedView where Element == UInt8, SubSequence == Substring.UTF8View {}

extension _UTF8View {
  public var debugDescription: String { "UTF8View(" + description._quoted() + ")" }
  public var count: Int { _upper &- _lower }
  public subscript(i: String.Index) -> UInt8 { _whole._byte(at: _position(ofElementAt: i)) }
  public subscript(bounds: Range<String.Index>) -> Substring.UTF8View { Substring.UTF8View(_text: _part(bounds)) }
  public func index(after i: String.Index) -> String.Index { String.Index(_offset: i._offset &+ 1) }
  public func distance(from start: String.Index, to end: String.Index) -> Int { end._offset &- start._offset }

  /// An index may step out of a substring, so long as it is not read.
  public func index(before i: String.Index) -> String.Index {
    _trap(if: i._offset <= 0, "String index is out of bounds")
    return String.Index(_offset: i._offset &- 1)
  }

  public func index(_ i: String.Index, offsetBy n: Int) -> String.Index {
    let offset = i._offset + n
    _trap(if: _or(offset < _lower, offset > _upper), "String index is out of bounds")
    return String.Index(_offset: offset)
  }

  public func index(_ i: String.Index, offsetBy n: Int, limitedBy limit: String.Index) -> String.Index? {
    let room = distance(from: i, to: limit)
    if n > 0 ? _and(room >= 0, room < n) : _and(room <= 0, n < room) { return nil }
    return index(i, offsetBy: n)
  }

  @inline(__always)
  public func _next(at position: inout String.Index) -> UInt8? {
    let offset = position._offset
    guard _less(offset, _upper) else { return nil }
    position._move(bytes: 1)
    return _whole._byte(at: offset)
  }

  public func withContiguousStorageIfAvailable<R>(_ body: (UnsafeBufferPointer<UInt8>) throws -> R) rethrows -> R? {
    .some(try _withBytes { bytes, count in try body(UnsafeBufferPointer<UInt8>(start: bytes, count: count)) })
  }
}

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

public protocol _ScalarView: _EncodedView, RangeReplaceableCollection
where Element == Unicode.Scalar, SubSequence == Substring.UnicodeScalarView {}

extension _ScalarView {
  public var debugDescription: String { "StringUnicodeScalarView(" + description._quoted() + ")" }
  public subscript(i: String.Index) -> Unicode.Scalar {
    _whole._scalar(at: _whole._scalarStart(_position(ofElementAt: i)))
  }

  public subscript(bounds: Range<String.Index>) -> Substring.UnicodeScalarView {
    Substring.UnicodeScalarView(_text: _alignedPart(bounds))
  }

  public func index(after i: String.Index) -> String.Index {
    let offset = _whole._scalarStart(_position(ofElementAt: i))
    return String.Index(_offset: offset &+ _scalarLength(_whole._byte(at: offset)))
  }

  public func index(before i: String.Index) -> String.Index {
    String.Index(_offset: _whole._scalarStart(_position(afterElementAt: i) &- 1))
  }

  @inline(__always)
  public func _next(at position: inout String.Index) -> Unicode.Scalar? {
    let offset = position._offset
    guard offset < _upper else { return nil }
    let (scalar, length) = _whole._scalarAndLength(at: offset)
    position._move(bytes: length)
    return scalar
  }

  @inline(__always)
  public func _previous(before position: inout String.Index) -> Unicode.Scalar? {
    guard position._offset > _lower else { return nil }
    let (scalar, offset) = _whole._scalarAndStart(before: position._offset)
    position = String.Index(_offset: offset)
    return scalar
  }

  public var count: Int {
    _whole._isASCII ? _upper &- _lower : _asSubstring.utf8.count { byte in !UTF8.isContinuation(byte) }
  }
}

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

  init<S: Sequence>(_scalars scalars: S) where S.Element == Unicode.Scalar {
    self.init()
    for scalar in scalars { append(String(scalar)) }
  }

  public init<View: _ScalarView>(_ unicodeScalars: View) { self = unicodeScalars._asString }
  public init(_ utf8: UTF8View) { self = utf8._text }
  public init(_ utf16: UTF16View) { self = utf16._text }

  public init?(_ utf16: Substring.UTF16View) {
    if utf16.startIndex._isTrailingSurrogate || utf16.endIndex._isTrailingSurrogate { return nil }
    self = utf16._asString
  }

  public init?(_ utf8: Substring.UTF8View) {
    if utf8._whole._isContinuation(at: utf8._lower) || utf8._whole._isContinuation(at: utf8._upper) { return nil }
    self = utf8._asString
  }
}

extension String {
  public var utf8: UTF8View { UTF8View(_text: self) }
  public var utf16: UTF16View { UTF16View(_text: self) }

  public var unicodeScalars: UnicodeScalarView {
    get { UnicodeScalarView(_text: self) }
    _modify {
      var view = UnicodeScalarView(_text: exchange(&self, with: String()))
      defer { self = view._text }
      yield &view
    }
  }

  public struct UTF8View: _UTF8View {
    public typealias _Text = String
    public typealias Element = UInt8
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UTF8View>
    public typealias SubSequence = Substring.UTF8View
    public typealias Iterator = IndexingIterator<UTF8View>

    public var _text: String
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

  public struct UnicodeScalarView: _ScalarView {
    public typealias _Text = String
    public typealias Element = Unicode.Scalar
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UnicodeScalarView>
    public typealias SubSequence = Substring.UnicodeScalarView
    public typealias Iterator = IndexingIterator<UnicodeScalarView>

    public var _text: String

    init(_text: String) { self._text = _text }
    public init() { _text = String() }

    public mutating func append(_ newElement: Unicode.Scalar) { _text.write(String(newElement)) }

    public mutating func replaceSubrange<C: Collection>(_ subrange: Range<String.Index>, with newElements: C)
    where C.Element == Unicode.Scalar {
      _text.replaceSubrange(subrange, with: String(_scalars: newElements))
    }
  }
}

extension Substring {
  public var utf8: UTF8View { UTF8View(_text: self) }
  public var utf16: UTF16View { UTF16View(_text: self, startIndex: startIndex, endIndex: endIndex) }

  public var unicodeScalars: UnicodeScalarView {
    get { UnicodeScalarView(_text: self) }
    _modify {
      var view = UnicodeScalarView(_text: exchange(&self, with: Substring()))
      defer { self = view._text }
      yield &view
    }
  }

  public struct UTF8View: _UTF8View {
    public typealias _Text = Substring
    public typealias Element = UInt8
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UTF8View>
    public typealias SubSequence = Substring.UTF8View
    public typealias Iterator = IndexingIterator<UTF8View>

    public var _text: Substring
  }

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

  public struct UnicodeScalarView: _ScalarView {
    public typealias _Text = Substring
    public typealias Element = Unicode.Scalar
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UnicodeScalarView>
    public typealias SubSequence = Substring.UnicodeScalarView
    public typealias Iterator = IndexingIterator<UnicodeScalarView>

    public var _text: Substring

    init(_text: Substring) { self._text = _text }
    public init() { _text = Substring() }

    public mutating func append(_ newElement: Unicode.Scalar) { _text.write(String(newElement)) }

    public mutating func replaceSubrange<C: Collection>(_ subrange: Range<String.Index>, with newElements: C)
    where C.Element == Unicode.Scalar {
      _text._replace(subrange, with: String(_scalars: newElements))
    }
  }
}
