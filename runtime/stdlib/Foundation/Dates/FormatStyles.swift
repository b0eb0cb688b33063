extension Date {
  public enum FormatStyle {
    public enum DateStyle: UInt, Sendable { case omitted, numeric, abbreviated, long, complete }
    public enum TimeStyle: UInt, Sendable { case omitted, shortened, standard, complete }
  }

  public func formatted() -> String { formatted(date: .numeric, time: .shortened) }

  public func formatted(date: FormatStyle.DateStyle, time: FormatStyle.TimeStyle) -> String {
    if date == .omitted, time == .omitted { return formatted() }
    return DateFormatter.localizedString(
      from: self, dateStyle: .init(rawValue: date.rawValue)!, timeStyle: .init(rawValue: time.rawValue)!)
  }

  /// It has every field until some are named.
  public struct ISO8601FormatStyle: Sendable {
    public enum DateSeparator: Sendable { case dash, omitted }
    public enum DateTimeSeparator: Sendable { case standard, space }
    public enum TimeSeparator: Sendable { case colon, omitted }
    public enum TimeZoneSeparator: Sendable { case colon, omitted }

    public var timeZone: TimeZone
    var _fields: ISO8601DateFormatter.Options = []
    var _spelling: ISO8601DateFormatter.Options = []

    public init(
      dateSeparator: DateSeparator = .dash, dateTimeSeparator: DateTimeSeparator = .standard,
      timeSeparator: TimeSeparator = .colon, timeZoneSeparator: TimeZoneSeparator = .omitted,
      includingFractionalSeconds: Bool = false, timeZone: TimeZone = .gmt
    ) {
      self.timeZone = timeZone
      self = self.dateSeparator(dateSeparator).dateTimeSeparator(dateTimeSeparator).timeSeparator(timeSeparator)
        .timeZoneSeparator(timeZoneSeparator)._spelled(.withFractionalSeconds, includingFractionalSeconds)
    }

    public static var iso8601: Self { Self() }

    func _spelled(_ option: ISO8601DateFormatter.Options, _ isOn: Bool) -> Self {
      var style = self
      style._spelling = isOn ? _spelling.union(option) : _spelling.subtracting(option)
      return style
    }

    func _with(_ field: ISO8601DateFormatter.Options) -> Self {
      var style = self
      style._fields.formUnion(field)
      return style
    }

    public func dateSeparator(_ separator: DateSeparator) -> Self { _spelled(.withDashSeparatorInDate, separator == .dash) }
    public func timeSeparator(_ separator: TimeSeparator) -> Self { _spelled(.withColonSeparatorInTime, separator == .colon) }

    public func dateTimeSeparator(_ separator: DateTimeSeparator) -> Self {
      _spelled(.withSpaceBetweenDateAndTime, separator == .space)
    }

    public func timeZoneSeparator(_ separator: TimeZoneSeparator) -> Self {
      _spelled(.withColonSeparatorInTimeZone, separator == .colon)
    }

    public func year() -> Self { _with(.withYear) }
    public func month() -> Self { _with(.withMonth) }
    public func weekOfYear() -> Self { _with(.withWeekOfYear) }
    public func day() -> Self { _with(.withDay) }
    public func timeZone(separator: TimeZoneSeparator) -> Self { _with(.withTimeZone).timeZoneSeparator(separator) }

    public func time(includingFractionalSeconds: Bool) -> Self {
      _with(.withTime)._spelled(.withFractionalSeconds, includingFractionalSeconds)
    }

    var _formatter: ISO8601DateFormatter {
      let formatter = ISO8601DateFormatter()
      let fields = _fields.isEmpty ? [.withYear, .withMonth, .withDay, .withTime, .withTimeZone] : _fields
      (formatter.timeZone, formatter.formatOptions) = (timeZone, fields.union(_spelling))
      return formatter
    }

    public func format(_ date: Date) -> String { _formatter.string(from: date) }

    public func parse(_ text: String) throws -> Date {
      guard let date = _formatter.date(from: text) else { throw CocoaError(.formatting, path: nil) }
      return date
    }
  }

  public init(_ text: String, strategy: ISO8601FormatStyle) throws { self = try strategy.parse(text) }
  public func formatted(_ style: ISO8601FormatStyle) -> String { style.format(self) }
  public func ISO8601Format(_ style: ISO8601FormatStyle) -> String { style.format(self) }
}
