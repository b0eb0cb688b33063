open class DateFormatter: Formatter {
  public enum Style: UInt, Sendable { case none, short, medium, long, full }

  var _format: (text: String, pieces: [_DatePattern.Piece])?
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
    get { _format?.text ?? _styleFormat }
    set { _format = newValue.map { ($0, _DatePattern.parse($0)) } }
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
    let pattern = _DatePattern(
      pieces: _format?.pieces ?? _DatePattern.parse(_styleFormat), calendar: calendar,
      meridiems: (amSymbol ?? "AM", pmSymbol ?? "PM"))
    if calendar.locale?._isSupported == false, _format == nil || pattern.dependsOnLanguage {
      calendar.locale?._requireSupport()
    }
    return pattern
  }

  open var monthSymbols: [String]! { calendar.monthSymbols }
  open var shortMonthSymbols: [String]! { calendar.shortMonthSymbols }
  open var weekdaySymbols: [String]! { calendar.weekdaySymbols }
  open var shortWeekdaySymbols: [String]! { calendar.shortWeekdaySymbols }
  open var standaloneMonthSymbols: [String]! { monthSymbols }
  open var veryShortWeekdaySymbols: [String]! { calendar.veryShortWeekdaySymbols }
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
