public typealias TimeInterval = Double

public var NSTimeIntervalSince1970: TimeInterval { Date.timeIntervalBetween1970AndReferenceDate }

func _seconds(on clock: Int32) -> timespec {
  var now = timespec()
  clock_gettime(clock, &now)
  return now
}

public struct Date: Hashable, Strideable, CustomStringConvertible, CustomDebugStringConvertible, Sendable {
  public var timeIntervalSinceReferenceDate: TimeInterval

  public static var timeIntervalBetween1970AndReferenceDate: TimeInterval { 978_307_200 }
  public static var now: Date { Date() }
  public static var distantPast: Date { Date(timeIntervalSinceReferenceDate: -63_114_076_800) }
  public static var distantFuture: Date { Date(timeIntervalSinceReferenceDate: 63_113_904_000) }
  public static var timeIntervalSinceReferenceDate: TimeInterval { Date().timeIntervalSinceReferenceDate }

  public init(timeIntervalSinceReferenceDate seconds: TimeInterval) { timeIntervalSinceReferenceDate = seconds }
  public init(timeIntervalSinceNow seconds: TimeInterval) { self = Date() + seconds }
  public init(timeInterval seconds: TimeInterval, since date: Date) { self = date + seconds }

  public init(timeIntervalSince1970 seconds: TimeInterval) {
    timeIntervalSinceReferenceDate = seconds - Date.timeIntervalBetween1970AndReferenceDate
  }

  public init() {
    let now = _seconds(on: CLOCK_REALTIME)
    self = Date(timeIntervalSince1970: Double(now.tv_sec)) + Double(now.tv_nsec) / 1e9
  }

  public var timeIntervalSince1970: TimeInterval {
    timeIntervalSinceReferenceDate + Date.timeIntervalBetween1970AndReferenceDate
  }
  public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(Date()) }
  public func timeIntervalSince(_ date: Date) -> TimeInterval {
    timeIntervalSinceReferenceDate - date.timeIntervalSinceReferenceDate
  }
  public func distance(to other: Date) -> TimeInterval { other.timeIntervalSince(self) }
  public func advanced(by seconds: TimeInterval) -> Date { self + seconds }
  public func addingTimeInterval(_ seconds: TimeInterval) -> Date { self + seconds }
  public mutating func addTimeInterval(_ seconds: TimeInterval) { self += seconds }

  public func compare(_ other: Date) -> ComparisonResult { ComparisonResult(_of: self, to: other) }

  /// Since 1970. Calendars treat any date more than a million years away, or NaN, as that far.
  var _wholeSeconds: Int {
    Int(Double.maximum(-3e13, .minimum(timeIntervalSinceReferenceDate, 3e13)).rounded(.down)) + 978_307_200
  }
  var _fraction: TimeInterval {
    timeIntervalSinceReferenceDate.isFinite
      ? timeIntervalSinceReferenceDate - timeIntervalSinceReferenceDate.rounded(.down) : 0
  }

  init(_wholeSeconds seconds: Int) { self.init(timeIntervalSince1970: Double(seconds)) }

  public static func == (lhs: Date, rhs: Date) -> Bool {
    lhs.timeIntervalSinceReferenceDate == rhs.timeIntervalSinceReferenceDate
  }
  public static func < (lhs: Date, rhs: Date) -> Bool { lhs.timeIntervalSince(rhs) < 0 }
  @_disfavoredOverload
  public static func + (lhs: Date, rhs: TimeInterval) -> Date {
    Date(timeIntervalSinceReferenceDate: lhs.timeIntervalSinceReferenceDate + rhs)
  }
  @_disfavoredOverload
  public static func - (lhs: Date, rhs: TimeInterval) -> Date { lhs + -rhs }
  public static func += (lhs: inout Date, rhs: TimeInterval) { lhs = lhs + rhs }
  public static func -= (lhs: inout Date, rhs: TimeInterval) { lhs = lhs - rhs }

  public var debugDescription: String { description }

  public var description: String {
    guard self >= .distantPast, self <= .distantFuture else { return "<description unavailable>" }
    return _dayAndTime.day + " " + _dayAndTime.time + " +0000"
  }
}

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
