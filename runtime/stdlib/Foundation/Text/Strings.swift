@_extern(c, "memmem")
func _findBytes(
  _ text: UnsafePointer<UInt8>, _ count: Int, _ pattern: UnsafePointer<UInt8>, _ patternCount: Int
) -> UnsafePointer<UInt8>?

extension String.CompareOptions {
  /// Foundation searches by characters, except that a CR-LF pair is two. A literal search goes by scalars.
  func _takeUnit(from text: inout Substring) -> Character? {
    guard text.utf8.first == 13 || contains(.literal) else { return text.popFirst() }
    return text.unicodeScalars.popFirst().map { Character($0) }
  }

  func _equates(_ a: Character, _ b: Character) -> Bool {
    guard let fold = _fold else {
      return contains(.literal) ? a.unicodeScalars.first == b.unicodeScalars.first : a == b
    }
    if let x = a.asciiValue, let y = b.asciiValue {
      return x == y || rawValue & 1 == 1 && x ^ y == 32 && (x | 32) &- 97 < 26
    }
    return a == b || fold(String(a), self) == fold(String(b), self)
  }
}

struct _Search {
  let pattern: [Character]
  let options: String.CompareOptions

  /// The pattern's bytes, when each occurrence has the same ones.
  let bytes: [UInt8]

  init(for text: String, options: String.CompareOptions) {
    self.options = options
    let isExact = options.isEmpty && text.utf8.allSatisfy({ $0 < 0x80 }) || options == .literal
    bytes = isExact ? Array(text.utf8) : []
    var units = [Character]()
    var rest = text[...]
    while let unit = options._takeUnit(from: &rest) { units.append(unit) }
    pattern = units
  }

  /// The range of the pattern, if the text starts with it.
  func match(_ text: Substring) -> Range<String.Index>? {
    var rest = text
    for expected in pattern {
      guard let unit = options._takeUnit(from: &rest) else { return nil }
      guard options._equates(unit, expected) else { return nil }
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
    } while !options.contains(.anchored) && options._takeUnit(from: &rest) != nil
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
      let byScalar = options.contains(.literal) || text.utf8[text.utf8.index(before: start)] == 10
      start = byScalar ? text.unicodeScalars.index(before: start) : text.index(before: start)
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
    of text: T, options: String.CompareOptions = [], range searchRange: Range<String.Index>? = nil,
    locale: Locale? = nil
  ) -> Range<String.Index>? {
    let part = _slice(in: searchRange)
    if let patterns = options._patterns { return patterns.find(String(text), part, options) }
    return _Search(for: String(text), options: options).first(in: part)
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
    let end = scalars.index(after: start)
    let isAtEdge = options.contains(.backwards) ? end == scalars.endIndex : start == scalars.startIndex
    return isAtEdge || !options.contains(.anchored) ? start..<end : nil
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
    let replaced =
      options._patterns?.replace(String(target), part, options, String(replacement))
      ?? _Search(for: String(target), options: options).pieces(of: part).joined(separator: String(replacement))
    return replacingCharacters(in: part.startIndex..<part.endIndex, with: replaced)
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
      let capitals = isInWord ? "" : character.uppercased()
      result += capitals.isEmpty ? character.lowercased() : capitals.prefix(1) + capitals.dropFirst().lowercased()
      if character.isCased || !character.unicodeScalars.allSatisfy({ $0.properties.isCaseIgnorable }) {
        isInWord = character.isCased
      }
    }
    return result
  }

  public func localizedCaseInsensitiveContains<T: StringProtocol>(_ other: T) -> Bool {
    range(of: other, options: .caseInsensitive) != nil
  }

  public func localizedStandardRange<T: StringProtocol>(of other: T) -> Range<String.Index>? {
    range(of: other, options: [.caseInsensitive, .diacriticInsensitive])
  }

  public func localizedStandardContains<T: StringProtocol>(_ other: T) -> Bool {
    localizedStandardRange(of: other) != nil
  }

  public func rangeOfComposedCharacterSequence(at position: String.Index) -> Range<String.Index> {
    let end = index(after: position)
    return index(before: end)..<end
  }

  public func appending<T: StringProtocol>(_ other: T) -> String { String(self) + String(other) }
  public func substring(from index: String.Index) -> String { String(suffix(from: index)) }
  public func substring(to index: String.Index) -> String { String(prefix(upTo: index)) }
  public func substring(with range: Range<String.Index>) -> String { String(self[range]) }
}
