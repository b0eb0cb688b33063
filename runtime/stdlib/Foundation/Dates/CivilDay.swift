extension Int {
  func _floorDivided(by divisor: Int) -> (quotient: Int, remainder: Int) {
    let remainder = (self % divisor + divisor) % divisor
    return ((self - remainder) / divisor, remainder)
  }
}

/// A day by its name. Its number counts from 1 January 1970, and the year before 1 is 0.
struct _CivilDay {
  var year: Int
  var month: Int
  var day: Int

  /// 15 October 1582. The days before it are named by the Julian calendar.
  static var reform: Int { -141_427 }

  /// The month and day may be out of range.
  static func number(year: Int, month: Int = 1, day: Int = 1) -> Int {
    let gregorian = number(year: year, month: month, day: day, isJulian: false)
    return gregorian >= reform ? gregorian : number(year: year, month: month, day: day, isJulian: true)
  }

  // Years are counted from March, which puts the leap day last.
  static func number(year: Int, month: Int, day: Int, isJulian: Bool) -> Int {
    let (years, months) = (year * 12 + month - 3)._floorDivided(by: 12)
    let dropped = isJulian ? 2 : years._floorDivided(by: 100).quotient - years._floorDivided(by: 400).quotient
    return years * 365 + years >> 2 - dropped + (153 * months + 2) / 5 + day - 719_469
  }

  static func weekday(of number: Int) -> Int { (number + 4)._floorDivided(by: 7).remainder + 1 }

  static func length(year: Int, month: Int) -> Int {
    let isJulian = year < 1582
    return number(year: year, month: month + 1, day: 1, isJulian: isJulian)
      - number(year: year, month: month, day: 1, isJulian: isJulian)
  }

  init(number: Int) { self.init(number: number, isJulian: number < _CivilDay.reform) }

  init(number: Int, isJulian: Bool) {
    func march(_ year: Int) -> Int { _CivilDay.number(year: year, month: 3, day: 1, isJulian: isJulian) }
    var estimate = (number + 719_470) * 400 / (isJulian ? 146_100 : 146_097) + 1
    while march(estimate) > number { estimate -= 1 }
    let days = number - march(estimate)
    let months = (days * 5 + 2) / 153
    (year, month, day) = (estimate + months / 10, (months + 2) % 12 + 1, days - (153 * months + 2) / 5 + 1)
  }
}

// MARK: The form 2001-01-01T00:00:00Z, which needs no calendar or formatter

extension Date {
  public struct ISO8601FormatStyle: Sendable {
    public init() {}
    public static var iso8601: Self { Self() }
    public func format(_ date: Date) -> String { date.ISO8601Format() }

    public func parse(_ text: String) throws -> Date {
      guard let date = Date(_internetTime: text) else { throw CocoaError(.formatting, path: nil) }
      return date
    }
  }

  public init(_ text: String, strategy: ISO8601FormatStyle) throws { self = try strategy.parse(text) }
  public func formatted(_ style: ISO8601FormatStyle) -> String { ISO8601Format() }

  public func ISO8601Format() -> String {
    let parts = _dayAndTime
    return "\(parts.day)T\(parts.time)Z"
  }

  var _dayAndTime: (day: String, time: String) {
    let (days, time) = _wholeSeconds._floorDivided(by: 86400)
    let civil = _CivilDay(number: days, isJulian: false)
    return (
      civil.year._padded(4) + "-" + civil.month._padded(2) + "-" + civil.day._padded(2),
      (time / 3600)._padded(2) + ":" + (time / 60 % 60)._padded(2) + ":" + (time % 60)._padded(2)
    )
  }

  init?(_internetTime text: String) {
    var rest = text.utf8[...]
    guard let year = rest._takeNumber(), rest._take("-"), let month = rest._takeNumber(), rest._take("-"),
      let day = rest._takeNumber(), rest._take("T"), let hour = rest._takeNumber(), rest._take(":"),
      let minute = rest._takeNumber(), rest._take(":"), let second = rest._takeNumber(),
      let offset = rest._takeOffset(),
      (1...12).contains(month), (1...31).contains(day), hour < 24, minute < 60, second < 61
    else { return nil }
    let days = _CivilDay.number(year: year, month: month, day: day, isJulian: false)
    self.init(_wholeSeconds: days * 86400 + hour * 3600 + minute * 60 + second - offset)
  }
}

extension Substring.UTF8View {
  /// The seconds east of Greenwich in `Z`, `+05`, `-0530`, `GMT` or `UTC+5:30`.
  mutating func _takeOffset() -> Int? {
    if _take("Z") { return 0 }
    let isNamed = _take(word: "GMT") || _take(word: "UTC")
    guard first == UInt8(ascii: "+") || first == UInt8(ascii: "-") else { return isNamed ? 0 : nil }
    let sign = _takeSign() ? -1 : 1
    guard let hours = _takeNumber(maximumDigits: prefix { $0 &- 48 < 10 }.count == 3 ? 1 : 2) else { return nil }
    _ = _take(":")
    let minutes = _takeNumber(maximumDigits: 2) ?? 0
    return hours < 24 && minutes < 60 ? sign * (hours * 3600 + minutes * 60) : nil
  }
}
