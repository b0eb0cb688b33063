public enum ComparisonResult: Int, Sendable {
  case orderedAscending = -1
  case orderedSame = 0
  case orderedDescending = 1

  init<T: Comparable>(_of a: T, to b: T) { self = a == b ? .orderedSame : (a < b ? .orderedAscending : .orderedDescending) }
}

extension String {
  public struct CompareOptions: OptionSet, Sendable {
    public typealias RawValue = UInt

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var caseInsensitive: CompareOptions { CompareOptions(rawValue: 1) }
    public static var literal: CompareOptions { CompareOptions(rawValue: 2) }
    public static var backwards: CompareOptions { CompareOptions(rawValue: 4) }
    public static var anchored: CompareOptions { CompareOptions(rawValue: 8) }
    public static var numeric: CompareOptions { CompareOptions(rawValue: 64) }
  }
}

@_extern(c, "memmem")
func _findBytes(
  _ text: UnsafePointer<UInt8>, _ count: Int, _ pattern: UnsafePointer<UInt8>, _ patternCount: Int
) -> UnsafePointer<UInt8>?

/// Foundation searches by characters, except that a CR-LF pair is two.
struct _Search {
  let pattern: [Character]
  let options: String.CompareOptions

  /// The pattern's bytes, when each occurrence has the same ones.
  let bytes: [UInt8]

  init(for text: String, options: String.CompareOptions) {
    self.options = options
    bytes = options.isEmpty && text.utf8.allSatisfy({ $0 < 0x80 }) ? Array(text.utf8) : []
    var units = [Character]()
    var rest = text[...]
    while let unit = _Search.takeUnit(from: &rest) { units.append(unit) }
    pattern = units
  }

  static func takeUnit(from text: inout Substring) -> Character? {
    guard text.utf8.first == 13 else { return text.popFirst() }
    text = Substring(text.utf8.dropFirst())
    return "\r"
  }

  /// The range of the pattern, if the text starts with it.
  func match(_ text: Substring) -> Range<String.Index>? {
    var rest = text
    for expected in pattern {
      guard let unit = _Search.takeUnit(from: &rest) else { return nil }
      if unit == expected { continue }
      guard options.contains(.caseInsensitive), unit.lowercased() == expected.lowercased() else { return nil }
    }
    return text.startIndex..<rest.startIndex
  }

  func first(in text: Substring) -> Range<String.Index>? {
    if pattern.isEmpty { return nil }
    if options.contains(.backwards) { return last(in: text) }
    var rest = text
    repeat {
      if !bytes.isEmpty { rest = Substring(rest.utf8.dropFirst(offsetOfBytes(in: rest))) }
      if let range = match(rest) { return range }
    } while !options.contains(.anchored) && _Search.takeUnit(from: &rest) != nil
    return nil
  }

  /// The count of the text when they are not in it.
  func offsetOfBytes(in text: Substring) -> Int {
    text.utf8.withContiguousStorageIfAvailable { (buffer: UnsafeBufferPointer<UInt8>) -> Int in
      guard let start = buffer.baseAddress, let found = _findBytes(start, buffer.count, bytes, bytes.count) else {
        return buffer.count
      }
      return start.distance(to: found)
    }!
  }

  func last(in text: Substring) -> Range<String.Index>? {
    var start = text.endIndex
    while start > text.startIndex {
      start =
        text.utf8[text.utf8.index(before: start)] == 10 ? text.utf8.index(before: start) : text.index(before: start)
      if let range = match(text[start..<text.endIndex]) {
        return options.contains(.anchored) && range.upperBound != text.endIndex ? nil : range
      }
    }
    return nil
  }

  /// The text between the occurrences.
  func pieces(of text: Substring) -> [String] {
    var result = [String]()
    var rest = text
    let isBackwards = options.contains(.backwards)
    while let range = first(in: rest) {
      let before = rest[rest.startIndex..<range.lowerBound]
      let after = rest[range.upperBound..<rest.endIndex]
      result.append(String(isBackwards ? after : before))
      rest = isBackwards ? before : after
      if options.contains(.anchored) { break }
    }
    result.append(String(rest))
    if isBackwards { result.reverse() }
    return result
  }
}

extension StringProtocol {
  func _slice(in range: Range<String.Index>?) -> Substring { self[range ?? startIndex..<endIndex] }

  public func range<T: StringProtocol>(
    of text: T, options: String.CompareOptions = [], range searchRange: Range<String.Index>? = nil
  ) -> Range<String.Index>? {
    _Search(for: String(text), options: options).first(in: _slice(in: searchRange))
  }

  @_disfavoredOverload
  public func contains<T: StringProtocol>(_ other: T) -> Bool { range(of: other) != nil }

