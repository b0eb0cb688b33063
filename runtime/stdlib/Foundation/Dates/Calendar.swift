/// The Gregorian calendar: from dates to their components and back.
public struct Calendar: Hashable, Codable, CustomStringConvertible, Sendable {
  public enum Identifier: String, Codable, Sendable { case gregorian, iso8601 }

  public enum Component: Hashable, CaseIterable, Sendable {
    case era, year, month, day, hour, minute, second, nanosecond
    case weekday, weekdayOrdinal, quarter, weekOfMonth, weekOfYear, dayOfYear, yearForWeekOfYear
    case calendar, timeZone, isLeapMonth
  }

  public let identifier: Identifier
  public var locale: Locale? = Locale(identifier: "")
  public var timeZone = TimeZone.current
  public var firstWeekday: Int
  public var minimumDaysInFirstWeek: Int

  public init(identifier: Identifier) {
    self.identifier = identifier
    (firstWeekday, minimumDaysInFirstWeek) = identifier == .iso8601 ? (2, 4) : (1, 1)
  }

  init(_for locale: Locale) {
    self.init(identifier: .gregorian)
    (self.locale, firstWeekday) = (locale, locale._isAmerican ? 1 : 2)
    if locale._isBritish { minimumDaysInFirstWeek = 4 }
  }

  public static var current: Calendar { Calendar(_for: .current) }
  public static var autoupdatingCurrent: Calendar { current }

  public var description: String {
    "\(identifier) (\(identifier)) locale: \(locale?.identifier ?? "") time zone: \(timeZone) "
      + "firstWeekday: \(firstWeekday) minDaysInFirstWeek: \(minimumDaysInFirstWeek)"
  }

  func _in(_ zone: TimeZone?) -> Calendar {
    var result = self
    result.timeZone = zone ?? timeZone
    return result
  }

  // MARK: Days by their numbers

  /// The day's number, and the second on the clock.
  func _local(_ date: Date) -> (day: Int, time: Int) {
    let (day, time) = (date._wholeSeconds + timeZone.secondsFromGMT(for: date))._floorDivided(by: 86400)
    return (day, time)
  }

  func _date(day: Int, time: Int = 0) -> Date { Date(_wholeSeconds: timeZone._time(atLocal: day * 86400 + time)) }
  func _positionInWeek(_ weekday: Int) -> Int { (weekday - firstWeekday)._floorDivided(by: 7).remainder }
  func _weekStart(_ day: Int) -> Int { day - _positionInWeek(_CivilDay.weekday(of: day)) }

  /// The day on which week 1 of a year or a month starts.
  func _firstWeek(year: Int, month: Int = 1) -> Int {
    _weekStart(_CivilDay.number(year: year, month: month) + minimumDaysInFirstWeek - 1)
  }

  func _weekYear(_ day: Int) -> Int { _CivilDay(number: _weekStart(day) + 7 - minimumDaysInFirstWeek).year }

  func _component(_ unit: Component, ofDay number: Int) -> Int {
    let civil = _CivilDay(number: number)
    switch unit {
    case .era: return civil.year > 0 ? 1 : 0
    case .year: return civil.year > 0 ? civil.year : 1 - civil.year
    case .quarter: return (civil.month + 2) / 3
    case .month: return civil.month
    case .day: return civil.day
    case .dayOfYear: return number - _CivilDay.number(year: civil.year) + 1
    case .weekday: return _CivilDay.weekday(of: number)
    case .weekdayOrdinal: return (civil.day + 6) / 7
    case .weekOfMonth: return (number - _firstWeek(year: civil.year, month: civil.month) + 7) / 7
    case .weekOfYear: return (number - _firstWeek(year: _weekYear(number))) / 7 + 1
    case .yearForWeekOfYear: return _weekYear(number)
    default: return 0
    }
  }

  // MARK: Components

  public func component(_ unit: Component, from date: Date) -> Int {
    let (day, time) = _local(date)
    switch unit {
    case .hour: return time / 3600
    case .minute: return time / 60 % 60
    case .second: return time % 60
    case .nanosecond: return Int(date._fraction * 1e9)
    default: return _component(unit, ofDay: day)
    }
  }

