// The form 2001-01-01T00:00:00Z, which needs no calendar or formatter.

extension Date {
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
