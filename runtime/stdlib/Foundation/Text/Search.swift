@_extern(c, "memmem")
func _findBytes(
  _ text: UnsafePointer<UInt8>, _ count: Int, _ pattern: UnsafePointer<UInt8>, _ patternCount: Int
) -> UnsafePointer<UInt8>?
@_extern(c, "swc_is_composed") func _isSurelyComposed(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> Bool

/// Foundation's search for a string. Unless it is literal it goes by units, which are finer than characters: a scalar and
/// the marks on it. Positions are offsets in the UTF-8 of the text's base.
struct _Search {
  let text: String
  var region: Range<Int>
  let options: String.CompareOptions

  /// The pattern in the form in which units are compared.
  let key: String

  /// Whether to look for the key's own bytes. That stops at text that might spell the key otherwise.
  var seeksBytes: Bool

  @inline(never)
  static func range(of pattern: String, in text: Substring, options: String.CompareOptions) -> Range<String.Index>? {
    var search = _Search(for: pattern, in: text, options: options)
    return search.next().map { $0._asIndices }
  }

  @inline(never)
  static func replacing(
    _ pattern: String, in text: Substring, options: String.CompareOptions, with replacement: String
  ) -> String {
    var search = _Search(for: pattern, in: text, options: options)
    var matches = [Range<Int>]()
    while let match = search.next() { matches.append(match) }
    if options.contains(.backwards) { matches.reverse() }
    var (result, copied) = ("", text._lower)
    for match in matches {
      result += text[(copied..<match.lowerBound)._asIndices]
      result += replacement
      copied = match.upperBound
    }
    return result + text[(copied..<text._upper)._asIndices]
  }

  init(for pattern: String, in part: Substring, options: String.CompareOptions) {
    (text, region, self.options) = (part.base, part._lower..<part._upper, options)
    (key, seeksBytes) = (options._key(for: pattern), options.rawValue & ~String.CompareOptions.literal.rawValue == 0)
  }

  /// Finds a match, and leaves the region beyond it.
  mutating func next() -> Range<Int>? {
    if key.isEmpty { return nil }
    let isBackwards = options.contains(.backwards)
    guard let match = isBackwards ? last() : first() else { return nil }
    region = isBackwards ? region.lowerBound..<match.lowerBound : match.upperBound..<region.upperBound
    return match
  }

  mutating func first() -> Range<Int>? {
    var start = region.lowerBound
    while true {
      if seeksBytes { start = candidate(from: start) }
      if start >= region.upperBound { return nil }
      if let end = end(ofMatchAt: start) { return start..<end }
      if options.contains(.anchored) { return nil }
      start += 1
    }
  }

  func last() -> Range<Int>? {
    for start in region.reversed() {
      guard let end = end(ofMatchAt: start) else { continue }
      if end == region.upperBound || !options.contains(.anchored) { return start..<end }
    }
    return nil
  }

  /// No match starts before the result.
  mutating func candidate(from start: Int) -> Int {
    var (text, key) = (text, key)
    let isExact = options.contains(.literal) || key.utf8.allSatisfy(UTF8.isASCII)
    return text.withUTF8 { bytes in
      key.withUTF8 { wanted in
        let (rest, count) = (bytes.baseAddress! + start, region.upperBound - start)
        let skipped = _findBytes(rest, count, wanted.baseAddress!, wanted.count).map { $0 - rest } ?? count
        seeksBytes = isExact || _isSurelyComposed(rest, min(skipped + wanted.count, count))
        return seeksBytes ? start + skipped : start
      }
    }
  }

  @inline(__always)
  func end(ofMatchAt start: Int) -> Int? {
    let (lead, wanted) = (text._byte(start), key._byte(0))
    let isOtherASCII = lead | wanted < 0x80 && lead | 32 != wanted | 32
    return isOtherASCII || UTF8.isContinuation(lead) ? nil : compare(at: start)
  }

  func compare(at start: Int) -> Int? {
    var (position, matched) = (start, 0)
    while matched < key.utf8.count {
      guard position < region.upperBound else { return nil }
      let end = endOfUnit(at: position)
      if end == position + 1 {
        let byte = text._byte(position)
        guard key._byte(matched) == (options._ignoresCase && byte &- 65 < 26 ? byte | 32 : byte) else { return nil }
        matched += 1
      } else {
        for byte in options._key(for: String(text[(position..<end)._asIndices])).utf8 {
          guard matched < key.utf8.count, key._byte(matched) == byte else { return nil }
          matched += 1
        }
      }
      if matched == 0 { return nil }  // a mark that is ignored starts no match
      position = end
    }
    return position
  }

  func endOfUnit(at start: Int) -> Int {
    var end = start + UTF8.width(text._scalar(start))
    while end < region.upperBound, text._byte(end) >= 0xCC, !options.contains(.literal) {
      let scalar = text._scalar(end)
      let isJamoAfterLead = (0x1160...0x11FF).contains(scalar.value)
      guard scalar.properties.isGraphemeExtend || scalar.properties.isEmojiModifier || isJamoAfterLead else { break }
      end += UTF8.width(scalar)
    }
    return end
  }
}
