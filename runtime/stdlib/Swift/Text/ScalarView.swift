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

extension String {
  init<S: Sequence>(_scalars scalars: S) where S.Element == Unicode.Scalar {
    self.init()
    for scalar in scalars { append(String(scalar)) }
  }

  public init<View: _ScalarView>(_ unicodeScalars: View) { self = unicodeScalars._asString }

  public var unicodeScalars: UnicodeScalarView {
    get { UnicodeScalarView(_text: self) }
    _modify {
      var view = UnicodeScalarView(_text: exchange(&self, with: String()))
      defer { self = view._text }
      yield &view
    }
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
  public var unicodeScalars: UnicodeScalarView {
    get { UnicodeScalarView(_text: self) }
    _modify {
      var view = UnicodeScalarView(_text: exchange(&self, with: Substring()))
      defer { self = view._text }
      yield &view
    }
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
