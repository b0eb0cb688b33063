public var NSNotFound: Int { Int.max }

/// In a string, it counts UTF-16 code units.
public struct NSRange: Hashable, CustomStringConvertible, Sendable {
  public var location: Int
  public var length: Int

  public init() { self.init(location: 0, length: 0) }
  public init(location: Int, length: Int) { (self.location, self.length) = (location, length) }

  public init<R: RangeExpression>(_ region: R) where R.Bound: FixedWidthInteger, R.Bound.Stride: SignedInteger {
    let range = region.relative(to: 0..<R.Bound.max)
    self.init(location: Int(range.lowerBound), length: range.count)
  }

  public init<R: RangeExpression, S: StringProtocol>(_ region: R, in text: S) where R.Bound == String.Index {
    let range = region.relative(to: text)
    let start = range.lowerBound.utf16Offset(in: text)
    self.init(location: start, length: range.upperBound.utf16Offset(in: text) - start)
  }

  public init?(_ text: String) {
    let numbers = text.utf8.split { $0 &- 48 > 9 }.compactMap { Int($0.description) }
    guard numbers.count >= 2 else { return nil }
    self.init(location: numbers[0], length: numbers[1])
  }

  init(_ifFound range: Range<String.Index>?, in text: String) {
    self = range.map { NSRange($0, in: text) } ?? NSRange(location: NSNotFound, length: 0)
  }

  public var lowerBound: Int { location }
  public var upperBound: Int { location + length }
  public var description: String { "{\(location), \(length)}" }
  public func contains(_ index: Int) -> Bool { index >= location && index - location < length }
  public func union(_ other: NSRange) -> NSRange {
    NSRange(min(location, other.location)..<max(upperBound, other.upperBound))
  }
  public mutating func formUnion(_ other: NSRange) { self = union(other) }

  public func intersection(_ other: NSRange) -> NSRange? {
    guard contains(other.location) || other.contains(location) else { return nil }
    return NSRange(max(location, other.location)..<min(upperBound, other.upperBound))
  }

  func _bounds(in text: String) -> Range<String.Index> {
    guard let bounds = _indices(in: text) else { fatalError("The range \(self) is outside the string") }
    return bounds
  }

  /// They may split a surrogate pair.
  func _indices<S: StringProtocol>(in text: S) -> Range<String.Index>? {
    guard location != NSNotFound, location >= 0, length >= 0 else { return nil }
    let end = String.Index(utf16Offset: upperBound, in: text)
    return end <= text.endIndex ? String.Index(utf16Offset: location, in: text)..<end : nil
  }
}

extension NSRange: Codable {
  public init(from decoder: any Decoder) throws { (location, length) = try _decodePair(from: decoder) }
  public func encode(to encoder: any Encoder) throws { try _encodePair(location, length, to: encoder) }
}

extension Range where Bound == Int {
  public init?(_ range: NSRange) {
    if range.location == NSNotFound { return nil }
    self = range.lowerBound..<range.upperBound
  }
}

extension Range where Bound == String.Index {
  public init?<S: StringProtocol>(_ range: NSRange, in text: S) {
    guard let bounds = range._indices(in: text), !bounds.lowerBound._isTrailingSurrogate, !bounds.upperBound._isTrailingSurrogate
    else { return nil }
    self = bounds
  }
}

public func NSMakeRange(_ location: Int, _ length: Int) -> NSRange { NSRange(location: location, length: length) }
public func NSMaxRange(_ range: NSRange) -> Int { range.upperBound }
public func NSLocationInRange(_ location: Int, _ range: NSRange) -> Bool { range.contains(location) }
public func NSEqualRanges(_ a: NSRange, _ b: NSRange) -> Bool { a == b }
public func NSUnionRange(_ a: NSRange, _ b: NSRange) -> NSRange { a.union(b) }
public func NSIntersectionRange(_ a: NSRange, _ b: NSRange) -> NSRange { a.intersection(b) ?? NSRange() }
public func NSStringFromRange(_ range: NSRange) -> String { range.description }
