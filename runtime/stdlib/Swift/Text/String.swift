extension String: StringProtocol, RangeReplaceableCollection, _PrimitiveTextLiteral, CustomDebugStringConvertible {
  public typealias Element = Character
  public typealias SubSequence = Substring
  public typealias Indices = DefaultIndices<String>
  public typealias Iterator = IndexingIterator<String>
  public typealias StringLiteralType = String
  public typealias ExtendedGraphemeClusterLiteralType = String
  public typealias UnicodeScalarLiteralType = String
  public typealias StringInterpolation = DefaultStringInterpolation

  public struct Index: Comparable, Hashable, Sendable {
    /// `_raw`, then a bit that is set if a character is known to start here.
    let _bits: Int

    init(_raw: Int) { _bits = _shiftLeft(_raw, 1) }
    init(_offset offset: Int) { _bits = _shiftLeft(offset, 2) }
    init(_characterAt offset: Int) { _bits = _or(_shiftLeft(offset, 2), 1) }

    /// A byte offset, doubled. An odd value is the second UTF-16 code unit of the scalar at that offset.
    var _raw: Int { _shiftRight(_bits, 1) }
    var _offset: Int { _shiftRight(_bits, 2) }
    var _startsCharacter: Bool { _equal(_and(_bits, 1), 1) }
    var _isTrailingSurrogate: Bool { _equal(_and(_raw, 1), 1) }

    public func hash(into hasher: inout Hasher) { hasher.combine(_raw) }
    public static func == (lhs: Index, rhs: Index) -> Bool { _equal(lhs._raw, rhs._raw) }
    public static func < (lhs: Index, rhs: Index) -> Bool { _less(lhs._raw, rhs._raw) }
  }

  public var _whole: String { self }
  public var _lower: Int { 0 }
  public var _upper: Int { _count }
  public var description: String { self }
  public var debugDescription: String { _quoted() }
  public func hash(into hasher: inout Hasher) { _hash(into: &hasher) }

  public init(stringLiteral value: String) { self = value }
  public init(stringInterpolation: DefaultStringInterpolation) { self = stringInterpolation._text }
  public init(_ description: String) { self = description }
  public init(_ c: Character) { self = c._text }
  public init(_ scalar: Unicode.Scalar) { self.init(_small: scalar._encoded, 0, count: UTF8.width(scalar)) }
  public init<S: StringProtocol>(_ text: S) { self = text._asString }
  public init<T: LosslessStringConvertible>(_ value: T) { self = value.description }
  public init<Subject>(describing instance: Subject) { self = _describe(instance) }
  public init<Subject>(reflecting subject: Subject) { self = _debugDescribe(subject) }

  public init<S: Sequence>(_ characters: S) where S.Element == Character {
    if let text = characters as? String {
      self = text
    } else if let part = characters as? Substring {
      self = part._asString
    } else {
      self.init()
      for character in characters { append(character._text) }
    }
  }

  @_disfavoredOverload
  public init<T: BinaryInteger>(_ value: T, radix: Int = 10, uppercase: Bool = false) {
    _trap(if: _or(radix < 2, radix > 36), "Radix must be between 2 and 36")
    self = value._digits(radix: radix, uppercase: uppercase)
  }

  public init(repeating repeatedValue: String, count: Int) {
    _trap(if: count < 0, "Negative count not allowed")
    self.init()
    reserveCapacity(repeatedValue._count * count)
    for _ in 0..<count { append(repeatedValue) }
  }

  public init(repeating repeatedValue: Character, count: Int) {
    self.init(repeating: repeatedValue._text, count: count)
  }

  public mutating func append(_ c: Character) { append(c._text) }
  public mutating func write(_ other: String) { append(other) }

  public mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Character {
    append(String(newElements))
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Index>, with newElements: C)
  where C.Element == Character {
    _replace(
      _scalarStart(subrange.lowerBound._offset), _scalarStart(subrange.upperBound._offset), with: String(newElements))
  }

  public static func + (lhs: String, rhs: String) -> String {
    var result = lhs
    result.append(rhs)
    return result
  }

  public static func += (lhs: inout String, rhs: String) { lhs.append(rhs) }

  public var isContiguousUTF8: Bool { true }
  public mutating func makeContiguousUTF8() {}

  public mutating func withUTF8<R>(_ body: (UnsafeBufferPointer<UInt8>) throws -> R) rethrows -> R {
    try _withBytes { bytes, count in try body(UnsafeBufferPointer<UInt8>(start: bytes, count: count)) }
  }

  public var utf8CString: ContiguousArray<CChar> {
    ContiguousArray<CChar>(_terminatedBytes(self).map { byte in CChar(bitPattern: byte) })
  }

  @inline(never)
  func _quoted() -> String {
    var result = "\""
    for scalar in unicodeScalars { result.append(scalar.escaped(asASCII: false)) }
    return result + "\""
  }
}

extension String.Index {
  public init(encodedOffset offset: Int) { self.init(_offset: offset) }
  public var encodedOffset: Int { _offset }

  public init<S: StringProtocol>(utf16Offset offset: Int, in s: S) {
    self = s.utf16.index(s.startIndex, offsetBy: offset, limitedBy: s.endIndex) ?? String.Index(_offset: s._upper + 1)
  }

  public func utf16Offset<S: StringProtocol>(in s: S) -> Int { s.utf16.distance(from: s.startIndex, to: self) }

  public init?<View: _TextView>(_ sourcePosition: String.Index, within target: View) {
    guard let position = sourcePosition.samePosition(in: target) else { return nil }
    self = position
  }

  public func samePosition<View: _TextView>(in view: View) -> String.Index? {
    guard view.startIndex <= self, self <= view.endIndex else { return nil }
    if self == view.startIndex || self == view.endIndex { return self }
    return view.index(before: view.index(after: self)) == self ? self : nil
  }
}

public struct DefaultStringInterpolation: StringInterpolationProtocol, TextOutputStream, CustomStringConvertible,
  Sendable
{
  public typealias StringLiteralType = String

  var _text: String

  public init(literalCapacity: Int, interpolationCount: Int) { _text = String() }

  public var description: String { _text }
  public mutating func write(_ string: String) { _text.append(string) }
  public mutating func appendInterpolation<T>(_ value: T) { _text.append(_describe(value)) }

  @inline(__always)
  public mutating func appendLiteral(_ literal: String) {
    if _not(_equal(literal._high, 0x8000_0000_0000_0000)) { _text.append(literal) }
  }
}
