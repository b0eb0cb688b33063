extension String: StringProtocol, RangeReplaceableCollection, _PrimitiveTextLiteral, CustomDebugStringConvertible {
  public typealias Element = Character
  public typealias IndexDistance = Int
  public typealias UnicodeScalarIndex = Index
  public typealias SubSequence = Substring
  public typealias Indices = DefaultIndices<String>
  public typealias Iterator = IndexingIterator<String>
  public typealias StringLiteralType = String
  public typealias ExtendedGraphemeClusterLiteralType = String
  public typealias UnicodeScalarLiteralType = String
  public typealias StringInterpolation = DefaultStringInterpolation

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
    let total = repeatedValue._count * count
    if total < 16 {
      self.init()
      while _count < total { append(repeatedValue) }
      return
    }
    self.init(_capacity: total) { out in
      var filled = repeatedValue._count
      repeatedValue._withBytes { bytes, _ in _moveBytes(to: out, from: bytes, count: filled) }
      while filled < total {
        _moveBytes(to: out + filled, from: out, count: Swift.min(filled, total &- filled))
        filled &*= 2
      }
      return total
    }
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

  /// A scalar that would join a quote, or an escape before it, into one character is escaped too.
  @inline(never)
  func _quoted() -> String {
    let quote: Unicode.Scalar = "\""
    var joinsEnd = _count
    while joinsEnd > 0, _joins(_wideScalar(at: _scalarStart(joinsEnd &- 1)), quote) { joinsEnd = _scalarStart(joinsEnd &- 1) }
    var (result, offset, followsEscape) = (String(quote), 0, true)
    for scalar in unicodeScalars {
      let text = scalar.escaped(asASCII: offset >= joinsEnd || followsEscape && _joins(quote, scalar))
      (offset, followsEscape) = (offset &+ UTF8.width(scalar), text._byte(at: 0) == UInt8(ascii: "\\"))
      result.append(text)
    }
    result.append(String(quote))
    return result
  }
}
