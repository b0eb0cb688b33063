public typealias TimeInterval = Double

public var NSTimeIntervalSince1970: TimeInterval { Date.timeIntervalBetween1970AndReferenceDate }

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
    var now = timespec()
    clock_gettime(CLOCK_REALTIME, &now)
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
    let (day, time) = _dayAndTime
    return "\(day) \(time) +0000"
  }

  public func description(with locale: Locale?) -> String { description }
}
