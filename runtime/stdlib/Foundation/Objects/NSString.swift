public typealias unichar = UInt16

open class NSString: NSObject, _Bridge, ExpressibleByStringLiteral {
  public typealias CompareOptions = String.CompareOptions
  public typealias EnumerationOptions = String.EnumerationOptions

  var _text: String

  public init(string: String) { _text = string }
  public required init(stringLiteral value: StaticString) { _text = value.description }
  public override convenience init() { self.init(string: "") }
  public convenience init(format: NSString, _ arguments: any CVarArg...) {
    self.init(string: String(format: format._text, arguments: arguments))
  }

  public convenience init?(data: Data, encoding: UInt) {
    guard let text = String(data: data, encoding: String.Encoding(rawValue: encoding)) else { return nil }
    self.init(string: text)
  }

  public convenience init(contentsOfFile path: String, encoding: UInt) throws {
    self.init(string: try String(contentsOfFile: path, encoding: String.Encoding(rawValue: encoding)))
  }

  open override var description: String { _text }
  open override var hash: Int { _text.hashValue }
  open override func isEqual(_ object: Any?) -> Bool { (object as? String).map { isEqual(to: $0) } ?? false }
  open override func copy() -> Any { NSString(string: _text) }
  open func mutableCopy() -> Any { NSMutableString(string: _text) }
  open var length: Int { _text.length }

  /// Callers use the bytes after the object has gone, so the program keeps one copy of each text that is asked for.
  open var utf8String: UnsafePointer<CChar>? {
    _cStringsLock.withLock {
      let key = Array(_text.utf8)
      if _cStrings[key] == nil { _cStrings[key] = UnsafePointer(strdup(_text)) }
      return _cStrings[key]
    }
  }

  open func character(at index: Int) -> unichar { _text.utf16[String.Index(utf16Offset: index, in: _text)] }
}

private let _cStringsLock = NSLock()
private var _cStrings: [[UInt8]: UnsafePointer<CChar>] = [:]

extension String: _Bridged {
  public init(_ string: NSString) { self = string._text }
  public init?(_bridging string: NSString) { self = string._text }
  public var _bridged: NSString { NSString(string: self) }
}

extension NSString {
  public func isEqual(to other: String) -> Bool { _text.utf8.elementsEqual(other.utf8) }
  public func substring(from index: Int) -> String { substring(with: NSRange(index..<length)) }
  public func substring(to index: Int) -> String { substring(with: NSRange(0..<index)) }
  public func substring(with range: NSRange) -> String { String(_text[range._bounds(in: _text)]) }
  public func hasPrefix(_ other: String) -> Bool { _text.hasPrefix(other) }
  public func hasSuffix(_ other: String) -> Bool { _text.hasSuffix(other) }
  public func contains(_ other: String) -> Bool { _text.range(of: other) != nil }
  public func appending(_ other: String) -> String { _text + other }
  public func components(separatedBy separator: String) -> [String] { _text.components(separatedBy: separator) }
  public func components(separatedBy separator: CharacterSet) -> [String] { _text.components(separatedBy: separator) }
  public func trimmingCharacters(in set: CharacterSet) -> String { _text.trimmingCharacters(in: set) }
  public func compare(_ other: String, options: CompareOptions = []) -> ComparisonResult {
    _text.compare(other, options: options)
  }
  public func caseInsensitiveCompare(_ other: String) -> ComparisonResult { _text.caseInsensitiveCompare(other) }
  public func localizedCompare(_ other: String) -> ComparisonResult { _text.localizedCompare(other) }
  public func lengthOfBytes(using encoding: UInt) -> Int { _text.lengthOfBytes(using: String.Encoding(rawValue: encoding)) }
  public func padding(toLength length: Int, withPad pad: String, startingAt index: Int) -> String {
    _text.padding(toLength: length, withPad: pad, startingAt: index)
  }
  public func data(using encoding: UInt) -> Data? { _text.data(using: String.Encoding(rawValue: encoding)) }
  public func lineRange(for range: NSRange) -> NSRange {
    NSRange(_text.lineRange(for: range._bounds(in: _text)), in: _text)
  }
  public var lowercased: String { _text.lowercased() }
  public var uppercased: String { _text.uppercased() }
  public var capitalized: String { _text.capitalized }

