extension StringProtocol {
  func _slice(in range: Range<String.Index>?) -> Substring { self[range ?? startIndex..<endIndex] }

  public func range<T: StringProtocol>(
    of text: T, options: String.CompareOptions = [], range searchRange: Range<String.Index>? = nil,
    locale: Locale? = nil
  ) -> Range<String.Index>? {
    let part = _slice(in: searchRange)
    if let patterns = options._patterns { return patterns.find(String(text), part, options) }
    return _Search.range(of: String(text), in: part, options: options)
  }

  public func contains<T: StringProtocol>(_ other: T) -> Bool { range(of: other) != nil }

  public func rangeOfCharacter(
    from set: CharacterSet, options: String.CompareOptions = [], range searchRange: Range<String.Index>? = nil
  ) -> Range<String.Index>? {
    let scalars = _slice(in: searchRange).unicodeScalars
    let found =
      options.contains(.backwards) ? scalars.lastIndex(where: set.contains) : scalars.firstIndex(where: set.contains)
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
    _slice(in: nil).unicodeScalars.split(omittingEmptySubsequences: false, whereSeparator: separator.contains).map {
      String($0)
    }
  }

  public func trimmingCharacters(in set: CharacterSet) -> String {
    let whole = _slice(in: nil)
    var (start, end) = (whole._lower, whole._upper)
    while start < end, case let scalar = whole.base._scalar(start), set.contains(scalar) { start += UTF8.width(scalar) }
    while start < end, case let scalar = whole.base._scalar(end - 1), set.contains(scalar) { end -= UTF8.width(scalar) }
    return String(whole[(start..<end)._asIndices])
  }

  public func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
    of target: Target, with replacement: Replacement, options: String.CompareOptions = [],
    range searchRange: Range<String.Index>? = nil
  ) -> String {
    let part = _slice(in: searchRange)
    let replaced =
      options._patterns?.replace(String(target), part, options, String(replacement))
      ?? _Search.replacing(String(target), in: part, options: options, with: String(replacement))
    return searchRange.map { replacingCharacters(in: $0, with: replaced) } ?? replaced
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
    precondition(newLength >= 0, "A string cannot have a negative length")
    let (missing, pad) = (newLength - utf16.count, String(padString))
    if missing <= 0 { return String(self)._units(0..<newLength) }
    precondition(0..<pad.utf16.count ~= padIndex, "The index is outside the padding")
    let copies = String(repeating: pad, count: (padIndex + missing - 1) / pad.utf16.count + 1)
    return String(self) + copies._units(padIndex..<padIndex + missing)
  }

  public var capitalized: String {
    var result = ""
    var isInWord = false
    for scalar in unicodeScalars {
      let properties = scalar.properties
      if isInWord ? !properties.changesWhenLowercased : !properties.changesWhenTitlecased {
        result.unicodeScalars.append(scalar)
      } else {
        result += isInWord ? properties.lowercaseMapping : properties.titlecaseMapping
      }
      if properties.isCased || !_staysInWord(scalar) { isInWord = properties.isCased }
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

  public func rangeOfComposedCharacterSequences<R: RangeExpression>(for range: R) -> Range<String.Index>
  where R.Bound == String.Index {
    let bounds = range.relative(to: self)
    let last = bounds.isEmpty ? bounds.lowerBound : unicodeScalars.index(before: bounds.upperBound)
    if last == endIndex { return bounds }
    return rangeOfComposedCharacterSequence(at: bounds.lowerBound).lowerBound..<index(after: last)
  }

  public func appending<T: StringProtocol>(_ other: T) -> String { String(self) + String(other) }
  public func substring(from index: String.Index) -> String { String(suffix(from: index)) }
  public func substring(to index: String.Index) -> String { String(prefix(upTo: index)) }
  public func substring(with range: Range<String.Index>) -> String { String(self[range]) }
}

/// Whether a word may go on after a scalar that has no case. Of punctuation, only an apostrophe lets it.
func _staysInWord(_ scalar: Unicode.Scalar) -> Bool {
  scalar == "'" || scalar == "’" || scalar.properties.isCaseIgnorable && !Character(scalar).isPunctuation
}

extension String {
  public var length: Int { utf16.count }

  /// Half of a surrogate pair becomes U+FFFD.
  func _units(_ offsets: Range<Int>) -> String {
    let units = utf16.prefix(offsets.upperBound).dropFirst(offsets.lowerBound)
    return String(units) ?? String(decoding: units, as: UTF16.self)
  }
}
