public enum ComparisonResult: Int, Codable, Sendable {
  case orderedAscending = -1
  case orderedSame = 0
  case orderedDescending = 1

  init<T: Comparable>(_of a: T, to b: T) {
    self = a == b ? .orderedSame : (a < b ? .orderedAscending : .orderedDescending)
  }
}

extension String {
  public struct CompareOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    // The costly options bring their code with them, so a program that names none of them has none of it.
    var _fold: ((String, CompareOptions) -> String)?
    var _patterns: _PatternSearch?

    init(_bits: UInt, fold: ((String, CompareOptions) -> String)? = nil, patterns: _PatternSearch? = nil) {
      (rawValue, _fold, _patterns) = (_bits, _bits & 0x181 == 0 ? nil : fold, _bits & 1024 == 0 ? nil : patterns)
    }

    public init() { self.init(_bits: 0) }
    public init(rawValue: UInt) { self.init(_bits: rawValue, fold: _folded, patterns: _PatternSearch()) }
    public static var caseInsensitive: Self { Self(_bits: 1, fold: _folded) }
    public static var literal: Self { Self(_bits: 2) }
    public static var backwards: Self { Self(_bits: 4) }
    public static var anchored: Self { Self(_bits: 8) }
    public static var numeric: Self { Self(_bits: 64) }
    public static var diacriticInsensitive: Self { Self(_bits: 128, fold: _folded) }
    public static var widthInsensitive: Self { Self(_bits: 256, fold: _folded) }
    public static var forcedOrdering: Self { Self(_bits: 512) }
    public static var regularExpression: Self { Self(_bits: 1024, patterns: _PatternSearch()) }

    public func contains(_ member: Self) -> Bool { rawValue & member.rawValue == member.rawValue }
    public mutating func formUnion(_ other: Self) { _become(rawValue | other.rawValue, with: other) }
    public mutating func formIntersection(_ other: Self) { _become(rawValue & other.rawValue, with: other) }
    public mutating func formSymmetricDifference(_ other: Self) { _become(rawValue ^ other.rawValue, with: other) }

    var _ignoresCase: Bool { rawValue & 1 != 0 }

    /// Texts that the options take for equal have the same key.
    func _key(for text: String) -> String { _fold?(text, self) ?? (contains(.literal) ? text : text._composed()) }

    /// Foundation orders letters with their accents apart, so that é comes before f.
    func _orderKey(for text: String) -> String {
      let folded = _fold?(text, self) ?? text
      return contains(.literal) || folded.utf8.allSatisfy(UTF8.isASCII) ? folded : folded.decomposedStringWithCanonicalMapping
    }

    mutating func _become(_ bits: UInt, with other: Self) {
      self = Self(_bits: bits, fold: _fold ?? other._fold, patterns: _patterns ?? other._patterns)
    }
  }
}

func _folded(_ text: String, _ options: String.CompareOptions) -> String {
  if text.utf8.allSatisfy(UTF8.isASCII) { return options._ignoresCase ? text.lowercased() : text }
  var folded = text
  if options._ignoresCase, text.unicodeScalars.contains(where: { $0.properties.changesWhenCaseFolded }) {
    folded = ""
    for scalar in text.unicodeScalars {
      folded += scalar.properties.changesWhenCaseFolded ? scalar.properties.uppercaseMapping.lowercased() : String(scalar)
    }
  }
  if options.rawValue & 128 != 0 {
    folded = String(folded.decomposedStringWithCanonicalMapping.unicodeScalars.filter { $0.value &- 0x300 >= 0x70 })
  }
  if options.rawValue & 256 != 0 {
    let narrow = folded.unicodeScalars.map { $0.value &- 0xFF01 < 94 ? Unicode.Scalar($0.value - 0xFEE0)! : $0 }
    folded = String(String.UnicodeScalarView(narrow))
  }
  return folded._composed()
}