  public func range(of other: String, options: CompareOptions = [], range: NSRange? = nil) -> NSRange {
    NSRange(_ifFound: _text.range(of: other, options: options, range: range?._bounds(in: _text)), in: _text)
  }

  public func rangeOfCharacter(from set: CharacterSet, options: CompareOptions = [], range: NSRange? = nil) -> NSRange {
    NSRange(_ifFound: _text.rangeOfCharacter(from: set, options: options, range: range?._bounds(in: _text)), in: _text)
  }

  public func replacingCharacters(in range: NSRange, with replacement: String) -> String {
    _text.replacingCharacters(in: range._bounds(in: _text), with: replacement)
  }

  public func replacingOccurrences(
    of target: String, with replacement: String, options: CompareOptions = [], range: NSRange? = nil
  ) -> String {
    _text.replacingOccurrences(of: target, with: replacement, options: options, range: range?._bounds(in: _text))
  }

  // MARK: The number that the text starts with

  public var doubleValue: Double { Scanner(string: _text).scanDouble() ?? 0 }
  public var floatValue: Float { Float(doubleValue) }
  public var integerValue: Int { Scanner(string: _text).scanInt() ?? 0 }
  public var intValue: Int32 { Int32(clamping: integerValue) }
  public var longLongValue: Int64 { Int64(integerValue) }
  public var boolValue: Bool {
    integerValue != 0 || _text.first { !$0.isWhitespace }.map { "YyTt".contains($0) } ?? false
  }

  // MARK: Paths

  public var isAbsolutePath: Bool { _text._isAbsolutePath || _text.hasPrefix("~") }
  public var lastPathComponent: String { _text._lastPathComponent }
  public var pathExtension: String { _text._pathExtension }
  public var deletingLastPathComponent: String { _tidy._deletingLastPathComponent }
  public var deletingPathExtension: String { _tidy._deletingPathExtension }
  public var expandingTildeInPath: String { _text._expandingTilde }
  public var standardizingPath: String { expandingTildeInPath._standardizedPath }
  public var resolvingSymlinksInPath: String { expandingTildeInPath._resolvingSymlinks }
  public var pathComponents: [String] { _text._pathComponents + (_text._endsInSlash && length > 1 ? ["/"] : []) }
  public func appendingPathComponent(_ component: String) -> String {
    _text.isEmpty || component.isEmpty ? _text + component : _text._withFinalSlash + component
  }
  public func appendingPathExtension(_ suffix: String) -> String? {
    _text._pathNames.isEmpty ? nil : _tidy + "." + suffix
  }

  public var abbreviatingWithTildeInPath: String {
    let home = NSHomeDirectory()
    return (_text + "/").hasPrefix(home + "/") ? "~" + _text.dropFirst(home.count) : _text
  }

  public static func path(withComponents components: [String]) -> String {
    NSString(string: components.drop { $0.isEmpty }.joined(separator: "/"))._tidy
  }

  var _tidy: String { (_text._isAbsolutePath ? "/" : "") + _text._pathNames.joined(separator: "/") }
}

open class NSMutableString: NSString {
  public convenience init(capacity: Int) { self.init(string: "") }

  open func setString(_ string: String) { _text = string }
  open func append(_ string: String) { _text += string }
  open func insert(_ string: String, at index: Int) { replaceCharacters(in: NSRange(index..<index), with: string) }
  open func deleteCharacters(in range: NSRange) { replaceCharacters(in: range, with: "") }
  open func replaceCharacters(in range: NSRange, with string: String) {
    _text.replaceSubrange(range._bounds(in: _text), with: string)
  }
}
