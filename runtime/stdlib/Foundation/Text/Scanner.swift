open class Scanner: NSObject {
  public enum NumberRepresentation { case decimal, hexadecimal }

  public let string: String
  open var currentIndex: String.Index
  open var charactersToBeSkipped: CharacterSet? = .whitespacesAndNewlines
  open var caseSensitive = false
  open var locale: Any? { didSet { (locale as? Locale)?._requireSupport() } }

  public init(string: String) { (self.string, currentIndex) = (string, string.startIndex) }

  open var scanLocation: Int {
    get { currentIndex.utf16Offset(in: string) }
    set { currentIndex = String.Index(utf16Offset: newValue, in: string) }
  }

  open var isAtEnd: Bool { _rest.isEmpty }
}

extension Scanner {
  /// What follows the characters that are skipped.
  var _rest: Substring {
    let scalars = string.unicodeScalars[currentIndex...]
    return Substring(charactersToBeSkipped.map { scalars.drop(while: $0.contains) } ?? scalars)
  }

  var _options: String.CompareOptions { caseSensitive ? [] : .caseInsensitive }

  /// Without a value, it moves only past what is skipped.
  func _scan<T>(_ read: (inout Substring.UTF8View) -> T?) -> T? {
    var rest = _rest.utf8
    currentIndex = rest.startIndex
    guard let value = read(&rest) else { return nil }
    currentIndex = rest.startIndex
    return value
  }

  func _scan(upTo findEnd: (Substring) -> String.Index?) -> String? {
    let rest = _rest
    guard let end = findEnd(rest), end > rest.startIndex else { return nil }
    currentIndex = end
    return String(rest[..<end])
  }

  /// A number that is too large becomes the type's limit.
  func _scanInteger<T: FixedWidthInteger>(_ representation: NumberRepresentation) -> T? {
    _scan { (rest: inout Substring.UTF8View) -> T? in
      let radix = representation == .decimal ? 10 : 16
      let isNegative = radix == 10 && rest._takeSign()
      var digits = rest
      if radix == 16, digits._take(word: "0x"), digits._takeDigit(radix: 16) != nil { rest = rest.dropFirst(2) }
      let start = rest
      while rest._takeDigit(radix: radix) != nil {}
      if rest.count == start.count || isNegative && !T.isSigned { return nil }
      return T((isNegative ? "-" : "") + start[..<rest.startIndex].description, radix: radix)
        ?? (isNegative ? .min : .max)
    }
  }

  public func scanInt(representation: NumberRepresentation = .decimal) -> Int? { _scanInteger(representation) }
  public func scanInt32(representation: NumberRepresentation = .decimal) -> Int32? { _scanInteger(representation) }
  public func scanInt64(representation: NumberRepresentation = .decimal) -> Int64? { _scanInteger(representation) }
  public func scanUInt64(representation: NumberRepresentation = .decimal) -> UInt64? { _scanInteger(representation) }
  public func scanDouble() -> Double? { _scan { $0._takeReal().flatMap { Double($0) } } }
  public func scanFloat() -> Float? { _scan { $0._takeReal().flatMap { Float($0) } } }
  public func scanDecimal() -> Decimal? { _scan { $0._takeReal().flatMap { Decimal(string: $0) } } }
  public func scanCharacter() -> Character? { _scan(upTo: { $0.prefix(1).endIndex })?.first }
  public func scanCharacters(from set: CharacterSet) -> String? {
    _scan(upTo: { $0.unicodeScalars.prefix(while: set.contains).endIndex })
  }
  public func scanUpToCharacters(from set: CharacterSet) -> String? { scanCharacters(from: set.inverted) }

  public func scanString(_ text: String) -> String? {
    _scan(upTo: { $0.range(of: text, options: _options.union(.anchored))?.upperBound })
  }

  public func scanUpToString(_ text: String) -> String? {
    _scan(upTo: { $0.range(of: text, options: _options)?.lowerBound ?? $0.endIndex })
  }

  // MARK: The forms that store their result

  func _store<T>(_ value: T?, in result: UnsafeMutablePointer<T>?) -> Bool {
    if let value { result?.pointee = value }
    return value != nil
  }

  func _store(text: String?, in result: UnsafeMutablePointer<String?>?) -> Bool {
    _store(text.map { Optional($0) }, in: result)
  }

  @discardableResult public func scanInt(_ result: UnsafeMutablePointer<Int>?) -> Bool { _store(scanInt(), in: result) }
  @discardableResult public func scanInt32(_ result: UnsafeMutablePointer<Int32>?) -> Bool {
    _store(scanInt32(), in: result)
  }
  @discardableResult public func scanInt64(_ result: UnsafeMutablePointer<Int64>?) -> Bool {
    _store(scanInt64(), in: result)
  }
  @discardableResult public func scanFloat(_ result: UnsafeMutablePointer<Float>?) -> Bool {
    _store(scanFloat(), in: result)
  }
  @discardableResult public func scanDouble(_ result: UnsafeMutablePointer<Double>?) -> Bool {
    _store(scanDouble(), in: result)
  }

  @discardableResult
  public func scanHexInt32(_ result: UnsafeMutablePointer<UInt32>?) -> Bool {
    _store(_scanInteger(.hexadecimal), in: result)
  }
  @discardableResult
  public func scanHexInt64(_ result: UnsafeMutablePointer<UInt64>?) -> Bool {
    _store(_scanInteger(.hexadecimal), in: result)
  }

  @discardableResult
  public func scanString(_ text: String, into result: UnsafeMutablePointer<String?>?) -> Bool {
    _store(text: scanString(text), in: result)
  }

  @discardableResult
  public func scanUpTo(_ text: String, into result: UnsafeMutablePointer<String?>?) -> Bool {
    _store(text: scanUpToString(text), in: result)
  }

  @discardableResult
  public func scanCharacters(from set: CharacterSet, into result: UnsafeMutablePointer<String?>?) -> Bool {
    _store(text: scanCharacters(from: set), in: result)
  }

  @discardableResult
  public func scanUpToCharacters(from set: CharacterSet, into result: UnsafeMutablePointer<String?>?) -> Bool {
    _store(text: scanUpToCharacters(from: set), in: result)
  }
}
