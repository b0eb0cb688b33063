public struct DateInterval: Hashable, Comparable, Codable, CustomStringConvertible, Sendable {
  public var start: Date

  public var duration: TimeInterval {
    willSet { precondition(newValue >= 0, "Negative durations are not allowed") }
  }

  public init() { self.init(start: Date(), duration: 0) }
  public init(start: Date, end: Date) { self.init(start: start, duration: end.timeIntervalSince(start)) }

  public init(start: Date, duration: TimeInterval) {
    precondition(duration >= 0, "Reverse intervals are not allowed")
    (self.start, self.duration) = (start, duration)
  }

  public var end: Date {
    get { start + duration }
    set { duration = newValue.timeIntervalSince(start) }
  }

  public var description: String { "\(start) to \(end)" }
  public func contains(_ date: Date) -> Bool { start <= date && date <= end }
  public func intersects(_ other: DateInterval) -> Bool { contains(other.start) || other.contains(start) }
  public func compare(_ other: DateInterval) -> ComparisonResult { ComparisonResult(_of: self, to: other) }
  public static func < (lhs: DateInterval, rhs: DateInterval) -> Bool {
    (lhs.start, lhs.duration) < (rhs.start, rhs.duration)
  }

  public func intersection(with other: DateInterval) -> DateInterval? {
    intersects(other) ? DateInterval(start: max(start, other.start), end: min(end, other.end)) : nil
  }
}
