public struct Character: Hashable, Comparable, ExpressibleByExtendedGraphemeClusterLiteral, _PrimitiveTextLiteral,
  LosslessStringConvertible, CustomDebugStringConvertible, TextOutputStreamable, Sendable
{
  public typealias ExtendedGraphemeClusterLiteralType = Character
  public typealias UnicodeScalarLiteralType = Character
  public typealias UTF8View = String.UTF8View
  public typealias UTF16View = String.UTF16View
  public typealias UnicodeScalarView = String.UnicodeScalarView

  let _text: String

  init(_text: String) { self._text = _text }
  public init(extendedGraphemeClusterLiteral value: Character) { self = value }
  public init(_ content: Unicode.Scalar) { _text = String(content) }

  @inline(__always)
  public init(_literal start: UnsafePointer<UInt8>, count: Int, isASCII: Bool, low: UInt64, high: UInt64) {
    _text = String(_literal: start, count: count, isASCII: isASCII, low: low, high: high)
  }

  public init(_ s: String) {
    _trap(if: s.isEmpty, "Can't form a Character from an empty String")
    _trap(
      if: s.index(after: s.startIndex) != s.endIndex,
      "Can't form a Character from a String containing more than one extended grapheme cluster")
    // An edit leaves a string on the heap, and may leave it unmarked as ASCII.
    _text = s._isSmall ? s : s._substring(0, s._count)
  }

  public var utf8: String.UTF8View { _text.utf8 }
  public var utf16: String.UTF16View { _text.utf16 }
  public var unicodeScalars: String.UnicodeScalarView { _text.unicodeScalars }
  public var description: String { _text }
  public var debugDescription: String { _text._quoted() }
  public func write<Target: TextOutputStream>(to target: inout Target) { target.write(_text) }
  public func hash(into hasher: inout Hasher) { _text._hash(into: &hasher) }
  public static func == (lhs: Character, rhs: Character) -> Bool { lhs._text == rhs._text }
  public static func < (lhs: Character, rhs: Character) -> Bool { lhs._text < rhs._text }
}

extension Character {
  var _first: Unicode.Scalar { _text._scalar(at: 0) }
  var _isOneScalar: Bool { _scalarLength(_text._byte(at: 0)) == _text._count }

  /// CR-LF, the only ASCII character of two bytes, counts as LF.
  public var asciiValue: UInt8? {
    guard _text._isASCII else { return nil }
    return _text._count == 1 ? _text._byte(at: 0) : 10
  }

  public var isASCII: Bool { _text._isASCII }
  public var isLetter: Bool { _first.properties.isAlphabetic }
  public var isWhitespace: Bool { _first.properties.isWhitespace }
  public var isMathSymbol: Bool { _first.properties.isMath }
  public var isCurrencySymbol: Bool { _first.properties.generalCategory == .currencySymbol }
  public var isWholeNumber: Bool { !wholeNumberValue._isNil }
  public var isHexDigit: Bool { !hexDigitValue._isNil }
  public var isPunctuation: Bool { (11...17).contains(_first.properties._category) }
  public var isSymbol: Bool { (18...21).contains(_first.properties._category) }

  public var isNumber: Bool {
    let scalar = _first
    return scalar.isASCII ? scalar.value &- 48 < 10 : scalar.properties._numericKind != 0
  }

  public var isNewline: Bool {
    let value = _first.value
    return value &- 10 < 4 || value == 0x85 || value | 1 == 0x2029
  }

  public var wholeNumberValue: Int? {
    guard _isOneScalar else { return nil }
    let scalar = _first
    if scalar.isASCII { return scalar.value &- 48 < 10 ? Int(scalar.value &- 48) : nil }
    guard let value = scalar.properties.numericValue else { return nil }
    return Int(exactly: value)
  }

  public var hexDigitValue: Int? {
    guard _isOneScalar else { return nil }
    let value = _first.value
    // The fullwidth forms repeat ASCII at a fixed distance.
    let ascii = value >= 0xFF00 ? value &- 0xFEE0 : value
    guard ascii < 0x80 else { return nil }
    let digit = _digitValue(UInt8(ascii))
    return digit < 16 ? digit : nil
  }

  public func uppercased() -> String { _text.uppercased() }
  public func lowercased() -> String { _text.lowercased() }

  public var isUppercase: Bool {
    if _isOneScalar, _first.properties.isUppercase { return true }
    return !isASCII && uppercased() == _text && isCased
  }

  public var isLowercase: Bool {
    if _isOneScalar, _first.properties.isLowercase { return true }
    return !isASCII && lowercased() == _text && isCased
  }

  public var isCased: Bool {
    if _isOneScalar, _first.properties.isCased { return true }
    return uppercased() != _text || lowercased() != _text
  }
}
