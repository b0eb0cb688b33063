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

extension String {
  public var utf8: UTF8View { UTF8View(_text: self) }
  public init(_ utf8: UTF8View) { self = utf8._text }

  public init?(_ utf8: Substring.UTF8View) {
    if utf8._whole._isContinuation(at: utf8._lower) || utf8._whole._isContinuation(at: utf8._upper) { return nil }
    self = utf8._asString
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
}

extension Substring {
  public var utf8: UTF8View { UTF8View(_text: self) }

  public struct UTF8View: _UTF8View {
    public typealias _Text = Substring
    public typealias Element = UInt8
    public typealias Index = String.Index
    public typealias Indices = DefaultIndices<UTF8View>
    public typealias SubSequence = Substring.UTF8View
    public typealias Iterator = IndexingIterator<UTF8View>

    public var _text: Substring
  }
}