  public func dateComponents(_ units: Set<Component>, from date: Date) -> DateComponents {
    var result = DateComponents()
    for unit in units { result.setValue(component(unit, from: date), for: unit) }
    if units.contains(.calendar) { result.calendar = self }
    if units.contains(.timeZone) { result.timeZone = timeZone }
    if units.contains(.month) || units.contains(.isLeapMonth) { result.isLeapMonth = false }
    return result
  }

  public func dateComponents(in zone: TimeZone, from date: Date) -> DateComponents {
    _in(zone).dateComponents(Set(Component.allCases), from: date)
  }

  /// A component that is out of range carries into the next.
  public func date(from c: DateComponents) -> Date? {
    guard c._fields.allSatisfy({ $0.unit == .nanosecond || $0.value.magnitude < 1 << 32 }) else { return nil }
    let named = c.year ?? c.yearForWeekOfYear ?? 1
    let (year, month) = (c.era == 0 ? 1 - named : named, c.month ?? 1)
    let inWeek = c.weekday.map(_positionInWeek) ?? 0
    var day = _CivilDay.number(year: year, month: month, day: c.day ?? c.dayOfYear ?? 1)
    if c.day == nil {
      if let week = c.weekOfYear {
        day = _firstWeek(year: c.yearForWeekOfYear ?? year) + (week - 1) * 7 + inWeek
      } else if let ordinal = c.weekdayOrdinal {
        let start = ordinal < 0 ? _CivilDay.number(year: year, month: month + 1) + ordinal * 7 : day + (ordinal - 1) * 7
        day = start + (_weekStart(start) + inWeek - start + 7) % 7
      } else if let week = c.weekOfMonth {
        day = _firstWeek(year: year, month: month) + (week - 1) * 7 + inWeek
      }
    }
    let time = (c.hour ?? 0) * 3600 + (c.minute ?? 0) * 60 + (c.second ?? 0)
    return _in(c.timeZone)._date(day: day, time: time) + Double(c.nanosecond ?? 0) / 1e9
  }

  public func date(_ date: Date, matchesComponents components: DateComponents) -> Bool {
    components._fields.allSatisfy { component($0.unit, from: date) == $0.value }
  }

  // MARK: Periods

  public func startOfDay(for date: Date) -> Date { _date(day: _local(date).day) }

  public func dateInterval(of unit: Component, for date: Date) -> DateInterval? {
    let (day, time) = _local(date)
    let civil = _CivilDay(number: day)
    func days(_ start: Int, _ end: Int) -> DateInterval { DateInterval(start: _date(day: start), end: _date(day: end)) }
    func seconds(_ length: Int) -> DateInterval {
      DateInterval(start: Date(_wholeSeconds: date._wholeSeconds - time % length), duration: Double(length))
    }
    func months(_ length: Int) -> DateInterval {
      let first = civil.month - (civil.month - 1) % length
      return days(
        _CivilDay.number(year: civil.year, month: first), _CivilDay.number(year: civil.year, month: first + length))
    }
    switch unit {
    case .era:
      return DateInterval(
        start: Date(timeIntervalSinceReferenceDate: -63_113_904_000 - (civil.year > 0 ? 0 : 0x1p42)), duration: 0x1p42)
    case .year: return months(12)
    case .quarter: return months(3)
    case .month: return months(1)
    case .yearForWeekOfYear: return days(_firstWeek(year: _weekYear(day)), _firstWeek(year: _weekYear(day) + 1))
    case .weekOfMonth, .weekOfYear: return days(_weekStart(day), _weekStart(day) + 7)
    case .day, .dayOfYear, .weekday, .weekdayOrdinal: return days(day, day + 1)
    case .hour: return seconds(3600)
    case .minute: return seconds(60)
    case .second: return seconds(1)
    case .nanosecond: return DateInterval(start: date, duration: 1e-9)
    case .calendar, .timeZone, .isLeapMonth: return nil
    }
  }

  public func dateInterval(of unit: Component, start: inout Date, interval: inout TimeInterval, for date: Date) -> Bool
  {
    guard let period = dateInterval(of: unit, for: date) else { return false }
    (start, interval) = (period.start, period.duration)
    return true
  }

  public func minimumRange(of unit: Component) -> Range<Int>? { unit._limits.map { $0.first..<$0.leastEnd } }
  public func maximumRange(of unit: Component) -> Range<Int>? { unit._limits.map { $0.first..<$0.greatestEnd } }