  public func rangeOfCharacter(
    from set: CharacterSet, options: String.CompareOptions = [], range searchRange: Range<String.Index>? = nil
  ) -> Range<String.Index>? {
    let scalars = _slice(in: searchRange).unicodeScalars
    let found =
      options.contains(.backwards) ? scalars.lastIndex(where: set._test) : scalars.firstIndex(where: set._test)
    guard let start = found else { return nil }
    return start..<scalars.index(after: start)
  }

  public func components<T: StringProtocol>(separatedBy separator: T) -> [String] {
    if separator.isEmpty { return [String(self)] }
    return _slice(in: nil).split(separator: String(separator), omittingEmptySubsequences: false).map { String($0) }
  }

  public func components(separatedBy separator: CharacterSet) -> [String] {
    _slice(in: nil).unicodeScalars.split(omittingEmptySubsequences: false, whereSeparator: separator._test).map {
      String($0)
    }
  }

  public func trimmingCharacters(in set: CharacterSet) -> String {
    var scalars = _slice(in: nil).unicodeScalars
    while let first = scalars.first, set.contains(first) { scalars.removeFirst() }
    while let last = scalars.last, set.contains(last) { scalars.removeLast() }
    return String(scalars)
  }

  public func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
    of target: Target, with replacement: Replacement, options: String.CompareOptions = [],
    range searchRange: Range<String.Index>? = nil
  ) -> String {
    let part = _slice(in: searchRange)
    let pieces = _Search(for: String(target), options: options).pieces(of: part)
    return replacingCharacters(in: part.startIndex..<part.endIndex, with: pieces.joined(separator: String(replacement)))
  }

  public func replacingCharacters<T: StringProtocol, R: RangeExpression>(in range: R, with replacement: T) -> String
  where R.Bound == String.Index {
    let bounds = range.relative(to: self)
    return String(prefix(upTo: bounds.lowerBound)) + String(replacement) + String(suffix(from: bounds.upperBound))
  }

  /// The length is in UTF-16 code units.
  public func padding<T: StringProtocol>(
    toLength newLength: Int, withPad padString: T, startingAt padIndex: Int
  ) -> String {
    var units = Array(utf16.prefix(newLength))
    let pad = Array(padString.utf16)
    let kept = units.count
    while units.count < newLength { units.append(pad[(padIndex + units.count - kept) % pad.count]) }
    return String(decoding: units, as: UTF16.self)
  }

  public var capitalized: String {
    var result = ""
    var isInWord = false
    for character in self {
      result += isInWord ? character.lowercased() : character.uppercased()
      if character.isCased || !character.unicodeScalars.allSatisfy({ $0.properties.isCaseIgnorable }) {
        isInWord = character.isCased
      }
    }
    return result
  }

  public func commonPrefix<T: StringProtocol>(with other: T, options: String.CompareOptions = []) -> String {
    var result = ""
    for (mine, theirs) in zip(self, other) {
      guard String(mine).compare(String(theirs), options: options) == .orderedSame else { break }
      result.append(mine)
    }
    return result
  }

  public func compare<T: StringProtocol>(_ other: T, options: String.CompareOptions = []) -> ComparisonResult {
    let width = max(utf8.count, other.utf8.count)
    let (mine, theirs) = (_sortKey(options, width: width), other._sortKey(options, width: width))
    if mine == theirs { return .orderedSame }
    return mine < theirs ? .orderedAscending : .orderedDescending
  }

  /// Under `numeric`, zeros pad each run of digits to the same width.
  func _sortKey(_ options: String.CompareOptions, width: Int) -> String {
    var rest = (options.contains(.caseInsensitive) ? lowercased() : String(self))[...]
    var key = ""
    while options.contains(.numeric), let start = rest.firstIndex(where: { $0.isASCII && $0.isNumber }) {
      let digits = rest[start...].prefix { $0.isASCII && $0.isNumber }
      key += String(rest[..<start]) + String(repeating: "0", count: width - digits.count) + String(digits)
      rest = rest[digits.endIndex...]
    }
    return key + rest
  }

  public func localizedStandardCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    let order = compare(other, options: [.caseInsensitive, .numeric])
    return order == .orderedSame ? other.compare(self) : order
  }

  public func caseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    compare(other, options: .caseInsensitive)
  }

  /// The order of the default locale: by letter, and then with lowercase first.
  public func localizedCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    let order = caseInsensitiveCompare(other)
    return order == .orderedSame ? other.compare(self) : order
  }

  public func localizedCaseInsensitiveCompare<T: StringProtocol>(_ other: T) -> ComparisonResult {
    caseInsensitiveCompare(other)
  }

  public func localizedCaseInsensitiveContains<T: StringProtocol>(_ other: T) -> Bool {
    range(of: other, options: .caseInsensitive) != nil
  }

  public func appending<T: StringProtocol>(_ other: T) -> String { String(self) + String(other) }
  public func substring(from index: String.Index) -> String { String(suffix(from: index)) }
  public func substring(to index: String.Index) -> String { String(prefix(upTo: index)) }
  public func substring(with range: Range<String.Index>) -> String { String(self[range]) }
}
