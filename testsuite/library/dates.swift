// Calendar, TimeZone and the date formatters. It needs the system's zone files.
// RUN: swc run -Onone %s | diff - %S/Inputs/dates.out

import Foundation

func s(_ x: Any?) -> String { x.map { "\($0)" } ?? "~" }
print(
  Locale.current.identifier, Locale.current, Locale(identifier: "en_US"), Calendar.current.firstWeekday,
  Calendar.current.minimumDaysInFirstWeek, Calendar(identifier: .gregorian).firstWeekday,
  Calendar(identifier: .iso8601).firstWeekday, Calendar(identifier: .iso8601).minimumDaysInFirstWeek,
  s(Calendar(identifier: .gregorian).locale))
let t = Date(timeIntervalSince1970: 1_709_210_096.789), summer = Date(timeIntervalSince1970: 1_720_000_000)
for z in [
  TimeZone(identifier: "UTC"), TimeZone(identifier: "GMT"), TimeZone(secondsFromGMT: 0),
  TimeZone(secondsFromGMT: 19800), TimeZone(secondsFromGMT: -3600), TimeZone(identifier: "GMT+2"),
  TimeZone(abbreviation: "UTC"), TimeZone(abbreviation: "PST"), TimeZone(abbreviation: "CET"),
  TimeZone(identifier: "America/New_York"), TimeZone(identifier: "Europe/Berlin"),
  TimeZone(identifier: "Australia/Sydney"), TimeZone(identifier: "Nowhere"), TimeZone(secondsFromGMT: 70000), .gmt,
] {
  guard let z else {
    print("nil")
    continue
  }
  print(
    z, z.identifier, z.secondsFromGMT(for: t), z.secondsFromGMT(for: summer), s(z.abbreviation(for: t)),
    s(z.abbreviation(for: summer)), z.isDaylightSavingTime(for: summer), z.daylightSavingTimeOffset(for: summer),
    s(z.nextDaylightSavingTimeTransition(after: t)), z.secondsFromGMT(for: summer + 86400 * 365 * 60))
}
let ny = TimeZone(identifier: "America/New_York")!
var cal = Calendar(identifier: .gregorian)
cal.timeZone = ny
let all: [Calendar.Component] = [
  .era, .year, .month, .day, .hour, .minute, .second, .weekday, .weekdayOrdinal, .quarter, .weekOfMonth, .weekOfYear,
  .yearForWeekOfYear, .nanosecond, .dayOfYear,
]
var iso = Calendar(identifier: .iso8601)
iso.timeZone = .gmt
for d in [
  t, summer, Date(timeIntervalSince1970: 1_609_480_000), Date(timeIntervalSince1970: 1_735_600_000),
  Date(timeIntervalSince1970: -2_000_000_000), .distantPast, .distantFuture,
] { print(d, all.map { cal.component($0, from: d) }, all.filter { $0 != .quarter }.map { iso.component($0, from: d) }) }
print(cal.dateComponents([.year, .month, .day], from: t))
print(cal.dateComponents([.hour], from: t))
print(DateComponents(year: 1, second: 2))
print(cal.dateComponents(in: .gmt, from: t))
for c in [
  DateComponents(), DateComponents(year: 2024, month: 14, day: 35),
  DateComponents(year: 2024, month: 3, day: 10, hour: 2, minute: 30),
  DateComponents(year: 2024, month: 11, day: 3, hour: 1, minute: 30),
  DateComponents(year: 2024, month: 5, weekday: 2, weekdayOrdinal: 3),
  DateComponents(year: 2024, month: 5, weekday: 2, weekdayOrdinal: -1),
  DateComponents(weekday: 4, weekOfYear: 10, yearForWeekOfYear: 2024),
  DateComponents(weekOfYear: 1, yearForWeekOfYear: 2022),
  DateComponents(year: 2024, month: 5, weekday: 6, weekOfMonth: 2), DateComponents(year: 2024, month: 5, weekday: 6),
  DateComponents(timeZone: .gmt, year: 1500, month: 2, day: 29), DateComponents(year: 2024, month: 3, day: 0),
  DateComponents(year: 2023, month: 2, day: 29),
] { print(s(cal.date(from: c)), c.year == 1500 || c.isValidDate(in: cal)) }
for u in all {
  print(
    u, s(cal.date(byAdding: u, value: u == .era ? 0 : 13, to: t)),
    s(cal.date(byAdding: u, value: u == .era ? 0 : -40, to: t, wrappingComponents: true)),
    s(cal.dateInterval(of: u, for: t)), s(cal.maximumRange(of: u)?.upperBound), s(cal.minimumRange(of: u)?.upperBound),
    cal.compare(t, to: t + 86400 * 40, toGranularity: u).rawValue)
}
for (a, b) in [
  (Calendar.Component.day, Calendar.Component.month), (.day, .year), (.month, .year), (.hour, .day), (.minute, .hour),
  (.weekday, .weekOfYear), (.weekOfYear, .year), (.weekOfYear, .yearForWeekOfYear), (.weekOfMonth, .month),
  (.day, .weekOfMonth), (.day, .era), (.second, .day), (.year, .day), (.quarter, .year), (.month, .quarter),
] { print(a, b, s(cal.range(of: a, in: b, for: t)), s(cal.ordinality(of: a, in: b, for: t))) }
for units: Set<Calendar.Component> in [
  [.day], [.year, .month, .day, .hour, .minute, .second], [.weekOfYear, .day], [.hour], [.month, .second],
] {
  print(cal.dateComponents(units, from: t, to: summer + 4e7), "|", cal.dateComponents(units, from: summer + 4e7, to: t))
}
print(
  cal.startOfDay(for: t), s(cal.date(bySettingHour: 3, minute: 4, second: 5, of: t)),
  s(cal.date(bySetting: .day, value: 5, of: t)), s(cal.date(bySetting: .hour, value: 7, of: t)),
  s(cal.date(bySetting: .weekday, value: 2, of: t)), cal.isDateInWeekend(t), cal.isDate(t, inSameDayAs: t + 3600),
  s(cal.date(byAdding: DateComponents(year: 1, month: 1, day: 1), to: t)))