  public func range(of smaller: Component, in larger: Component, for date: Date) -> Range<Int>? {
    guard smaller._length < larger._length, let period = dateInterval(of: larger, for: date) else { return nil }
    guard smaller._length >= 86400, larger != .era else { return maximumRange(of: smaller) }
    let days = _local(period.start).day..<_local(period.end).day
    if smaller == .day, larger._length > Component.month._length { return 1..<days.count + 1 }
    var values = days.map { _component(smaller, ofDay: $0) }
    if smaller == .day, larger == .weekOfMonth {
      values = days.filter { _component(.month, ofDay: $0) == component(.month, from: date) }.map {
        _component(.day, ofDay: $0)
      }
    } else if smaller == .weekOfYear, larger != .yearForWeekOfYear {
      let first = _firstWeek(year: _CivilDay(number: days.lowerBound).year)
      values = days.map { ($0 - first + 7) / 7 }
    }
    return values.min()!..<values.max()! + 1
  }

  public func ordinality(of smaller: Component, in larger: Component, for date: Date) -> Int? {
    guard smaller._length < larger._length, let period = dateInterval(of: larger, for: date) else { return nil }
    if larger == .era, smaller == .year { return component(.year, from: date) }
    if smaller == .day || smaller == .weekday {
      return _local(date).day - _local(period.start + (larger == .era ? 43200 : 0)).day + 1
    }
    let start =
      smaller == .weekOfYear || smaller == .weekOfMonth
      ? dateInterval(of: smaller, for: period.start)!.start : period.start
    if smaller == .quarter { return _count(of: .month, from: start, to: date) / 3 + 1 }
    return _count(of: smaller, from: start, to: date) + 1
  }

  public func compare(_ a: Date, to b: Date, toGranularity unit: Component) -> ComparisonResult {
    ComparisonResult(_of: dateInterval(of: unit, for: a)?.start ?? a, to: dateInterval(of: unit, for: b)?.start ?? b)
  }

  public func isDate(_ a: Date, equalTo b: Date, toGranularity unit: Component) -> Bool {
    compare(a, to: b, toGranularity: unit) == .orderedSame
  }
  public func isDate(_ a: Date, inSameDayAs b: Date) -> Bool { _local(a).day == _local(b).day }
  public func isDateInToday(_ date: Date) -> Bool { isDate(date, inSameDayAs: Date()) }
  public func isDateInYesterday(_ date: Date) -> Bool { _local(date).day == _local(Date()).day - 1 }
  public func isDateInTomorrow(_ date: Date) -> Bool { _local(date).day == _local(Date()).day + 1 }
  public func isDateInWeekend(_ date: Date) -> Bool { component(.weekday, from: date) % 7 < 2 }
}

extension Calendar.Component {
  /// The usual length, in seconds.
  var _length: TimeInterval {
    switch self {
    case .era, .calendar, .timeZone, .isLeapMonth: return .infinity
    case .year, .yearForWeekOfYear: return 31_556_952
    case .quarter: return 7_889_238
    case .month: return 2_629_746
    case .weekOfYear, .weekOfMonth, .weekdayOrdinal: return 604_800
    case .day, .dayOfYear, .weekday: return 86400
    case .hour: return 3600
    case .minute: return 60
    case .second: return 1
    case .nanosecond: return 1e-9
    }
  }

  /// Its values, and the unit in which they start again.
  var _limits: (first: Int, leastEnd: Int, greatestEnd: Int, within: Calendar.Component)? {
    switch self {
    case .era: return (0, 2, 2, .era)
    case .year, .yearForWeekOfYear: return (1, 140_743, 144_684, .era)
    case .quarter: return (1, 5, 5, .year)
    case .month: return (1, 13, 13, .year)
    case .weekOfYear: return (1, 53, 54, .yearForWeekOfYear)
    case .weekOfMonth: return (1, 5, 7, .month)
    case .weekdayOrdinal: return (1, 5, 6, .month)
    case .day: return (1, 29, 32, .month)
    case .dayOfYear: return (1, 366, 367, .year)
    case .weekday: return (1, 8, 8, .weekOfYear)
    case .hour: return (0, 24, 24, .day)
    case .minute: return (0, 60, 60, .hour)
    case .second: return (0, 60, 60, .minute)
    case .nanosecond: return (0, 1_000_000_000, 1_000_000_000, .second)
    case .calendar, .timeZone, .isLeapMonth: return nil
    }
  }
}
