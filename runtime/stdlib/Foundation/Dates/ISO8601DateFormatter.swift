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
    return _DatePattern(pieces: _DatePattern.parse(format), calendar: Calendar(identifier: .iso8601)._in(timeZone ?? .gmt))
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