for c in [
  DateComponents(hour: 9), DateComponents(weekday: 2), DateComponents(day: 31), DateComponents(month: 2, day: 29),
  DateComponents(day: 13, weekday: 6), DateComponents(minute: 15),
  DateComponents(month: 3, day: 10, hour: 2, minute: 30), DateComponents(year: 2020),
] {
  print(
    [Calendar.MatchingPolicy.nextTime, .strict].map { s(cal.nextDate(after: t, matching: c, matchingPolicy: $0)) },
    s(cal.nextDate(after: t, matching: c, matchingPolicy: .strict, direction: .backward)))
}
print(
  cal.shortWeekdaySymbols, Calendar.current.monthSymbols, Calendar.current.weekdaySymbols, Calendar.current.amSymbol)
let f = DateFormatter()
f.timeZone = ny
print(f.locale.identifier, s(f.dateFormat), "[\(f.string(from: t))]")
for id in ["en_001", "en_GB", "en_US", "en_US_POSIX"] {
  for style in [DateFormatter.Style.short, .medium, .long, .full] {
    let g = DateFormatter()
    g.locale = Locale(identifier: id)
    g.timeZone = ny
    g.dateStyle = style
    g.timeStyle = style
    print(g.dateFormat.debugDescription, g.string(from: t), s(g.date(from: g.string(from: t))))
  }
}
for z in [ny, .gmt, TimeZone(secondsFromGMT: 19800)!, TimeZone(identifier: "Europe/Berlin")!] {
  f.timeZone = z
  f.locale = Locale(identifier: "en_US_POSIX")
  f.dateFormat = "z|zzzz|Z|ZZZZ|ZZZZZ|O|OOOO|VV|X|XX|XXX|x|xx|xxx"
  print(f.string(from: t))
}
f.timeZone = ny
for p in [
  "G GGGG y yy yyyy yyyyy Y u Q QQ QQQ QQQQ", "M MM MMM MMMM MMMMM L LLLL w ww W d dd D DDD F",
  "E EEEE EEEEE EEEEEE e ee eee c a h hh H HH k K m mm s ss S SS SSS SSSSSS A", "'o''clock' '' é h",
] {
  f.dateFormat = p
  print(f.string(from: t))
}
for (p, x) in [
  ("yyyy-MM-dd", "2024-02-29"), ("yyyy-MM-dd", "2023-02-29"), ("yyyy-MM-dd", "2024-2-9"), ("yyyy-MM-dd", "2024-13-01"),
  ("yyyy-MM-dd", "2024/02/09"), ("yyyy-MM-dd", "2024-02-09x"), ("yyyy-MM-dd", " 2024-02-09 "), ("yyyy-MM-dd", ""),
  ("yyyyMMddHHmmss", "20240209101112"), ("HH:mm", "10:30"), ("HH:mm", "24:00"), ("HH:mm", "10:60"),
  ("h:mm a", "12:05 am"), ("h:mm a", "1:05 PM"), ("yy", "99"), ("yy", "24"),
  ("EEE, dd MMM yyyy HH:mm:ss zzz", "Thu, 29 Feb 2024 12:00:00 GMT"),
  ("EEE, dd MMM yyyy HH:mm:ss zzz", "Mon, 29 february 2024 12:00:00 PST"),
  ("yyyy-MM-dd'T'HH:mm:ss.SSSZ", "2024-02-29T01:02:03.45+05:30"), ("yyyy-MM-dd'T'HH:mm:ssXXX", "2024-02-29T01:02:03Z"),
  ("yyyy D", "2024 100"), ("MM/dd", "Feb/03"),
] {
  f.dateFormat = p
  print(x, s(f.date(from: x)?.timeIntervalSince1970))
}
f.locale = Locale(identifier: "de_DE")
f.dateFormat = "dd.MM.yyyy"
print(f.string(from: t), s(f.date(from: "01.02.2003")), "i".uppercased(with: f.locale))
let i = ISO8601DateFormatter()
print(
  i.formatOptions.rawValue, i.string(from: t),
  [
    "2024-02-29T12:34:56+01:00", "2024-02-29T12:34:56+0100", "2024-02-29T12:34:56.5Z", "2024-02-29",
    "2023-02-30T00:00:00Z", "2024-02-29T12:34:56Zjunk", "2024-02-29T12:34:56",
  ].map { s(i.date(from: $0)) })
i.timeZone = ny
for o: ISO8601DateFormatter.Options in [
  [.withInternetDateTime, .withFractionalSeconds], .withFullDate, .withFullTime,
  [.withYear, .withMonth, .withDay, .withTime, .withTimeZone],
  [.withFullDate, .withTime, .withColonSeparatorInTime, .withSpaceBetweenDateAndTime],
  [.withYear, .withWeekOfYear, .withDay, .withDashSeparatorInDate], [.withYear, .withDay],
] {
  i.formatOptions = o
  print(o.rawValue, i.string(from: t), s(i.date(from: i.string(from: t))?.timeIntervalSince1970))
}
let span = DateInterval(start: t, duration: 100)
print(
  span, span.end, span.contains(t + 100), s(span.intersection(with: DateInterval(start: t + 50, end: t + 500))),
  span.intersects(DateInterval(start: t + 100, duration: 1)), t.ISO8601Format(), t.formatted(.iso8601), [t])
let e = JSONEncoder()
e.outputFormatting = .sortedKeys
print(
  String(decoding: try e.encode(span), as: UTF8.self), String(decoding: try e.encode(ny), as: UTF8.self),
  String(decoding: try e.encode(DateComponents(year: 1, day: 2)), as: UTF8.self))
