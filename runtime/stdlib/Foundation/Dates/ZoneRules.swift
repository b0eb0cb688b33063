struct _ZoneOffset {
  /// East of Greenwich.
  var seconds: Int
  var isSummer = false
  var name = ""
}

/// The contents of a file in the system's zone database, in the format of RFC 8536.
final class _ZoneRules {
  var initial = _ZoneOffset(seconds: 0)
  var changes = [(time: Int, offset: _ZoneOffset)]()

  /// The two changes of each year after the last one listed.
  var yearly = [(month: Int, week: Int, weekday: Int, time: Int, offset: _ZoneOffset)]()

  static var folder: String { _variable("TZDIR") ?? "/usr/share/zoneinfo" }

  static let lock = NSLock()
  static var known = [String: _ZoneRules]()

  /// Each file is read once.
  static func named(_ name: String) -> _ZoneRules? {
    lock.withLock {
      if known[name] == nil { known[name] = _ZoneRules(named: name) }
      return known[name]
    }
  }

  init?(named name: String) {
    guard !name._isAbsolutePath, !name._pathNames.contains(".."),
      var rest = try? _contents(ofFile: _ZoneRules.folder + "/" + name), rest.starts(with: "TZif".utf8)
    else { return nil }
    func take(_ count: Int) -> Data {
      defer { rest = rest.dropFirst(count) }
      return rest.prefix(count)
    }
    func number(_ size: Int) -> Int { take(size).reduce(0) { $0 << 8 | Int($1) } }
    func header() -> (flags: Int, leaps: Int, changes: Int, offsets: Int, letters: Int) {
      _ = take(20)
      return (number(4) + number(4), number(4), number(4), number(4), number(4))
    }
    let old = header()
    _ = take(old.changes * 5 + old.offsets * 6 + old.letters + old.leaps * 8 + old.flags)
    let count = header()
    guard count.offsets > 0, count.changes * 9 + count.offsets * 6 <= rest.count else { return nil }
    let times = (0..<count.changes).map { _ in number(8) }
    let kinds = take(count.changes)
    let records = (0..<count.offsets).map { _ in (Int(Int32(truncatingIfNeeded: number(4))), number(1), number(1)) }
    let letters = take(count.letters)
    let offsets = records.map { (seconds, summer, name) in
      _ZoneOffset(
        seconds: seconds, isSummer: summer != 0,
        name: String(decoding: letters.dropFirst(name).prefix { $0 != 0 }, as: UTF8.self))
    }
    guard kinds.allSatisfy({ Int($0) < offsets.count }) else { return nil }
    initial = offsets[0]
    changes = zip(times, kinds).map { ($0, offsets[Int($1)]) }
    readYearlyRule(String(decoding: rest.dropFirst(count.leaps * 12 + count.flags + 1), as: UTF8.self))
  }

  /// It has the form `EST5EDT,M3.2.0,M11.1.0/2`.
  func readYearlyRule(_ text: String) {
    var rest = text.utf8[...]
    func name() -> String {
      guard rest._take("<") else { return rest._take { ($0 | 32) &- 97 < 26 } }
      defer { _ = rest._take(">") }
      return rest._take { $0 != UInt8(ascii: ">") }
    }
    func time() -> Int? {
      let sign = rest._takeSign() ? -1 : 1
      guard let hours = rest._takeNumber() else { return nil }
      return sign * (hours * 3600 + (rest._take(":") ? rest._takeNumber() ?? 0 : 0) * 60)
    }
    let winterName = name()
    let winter = _ZoneOffset(seconds: -(time() ?? 0), name: winterName)
    let summerName = name()
    let summer = _ZoneOffset(seconds: time().map { -$0 } ?? winter.seconds + 3600, isSummer: true, name: summerName)
    for (before, after) in [(winter, summer), (summer, winter)] {
      guard rest._take(word: ",M"), let month = rest._takeNumber(), rest._take("."), let week = rest._takeNumber(),
        rest._take("."), let weekday = rest._takeNumber()
      else { return }
      yearly.append((month, week, weekday + 1, (rest._take("/") ? time() ?? 0 : 7200) - before.seconds, after))
    }
  }

  /// The offset at a time, and when it next changes.
  func period(at time: Int) -> (offset: _ZoneOffset, end: Int?) {
    let low = changes._partitionPoint { $0.time <= time }
    var period = (
      offset: low == 0 ? initial : changes[low - 1].offset, end: low < changes.count ? changes[low].time : nil
    )
    guard period.end == nil else { return period }
    let year = _CivilDay(number: time / 86400).year
    var latest = changes.last?.time ?? .min
    for year in year - 1...year + 1 {
      for rule in yearly {
        let start =
          rule.week == 5
          ? _CivilDay.number(year: year, month: rule.month + 1) - 7
          : _CivilDay.number(year: year, month: rule.month, day: rule.week * 7 - 6)
        let change = (start + (rule.weekday - _CivilDay.weekday(of: start) + 7) % 7) * 86400 + rule.time
        if change > time {
          period.end = min(period.end ?? change, change)
        } else if change > latest {
          (latest, period.offset) = (change, rule.offset)
        }
      }
    }
    return period
  }
}
