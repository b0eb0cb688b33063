public struct DateComponents: Hashable, Codable, CustomStringConvertible, Sendable {
  public var calendar: Calendar?
  public var timeZone: TimeZone?
  public var era: Int?
  public var year: Int?
  public var month: Int?
  public var day: Int?
  public var hour: Int?
  public var minute: Int?
  public var second: Int?
  public var nanosecond: Int?
  public var weekday: Int?
  public var weekdayOrdinal: Int?
  public var quarter: Int?
  public var weekOfMonth: Int?
  public var weekOfYear: Int?
  public var dayOfYear: Int?
  public var yearForWeekOfYear: Int?
  public var isLeapMonth: Bool?

  public init(
    calendar: Calendar? = nil, timeZone: TimeZone? = nil, era: Int? = nil, year: Int? = nil, month: Int? = nil,
    day: Int? = nil, hour: Int? = nil, minute: Int? = nil, second: Int? = nil, nanosecond: Int? = nil,
    weekday: Int? = nil, weekdayOrdinal: Int? = nil, quarter: Int? = nil, weekOfMonth: Int? = nil,
    weekOfYear: Int? = nil, yearForWeekOfYear: Int? = nil
  ) {
    (self.calendar, self.timeZone, self.era, self.year, self.month, self.day) = (
      calendar, timeZone, era, year, month, day
    )
    (self.hour, self.minute, self.second, self.nanosecond) = (hour, minute, second, nanosecond)
    (self.weekday, self.weekdayOrdinal, self.quarter) = (weekday, weekdayOrdinal, quarter)
    (self.weekOfMonth, self.weekOfYear, self.yearForWeekOfYear) = (weekOfMonth, weekOfYear, yearForWeekOfYear)
  }

  init(_ unit: Calendar.Component, _ value: Int) { setValue(value, for: unit) }

  public func value(for unit: Calendar.Component) -> Int? {
    switch unit {
    case .era: return era
    case .year: return year
    case .month: return month
    case .day: return day
    case .hour: return hour
    case .minute: return minute
    case .second: return second
    case .nanosecond: return nanosecond
    case .weekday: return weekday
    case .weekdayOrdinal: return weekdayOrdinal
    case .quarter: return quarter
    case .weekOfMonth: return weekOfMonth
    case .weekOfYear: return weekOfYear
    case .dayOfYear: return dayOfYear
    case .yearForWeekOfYear: return yearForWeekOfYear
    case .calendar, .timeZone, .isLeapMonth: return nil
    }
  }

  public mutating func setValue(_ value: Int?, for unit: Calendar.Component) {
    switch unit {
    case .era: era = value
    case .year: year = value
    case .month: month = value
    case .day: day = value
    case .hour: hour = value
    case .minute: minute = value
    case .second: second = value
    case .nanosecond: nanosecond = value
    case .weekday: weekday = value
    case .weekdayOrdinal: weekdayOrdinal = value
    case .quarter: quarter = value
    case .weekOfMonth: weekOfMonth = value
    case .weekOfYear: weekOfYear = value
    case .dayOfYear: dayOfYear = value
    case .yearForWeekOfYear: yearForWeekOfYear = value
    case .calendar, .timeZone, .isLeapMonth: break
    }
  }

  /// The numbers that are set.
  var _fields: [(unit: Calendar.Component, value: Int)] {
    Calendar.Component.allCases.compactMap { unit in value(for: unit).map { (unit, $0) } }
  }

  public var date: Date? { calendar?.date(from: self) }
  public var isValidDate: Bool { calendar.map { isValidDate(in: $0) } ?? false }

  public func isValidDate(in calendar: Calendar) -> Bool {
    var whole = self
    whole.nanosecond = nil
    guard let date = calendar.date(from: whole), (0..<1_000_000_000).contains(nanosecond ?? 0) else { return false }
    return calendar._in(timeZone).date(date, matchesComponents: whole)
  }

  public var description: String {
    var text = (calendar.map { "calendar: \($0) " } ?? "") + (timeZone.map { "timeZone: \($0) " } ?? "")
    for (unit, value) in _fields { text += "\(unit): \(value) " }
    return text + (isLeapMonth.map { "isLeapMonth: \($0) " } ?? "")
  }
}
