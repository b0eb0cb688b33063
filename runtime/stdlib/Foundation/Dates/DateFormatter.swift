open class Formatter: NSObject {
  open func string(for value: Any?) -> String? { nil }
}

open class DateFormatter: Formatter {
  public enum Style: UInt, Sendable { case none, short, medium, long, full }

  var _format: String?
  var _calendar: Calendar?
  open var locale: Locale! = .current
  open var timeZone: TimeZone! = .current
  open var dateStyle = Style.none { didSet { _format = nil } }
  open var timeStyle = Style.none { didSet { _format = nil } }
  open var amSymbol: String! = "AM"
  open var pmSymbol: String! = "PM"
  open var isLenient = false
  open var defaultDate: Date?

  open var calendar: Calendar! {
    get { _calendar ?? Calendar(_for: locale ?? .current) }
    set { _calendar = newValue }
  }

  open var dateFormat: String! {
    get { _format ?? _styleFormat }
    set { _format = newValue }
  }

  final var _styleFormat: String {
    let locale: Locale = locale ?? .current
    let days =
      locale._isAmerican
      ? ["", "M/d/yy", "MMM d, y", "MMMM d, y", "EEEE, MMMM d, y"]
      : ["", "dd/MM/y", "d MMM y", "d MMMM y", locale._isBritish ? "EEEE d MMMM y" : "EEEE, d MMMM y"]
    let (hour, half) = locale._isBritish ? ("HH", "") : ("h", "\u{202F}a")
    let times = [
      "", "\(hour):mm\(half)", "\(hour):mm:ss\(half)", "\(hour):mm:ss\(half) z", "\(hour):mm:ss\(half) zzzz",
    ]
    let joint = dateStyle == .none || timeStyle == .none ? "" : (dateStyle == .short ? ", " : " 'at' ")
    return days[Int(dateStyle.rawValue)] + joint + times[Int(timeStyle.rawValue)]
  }

  final var _pattern: _DatePattern {
    var calendar = self.calendar._in(timeZone ?? .current)
    calendar.locale = locale ?? .current
    calendar.locale?._requireCommonNumerals()
    var pattern = _DatePattern(dateFormat, calendar: calendar)
    if _format == nil || pattern.dependsOnLanguage { calendar.locale?._requireSupport() }
    pattern.meridiems = [amSymbol ?? "AM", pmSymbol ?? "PM"]
    return pattern
  }

  open var monthSymbols: [String]! { calendar.monthSymbols }
  open var shortMonthSymbols: [String]! { calendar.shortMonthSymbols }
  open var weekdaySymbols: [String]! { calendar.weekdaySymbols }
  open var shortWeekdaySymbols: [String]! { calendar.shortWeekdaySymbols }
  open func string(from date: Date) -> String { _pattern.write(date) }
  open override func string(for value: Any?) -> String? { (value as? Date).map { string(from: $0) } }

  open func date(from string: String) -> Date? {
    let pattern = _pattern
    let start = defaultDate.map {
      pattern.calendar.dateComponents([.year, .month, .day, .hour, .minute, .second], from: $0)
    }
    var rest = String(string.map { $0.isWhitespace ? " " : $0 }).utf8[...]
    let date = pattern.read(&rest, start: start ?? DateComponents(year: 2000), isLenient: isLenient)
    rest._skipSpace()
    return rest.isEmpty && !string.isEmpty ? date : nil
  }

  open class func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String {
    let formatter = DateFormatter()
    (formatter.dateStyle, formatter.timeStyle) = (dateStyle, timeStyle)
    return formatter.string(from: date)
  }
}

open class ISO8601DateFormatter: Formatter {
  public struct Options: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var withYear: Self { Self(rawValue: 1) }
    public static var withMonth: Self { Self(rawValue: 2) }
    public static var withWeekOfYear: Self { Self(rawValue: 4) }
    public static var withDay: Self { Self(rawValue: 16) }
    public static var withTime: Self { Self(rawValue: 32) }
    public static var withTimeZone: Self { Self(rawValue: 64) }
    public static var withSpaceBetweenDateAndTime: Self { Self(rawValue: 128) }
    public static var withDashSeparatorInDate: Self { Self(rawValue: 256) }
    public static var withColonSeparatorInTime: Self { Self(rawValue: 512) }
    public static var withColonSeparatorInTimeZone: Self { Self(rawValue: 1024) }
    public static var withFractionalSeconds: Self { Self(rawValue: 2048) }
    public static var withFullDate: Self { [.withYear, .withMonth, .withDay, .withDashSeparatorInDate] }
    public static var withFullTime: Self {
      [.withTime, .withTimeZone, .withColonSeparatorInTime, .withColonSeparatorInTimeZone]
    }
    public static var withInternetDateTime: Self { [.withFullDate, .withFullTime] }
  }

  open var timeZone: TimeZone! = .gmt
  open var formatOptions = Options.withInternetDateTime

  final var _pattern: _DatePattern {
    let has = formatOptions.contains
    let day = has(.withWeekOfYear) ? "ee" : (has(.withMonth) ? "dd" : "DDD")
    let parts: [(Options, String)] = [
      (.withYear, has(.withWeekOfYear) ? "YYYY" : "yyyy"), (.withMonth, "MM"), (.withWeekOfYear, "'W'ww"),
      (.withDay, day),
    ]
    var format = parts.filter { has($0.0) }.map { $0.1 }.joined(separator: has(.withDashSeparatorInDate) ? "-" : "")
    if has(.withTime) {
      if !format.isEmpty { format += has(.withSpaceBetweenDateAndTime) ? " " : "'T'" }
      format += (has(.withColonSeparatorInTime) ? "HH:mm:ss" : "HHmmss") + (has(.withFractionalSeconds) ? ".SSS" : "")
    }
    if has(.withTimeZone) { format += has(.withColonSeparatorInTimeZone) ? "XXX" : "XX" }
    return _DatePattern(format, calendar: Calendar(identifier: .iso8601)._in(timeZone ?? .gmt))
  }

  open func string(from date: Date) -> String { _pattern.write(date) }
  open override func string(for value: Any?) -> String? { (value as? Date).map { string(from: $0) } }

  open func date(from string: String) -> Date? {
    if formatOptions == .withInternetDateTime { return Date(_internetTime: string) }
    var rest = string.utf8[...]
    return _pattern.read(&rest, start: DateComponents(year: 2000), isLenient: false)
  }

  open class func string(from date: Date, timeZone: TimeZone, formatOptions: Options = []) -> String {
    let formatter = ISO8601DateFormatter()
    (formatter.timeZone, formatter.formatOptions) = (timeZone, formatOptions)
    return formatter.string(from: date)
  }
}
