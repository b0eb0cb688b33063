public struct TimeZone: Hashable, CustomStringConvertible, Sendable {
  public let identifier: String

  /// Without rules the offset is fixed.
  var _rules: _ZoneRules?
  var _seconds = 0
  var _isNamed = true

  init(_identifier: String) { identifier = _identifier }

  public init?(secondsFromGMT seconds: Int) {
    guard seconds.magnitude <= 18 * 3600 else { return nil }
    identifier = seconds == 0 ? "GMT" : "GMT" + _offsetText(seconds, separator: "")
    (_seconds, _isNamed) = (seconds, false)
  }

  public init?(identifier: String) {
    var rest = identifier.utf8[...]
    if identifier.hasPrefix("GMT") || identifier.hasPrefix("UTC"), let seconds = rest._takeOffset(), rest.isEmpty {
      self.init(secondsFromGMT: seconds)
      _isNamed = identifier != "GMT"
    } else {
      guard let rules = _ZoneRules.named(identifier) else { return nil }
      self.init(_identifier: identifier)
      _rules = rules
    }
  }

  public init?(abbreviation: String) {
    guard
      let name = TimeZone.abbreviationDictionary[abbreviation] ?? (abbreviation.hasPrefix("GMT") ? abbreviation : nil)
    else { return nil }
    self.init(identifier: name)
  }

  public static var gmt: TimeZone { TimeZone(secondsFromGMT: 0)! }
  public static var autoupdatingCurrent: TimeZone { current }

  public static let current: TimeZone = {
    let setting =
      _variable("TZ") ?? (try? FileManager.default.destinationOfSymbolicLink(atPath: "/etc/localtime")) ?? ""
    let names = String(setting.drop { $0 == ":" })._pathNames
    return TimeZone(identifier: names[(names.lastIndex(of: "zoneinfo").map { $0 + 1 } ?? 0)...].joined(separator: "/"))
      ?? gmt
  }()

  public static var knownTimeZoneIdentifiers: [String] {
    let table = (try? String(contentsOfFile: _ZoneRules.folder + "/zone.tab")) ?? ""
    let rows = table.split(separator: "\n").filter { !$0.hasPrefix("#") }
    return (rows.compactMap { $0.split(separator: "\t").dropFirst(2).first.map { String($0) } } + ["GMT"]).sorted()
  }

  public static var abbreviationDictionary: [String: String] {
    Dictionary(uniqueKeysWithValues: _zoneNames.map { ($0.short, $0.zone) })
  }

  func _offset(at time: Int) -> _ZoneOffset { _rules?.period(at: time).offset ?? _ZoneOffset(seconds: _seconds) }

  /// Of a clock reading that occurs twice, the first. One that is skipped is read as if the change had not yet come.
  func _time(atLocal local: Int) -> Int {
    let (before, after) = (_offset(at: local - 86400).seconds, _offset(at: local + 86400).seconds)
    return local
      - (_offset(at: local - before).seconds != before && _offset(at: local - after).seconds == after ? after : before)
  }

  public func secondsFromGMT(for date: Date = Date()) -> Int { _offset(at: date._wholeSeconds).seconds }
  public func isDaylightSavingTime(for date: Date = Date()) -> Bool { _offset(at: date._wholeSeconds).isSummer }
  public func abbreviation(for date: Date = Date()) -> String? { _gmtName(secondsFromGMT(for: date), isLong: false) }
  public var nextDaylightSavingTimeTransition: Date? { nextDaylightSavingTimeTransition(after: Date()) }

  public func nextDaylightSavingTimeTransition(after date: Date) -> Date? {
    _rules?.period(at: date._wholeSeconds).end.map { Date(_wholeSeconds: $0) }
  }

  public func daylightSavingTimeOffset(for date: Date = Date()) -> TimeInterval {
    guard isDaylightSavingTime(for: date) else { return 0 }
    return nextDaylightSavingTimeTransition(after: date).map {
      Double(secondsFromGMT(for: date) - secondsFromGMT(for: $0))
    } ?? 3600
  }

  public var description: String { _isNamed ? identifier : "GMT (\(_seconds))" }
  public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
  public static func == (lhs: TimeZone, rhs: TimeZone) -> Bool { lhs.identifier == rhs.identifier }
}

extension TimeZone: Codable {
  enum _Field: CodingKey { case identifier }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: _Field.self)
    guard let zone = TimeZone(identifier: try fields.decode(String.self, forKey: .identifier)) else {
      throw DecodingError.dataCorruptedError(
        forKey: .identifier, in: fields, debugDescription: "Invalid TimeZone identifier.")
    }
    self = zone
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: _Field.self)
    try fields.encode(identifier, forKey: .identifier)
  }
}

func _offsetText(_ seconds: Int, separator: String) -> String {
  (seconds < 0 ? "-" : "+") + (abs(seconds) / 3600)._padded(2) + separator + (abs(seconds) / 60 % 60)._padded(2)
}

func _gmtName(_ seconds: Int, isLong: Bool) -> String {
  if seconds == 0 || isLong { return seconds == 0 ? "GMT" : "GMT" + _offsetText(seconds, separator: ":") }
  let minutes = abs(seconds) / 60
  return "GMT\(seconds < 0 ? "-" : "+")\(minutes / 60)" + (minutes % 60 == 0 ? "" : ":" + (minutes % 60)._padded(2))
}

/// The offsets that have names in English. Other zones are named by their distance from Greenwich.
var _zoneNames: [(short: String, long: String, minutes: Int, zone: String)] {
  [
    ("GMT", "Greenwich Mean", 0, "GMT"), ("UTC", "Coordinated Universal", 0, "UTC"),
    ("AST", "Atlantic Standard", -240, "America/Halifax"), ("ADT", "Atlantic Daylight", -180, "America/Halifax"),
    ("EST", "Eastern Standard", -300, "America/New_York"), ("EDT", "Eastern Daylight", -240, "America/New_York"),
    ("CST", "Central Standard", -360, "America/Chicago"), ("CDT", "Central Daylight", -300, "America/Chicago"),
    ("MST", "Mountain Standard", -420, "America/Phoenix"), ("MDT", "Mountain Daylight", -360, "America/Denver"),
    ("PST", "Pacific Standard", -480, "America/Los_Angeles"), ("PDT", "Pacific Daylight", -420, "America/Los_Angeles"),
    ("AKST", "Alaska Standard", -540, "America/Juneau"), ("AKDT", "Alaska Daylight", -480, "America/Juneau"),
    ("HST", "Hawaii-Aleutian Standard", -600, "Pacific/Honolulu"), ("BST", "British Summer", 60, "Europe/London"),
    ("WET", "Western European Standard", 0, "Europe/Lisbon"), ("WEST", "Western European Summer", 60, "Europe/Lisbon"),
    ("CET", "Central European Standard", 60, "Europe/Paris"), ("CEST", "Central European Summer", 120, "Europe/Paris"),
    ("EET", "Eastern European Standard", 120, "Europe/Athens"),
    ("EEST", "Eastern European Summer", 180, "Europe/Athens"),
    ("MSK", "Moscow Standard", 180, "Europe/Moscow"), ("IST", "India Standard", 330, "Asia/Kolkata"),
    ("HKT", "Hong Kong Standard", 480, "Asia/Hong_Kong"), ("JST", "Japan Standard", 540, "Asia/Tokyo"),
    ("KST", "Korean Standard", 540, "Asia/Seoul"), ("NZST", "New Zealand Standard", 720, "Pacific/Auckland"),
    ("NZDT", "New Zealand Daylight", 780, "Pacific/Auckland"),
  ]
}
