// Finding and replacing one collection inside another.

extension Collection where Element: Equatable {
  /// The position after `pattern`, if it occurs at `start`.
  func _match<S: Sequence>(_ pattern: S, at start: Index) -> Index? where S.Element == Element {
    var position = start
    for expected in pattern {
      guard let element = _next(at: &position), element == expected else { return nil }
    }
    return .some(position)
  }

  func _search<C: Collection>(_ pattern: C, from start: Index) -> Range<Index>? where C.Element == Element {
    guard let first = pattern.first else { return start..<start }
    let rest = pattern.dropFirst()
    var position = start
    var next = start
    while let element = _next(at: &next) {
      if element == first, let end = _match(rest, at: next) { return position..<end }
      position = next
    }
    return nil
  }

  /// Up to `limit` occurrences that do not overlap. An empty pattern occurs at every position.
  func _ranges<C: Collection>(of pattern: C, limit: Int) -> [Range<Index>] where C.Element == Element {
    var found = [Range<Index>]()
    var position = startIndex
    while found.count < limit, let range = _search(pattern, from: position) {
      found.append(range)
      position = range.upperBound
      if range.isEmpty, _next(at: &position)._isNil { break }
    }
    return found
  }

  public func firstRange<C: Collection>(of other: C) -> Range<Index>? where C.Element == Element {
    _search(other, from: startIndex)
  }

  public func ranges<C: Collection>(of other: C) -> [Range<Index>] where C.Element == Element {
    _ranges(of: other, limit: Int.max)
  }

  @_disfavoredOverload
  public func contains<C: Collection>(_ other: C) -> Bool where C.Element == Element { !firstRange(of: other)._isNil }

  public func trimmingPrefix<Prefix: Sequence>(_ prefix: Prefix) -> SubSequence where Prefix.Element == Element {
    _slice(_match(prefix, at: startIndex) ?? startIndex, endIndex)
  }

  @_disfavoredOverload
  public func split<C: Collection>(
    separator: C, maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true
  ) -> [SubSequence] where C.Element == Element {
    var pieces = [SubSequence]()
    var start = startIndex
    for range in ranges(of: separator) {
      if pieces.count == maxSplits { break }
      if !omittingEmptySubsequences || start != range.lowerBound { pieces.append(_slice(start, range.lowerBound)) }
      start = range.upperBound
    }
    if !omittingEmptySubsequences || start != endIndex { pieces.append(_slice(start, endIndex)) }
    return pieces
  }
}

extension Collection {
  public func trimmingPrefix(while predicate: (Element) throws -> Bool) rethrows -> SubSequence {
    _slice(try _endOfPrefix(while: predicate), endIndex)
  }
}

extension RangeReplaceableCollection {
  public mutating func trimPrefix(while predicate: (Element) throws -> Bool) rethrows {
    let end = try _endOfPrefix(while: predicate)
    removeSubrange(startIndex..<end)
  }

  func _replacing<Replacement: Collection>(_ ranges: [Range<Index>], with replacement: Replacement) -> Self
  where Replacement.Element == Element {
    var result = Self()
    var start = startIndex
    for range in ranges {
      result.append(contentsOf: _slice(start, range.lowerBound))
      result.append(contentsOf: replacement)
      start = range.upperBound
    }
    result.append(contentsOf: _slice(start, endIndex))
    return result
  }
}

extension RangeReplaceableCollection where Element: Equatable {
  public func replacing<C: Collection, Replacement: Collection>(
    _ other: C, with replacement: Replacement, maxReplacements: Int = Int.max
  ) -> Self where C.Element == Element, Replacement.Element == Element {
    _replacing(_ranges(of: other, limit: maxReplacements), with: replacement)
  }

  public func replacing<C: Collection, Replacement: Collection>(
    _ other: C, with replacement: Replacement, subrange: Range<Index>, maxReplacements: Int = Int.max
  ) -> Self where C.Element == Element, Replacement.Element == Element {
    _replacing(self[subrange]._ranges(of: other, limit: maxReplacements), with: replacement)
  }

  public mutating func replace<C: Collection, Replacement: Collection>(
    _ other: C, with replacement: Replacement, maxReplacements: Int = Int.max
  ) where C.Element == Element, Replacement.Element == Element {
    self = replacing(other, with: replacement, maxReplacements: maxReplacements)
  }

  public mutating func trimPrefix<Prefix: Sequence>(_ prefix: Prefix) where Prefix.Element == Element {
    if let end = _match(prefix, at: startIndex) { removeSubrange(startIndex..<end) }
  }
}

extension Collection where SubSequence == Self {
  @_disfavoredOverload
  public mutating func trimPrefix(while predicate: (Element) throws -> Bool) rethrows {
    self = try trimmingPrefix(while: predicate)
  }

  @_disfavoredOverload
  public mutating func trimPrefix<Prefix: Sequence>(_ prefix: Prefix) where Prefix.Element == Element, Element: Equatable {
    self = trimmingPrefix(prefix)
  }
}