/// Compares runs of digits by their value, and all else byte by byte.
func _compareNumerically(_ a: String, _ b: String) -> ComparisonResult {
  func takeNumber(_ text: inout Substring.UTF8View) -> Substring.UTF8View {
    let digits = text.prefix { $0 &- 48 < 10 }
    text = text[digits.endIndex...]
    return digits.drop { $0 == 48 }
  }
  var (a, b) = (a.utf8[...], b.utf8[...])
  while let x = a.first, let y = b.first {
    if x &- 48 < 10, y &- 48 < 10 {
      let (m, n) = (takeNumber(&a), takeNumber(&b))
      if m.count != n.count { return ComparisonResult(_of: m.count, to: n.count) }
      if !m.elementsEqual(n) { return ComparisonResult(_of: m.description, to: n.description) }
    } else {
      if x != y { return ComparisonResult(_of: x, to: y) }
      (a, b) = (a.dropFirst(), b.dropFirst())
    }
  }
  return ComparisonResult(_of: a.count, to: b.count)
}

/// The letters without case or accents, and ASCII's other signs moved, in English order, to just below the digits.
func _collationKey(_ text: String) -> String {
  let signs = ##" _-,;:!?.'"()[]{}@*/\&#%`^+<=>|~$"##.utf8
  let bytes = _folded(text, [.caseInsensitive, .diacriticInsensitive]).utf8.map { byte -> UInt8 in
    guard byte < 0x80, byte &- 97 >= 26, let place = signs.firstIndex(of: byte) else { return byte }
    return UInt8(48 - signs[place...].count)
  }
  return String(decoding: bytes, as: UTF8.self)
}

extension StringProtocol {
  public func folding(options: String.CompareOptions = [], locale: Locale?) -> String {
    options._fold?(String(self), options) ?? String(self)
  }

  public func compare<T: StringProtocol>(
    _ other: T, options: String.CompareOptions = [], range: Range<String.Index>? = nil, locale: Locale?
  ) -> ComparisonResult {
    guard let locale, !locale._isPOSIX else { return compare(other, options: options, range: range) }
    locale._requireSupport()
    return _slice(in: range)._collate(String(other), options)
  }

  public func compare<T: StringProtocol>(
    _ other: T, options: String.CompareOptions = [], range: Range<String.Index>? = nil
  ) -> ComparisonResult {
    let part = _slice(in: range)
    let (a, b) = (options._orderKey(for: String(part)), options._orderKey(for: String(other)))
    var order = ComparisonResult.orderedSame
    if options.contains(.numeric) {
      order = _compareNumerically(a, b)
    } else if !a.utf8.elementsEqual(b.utf8) {
      order = a.utf16.lexicographicallyPrecedes(b.utf16) ? .orderedAscending : .orderedDescending
    }
    guard order == .orderedSame, options.contains(.forcedOrdering) else { return order }
    return ComparisonResult(_of: String(part), to: String(other))
  }

  public func commonPrefix<T: StringProtocol>(with other: T, options: String.CompareOptions = []) -> String {
    func key(_ character: Character) -> String.UTF8View { options._key(for: String(character)).utf8 }
    return String(zip(self, other).prefix { key($0.0).elementsEqual(key($0.1)) }.map { $0.0 })
  }

  public func caseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    compare(other, options: .caseInsensitive)
  }

  /// The order of English: by letter, then by accent, and then with lowercase first.
  func _collate(_ other: String, _ options: String.CompareOptions) -> ComparisonResult {
    var order = _collationKey(String(self)).compare(_collationKey(other), options: options.intersection(.numeric))
    if order == .orderedSame { order = compare(other, options: options.union(.caseInsensitive)) }
    return order == .orderedSame && !options.contains(.caseInsensitive) ? other.compare(self) : order
  }

  public func localizedCompare<T: StringProtocol>(_ other: T) -> ComparisonResult { _collate(String(other), []) }
  public func localizedStandardCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    _collate(String(other), .numeric)
  }

  public func localizedCaseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    _collate(String(other), .caseInsensitive)
  }
}
