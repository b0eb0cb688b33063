public struct Substring: Sendable {
  public var _whole: String
  public var _lower: Int
  public var _upper: Int
}

extension Substring: StringProtocol, RangeReplaceableCollection, CustomDebugStringConvertible {
  public typealias Element = Character
  public typealias Index = String.Index
  public typealias SubSequence = Substring
  public typealias Indices = DefaultIndices<Substring>
  public typealias Iterator = IndexingIterator<Substring>
  public typealias StringLiteralType = String
  public typealias ExtendedGraphemeClusterLiteralType = String
  public typealias UnicodeScalarLiteralType = String
  public typealias StringInterpolation = DefaultStringInterpolation

  public init() { self.init(String()) }
  public init(_ content: String) { self = content._asSubstring }
  public init(stringLiteral value: String) { self = value._asSubstring }
  public init<S: Sequence>(_ elements: S) where S.Element == Character { self = String(elements)._asSubstring }
  public init(_ content: UTF8View) { self = content._text._aligned() }
  public init(_ content: UTF16View) { self = content._text }
  public init(_ content: UnicodeScalarView) { self = content._text }

  public var base: String { _whole }
  public var isContiguousUTF8: Bool { true }
  public mutating func makeContiguousUTF8() {}
  public var debugDescription: String { _asString._quoted() }

  public func filter(_ isIncluded: (Character) throws -> Bool) rethrows -> String {
    try _asString.filter(isIncluded)
  }

  @inline(never)
  func _aligned() -> Substring {
    Substring(_whole: _whole, _lower: _whole._scalarStart(_lower), _upper: _whole._scalarStart(_upper))
  }

  public static func == (lhs: Substring, rhs: Substring) -> Bool { _equal(lhs._compare(rhs), 0) }
  public static func < (lhs: Substring, rhs: Substring) -> Bool { _less(lhs._compare(rhs), 0) }

  public mutating func write(_ other: String) { _replace(endIndex..<endIndex, with: other) }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<String.Index>, with newElements: C)
  where C.Element == Character {
    _replace(subrange, with: String(newElements))
  }

  mutating func _replace(_ bounds: Range<String.Index>, with text: String) {
    let lower = _alignedPart(bounds)._lower
    let upper = _alignedPart(bounds)._upper
    if _upper < _whole._count { _whole = _whole._substring(0, _upper) }
    _whole._replace(lower, upper, with: text)
    _upper = _whole._count
  }

  public mutating func withUTF8<R>(_ body: (UnsafeBufferPointer<UInt8>) throws -> R) rethrows -> R {
    try _withBytes { bytes, count in try body(UnsafeBufferPointer<UInt8>(start: bytes, count: count)) }
  }
}
