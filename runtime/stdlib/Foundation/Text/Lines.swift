extension String {
  public struct EnumerationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var byLines: Self { Self(rawValue: 0) }
    public static var byParagraphs: Self { Self(rawValue: 1) }
    public static var byComposedCharacterSequences: Self { Self(rawValue: 2) }
    public static var reverse: Self { Self(rawValue: 256) }
    public static var substringNotRequired: Self { Self(rawValue: 512) }
  }
}

func _endsParagraph(_ c: Character) -> Bool { c.isNewline && (c.asciiValue == 10 || c == "\r" || c == "\u{2029}") }
func _endsLine(_ c: Character) -> Bool { c.isNewline && c != "\u{B}" && c != "\u{C}" }

extension StringProtocol {
  /// The whole lines or paragraphs that a range touches.
  func _block(
    around range: Range<String.Index>, endedBy isEnd: (Character) -> Bool
  ) -> (start: String.Index, contentsEnd: String.Index, end: String.Index) {
    let start = self[..<range.lowerBound].lastIndex(where: isEnd).map { index(after: $0) } ?? startIndex
    let last = range.isEmpty ? range.lowerBound : index(before: range.upperBound)
    guard let stop = self[last...].firstIndex(where: isEnd) else { return (start, endIndex, endIndex) }
    return (start, stop, index(after: stop))
  }

  public func lineRange<R: RangeExpression>(for range: R) -> Range<String.Index> where R.Bound == String.Index {
    let line = _block(around: range.relative(to: self), endedBy: _endsLine)
    return line.start..<line.end
  }

  public func paragraphRange<R: RangeExpression>(for range: R) -> Range<String.Index> where R.Bound == String.Index {
    let paragraph = _block(around: range.relative(to: self), endedBy: _endsParagraph)
    return paragraph.start..<paragraph.end
  }

  public func getLineStart<R: RangeExpression>(
    _ start: UnsafeMutablePointer<String.Index>, end: UnsafeMutablePointer<String.Index>,
    contentsEnd: UnsafeMutablePointer<String.Index>, for range: R
  ) where R.Bound == String.Index {
    (start.pointee, contentsEnd.pointee, end.pointee) = _block(around: range.relative(to: self), endedBy: _endsLine)
  }

  public func enumerateLines(invoking body: (String, inout Bool) -> Void) {
    var lines = split(omittingEmptySubsequences: false, whereSeparator: _endsLine)
    if lines.last!.isEmpty { lines.removeLast() }
    var stops = false
    for line in lines where !stops { body(String(line), &stops) }
  }

  public func enumerateSubstrings<R: RangeExpression>(
    in range: R, options: String.EnumerationOptions = [],
    _ body: (String?, _ range: Range<String.Index>, _ enclosingRange: Range<String.Index>, inout Bool) -> Void
  ) where R.Bound == String.Index {
    var parts = [(text: Substring, end: String.Index)]()
    var rest = self[range.relative(to: self)]
    while !rest.isEmpty {
      let byCharacter = options.contains(.byComposedCharacterSequences)
      let isEnd = options.contains(.byParagraphs) ? _endsParagraph : _endsLine
      let text = byCharacter ? rest.prefix(1) : rest.prefix { !isEnd($0) }
      rest = rest[text.endIndex...].dropFirst(byCharacter ? 0 : 1)
      parts.append((text, rest.startIndex))
    }
    if options.contains(.reverse) { parts.reverse() }
    var stops = false
    for (text, end) in parts where !stops {
      body(
        options.contains(.substringNotRequired) ? nil : String(text), text.startIndex..<text.endIndex,
        text.startIndex..<end, &stops)
    }
  }
}
