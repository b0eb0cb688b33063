/// A format such as `yyyy-MM-dd`, in the notation of Unicode's report 35.
struct _DatePattern {
  enum Piece {
    case text(String)
    case field(Character, width: Int)
  }

  let calendar: Calendar
  var meridiems = ["AM", "PM"]
  var pieces = [Piece]()

  init(_ format: String, calendar: Calendar) {
    self.calendar = calendar
    var rest = format[...]
    var isQuoted = false
    while let first = rest.popFirst() {
      if first == "'" {
        if rest.first == "'" { pieces.append(.text(String(rest.removeFirst()))) } else { isQuoted.toggle() }
      } else if isQuoted || !first.isASCII || !first.isLetter {
        pieces.append(.text(String(first)))
      } else {
        let more = rest.prefix { $0 == first }.count
        rest = rest.dropFirst(more)
        pieces.append(.field(first, width: more + 1))
      }
    }
  }

  /// Whether it has words, or numbers of weeks.
  var dependsOnLanguage: Bool {
    pieces.contains {
      guard case .field(let letter, let width) = $0 else { return false }
      return "GEecazvOwWY".contains(letter) || width >= 3 && "MLQq".contains(letter)
    }
  }

  static func unit(of letter: Character) -> Calendar.Component? {
    switch letter {
    case "G": return .era
    case "y", "u": return .year
    case "Y": return .yearForWeekOfYear
    case "Q", "q": return .quarter
    case "M", "L": return .month
    case "w": return .weekOfYear
    case "W": return .weekOfMonth
    case "d": return .day
    case "D": return .dayOfYear
    case "F": return .weekdayOrdinal
    case "E", "e", "c": return .weekday
    case "h", "H", "k", "K": return .hour
    case "m": return .minute
    case "s": return .second
    default: return nil
    }
  }

  /// The words for a field's values, from its first. Nil if it is a number.
  func names(_ letter: Character, _ width: Int) -> [String]? {
    guard width >= 3 || letter == "E" || letter == "G" else { return nil }
    let long: [String]
    switch _DatePattern.unit(of: letter) {
    case .era: return width == 4 ? calendar.longEraSymbols : calendar.eraSymbols
    case .quarter: return width == 4 ? calendar.quarterSymbols : calendar.shortQuarterSymbols
    case .month: long = calendar.monthSymbols
    case .weekday: long = calendar.weekdaySymbols
    default: return nil
    }
    return width == 4 ? long : long.map { String($0.prefix(width < 4 ? 3 : width - 4)) }
  }

  // MARK: Writing

  func write(_ date: Date) -> String {
    let (seconds, milliseconds) = Int((date._fraction * 1000).rounded())._floorDivided(by: 1000)
    let whole = Date(_wholeSeconds: date._wholeSeconds + seconds)
    var result = ""
    for piece in pieces {
      switch piece {
      case .text(let text): result += text
      case .field("S", let width):
        result += (milliseconds._padded(3) + String(repeating: "0", count: width)).prefix(width)
      case .field("A", let width): result += (calendar._local(whole).time * 1000 + milliseconds)._padded(width)
      case .field("a", _): result += meridiems[calendar.component(.hour, from: whole) / 12]
      case .field(let letter, let width): result += write(letter, width, of: whole)
      }
    }
    return result
  }

  func write(_ letter: Character, _ width: Int, of date: Date) -> String {
    guard let unit = _DatePattern.unit(of: letter) else { return zone(letter, width, at: date) }
    var value = calendar.component(unit, from: date)
    if let names = names(letter, width) { return names[unit == .era ? value : value - 1] }
    switch letter {
    case "y", "Y": value = width == 2 ? value % 100 : value
    case "e", "c": value = calendar._positionInWeek(value) + 1
    case "h": value = (value + 11) % 12 + 1
    case "k": value = (value + 23) % 24 + 1
    case "K": value %= 12
    default: break
    }
    return value._padded(width)
  }

  func zone(_ letter: Character, _ width: Int, at date: Date) -> String {
    let offset = calendar.timeZone._offset(at: date._wholeSeconds)
    let seconds = offset.seconds
    switch (letter, width) {
    case ("z", _), ("v", _):
      let known = _zoneNames.first {
        $0.minutes * 60 == seconds && ($0.short == offset.name || seconds == 0 && offset.name.isEmpty)
      }
      if let known, width == 4 { return known.long + " Time" }
      if let known, known.zone.hasPrefix("Europe/"), calendar.locale?._isBritish == true { return known.short }
      if let known, seconds < 0, calendar.locale?._isAmerican != false { return known.short }
      return _gmtName(seconds, isLong: width == 4)
    case ("O", _), ("Z", 4): return _gmtName(seconds, isLong: width == 4)
    case ("V", _):
      return calendar.timeZone._rules == nil ? _gmtName(seconds, isLong: true) : calendar.timeZone.identifier
    case ("X", _) where seconds == 0, ("Z", 5) where seconds == 0: return "Z"
    case ("X", 1) where seconds % 3600 == 0, ("x", 1) where seconds % 3600 == 0:
      return String(_offsetText(seconds, separator: "").prefix(3))
    case ("X", 3), ("x", 3), ("X", 5), ("x", 5), ("Z", 5): return _offsetText(seconds, separator: ":")
    case ("X", _), ("x", _), ("Z", _): return _offsetText(seconds, separator: "")
    default: return ""
    }
  }

  // MARK: Reading

  /// The fields that the text lacks come from `start`. A lenient reading lets a field run over into the next.
  func read(_ rest: inout Substring.UTF8View, start: DateComponents, isLenient: Bool) -> Date? {
    var found = DateComponents()
    var isAfternoon: Bool?
    for (i, piece) in pieces.enumerated() {
      rest._skipSpace()
      switch piece {
      case .text(let text):
        // Any punctuation will do for any other.
        if rest._take(word: text) || text.allSatisfy({ $0.isWhitespace }) { continue }
        guard !text.contains(where: { $0.isLetter || $0.isNumber }), let next = rest.popFirst(),
          "-/.,: ".utf8.contains(next)
        else { return nil }
      case .field("a", _):
        guard let position = meridiems.firstIndex(where: { rest._take(word: $0) }) else { return nil }
        isAfternoon = position == 1
      case .field("S", _):
        guard let fraction = Double("0." + rest._take { $0 &- 48 < 10 }.prefix(3)) else { return nil }
        found.nanosecond = Int((fraction * 1e9).rounded())
      case .field(let letter, let width):
        guard let unit = _DatePattern.unit(of: letter) else {
          guard let zone = readZone(&rest) else { return nil }
          found.timeZone = zone
          continue
        }
        var isPacked = false
        if case .field(let next, let size)? = pieces.dropFirst(i + 1).first {
          isPacked = _DatePattern.unit(of: next) != nil && names(next, size) == nil
        }
        guard let value = read(letter, width, &rest, maximumDigits: isPacked ? max(width, 2) : 9) else { return nil }
        found.setValue(value, for: unit)
      }
    }
    if isAfternoon == true, let hour = found.hour, hour < 12 { found.hour = hour + 12 }
    if found.day != nil || found.weekOfYear == nil && found.weekOfMonth == nil && found.weekdayOrdinal == nil {
      found.weekday = nil
    }
    var all = found
    let namesDay = found.weekOfYear != nil || found.weekday != nil || found.dayOfYear != nil
    for (unit, value) in start._fields
    where all.value(for: unit) == nil && !(namesDay && unit != .year && unit._length >= 86400) {
      all.setValue(value, for: unit)
    }
    guard let date = calendar.date(from: all) else { return nil }
    (found.nanosecond, found.yearForWeekOfYear) = (nil, nil)
    return isLenient || calendar._in(found.timeZone).date(date, matchesComponents: found) ? date : nil
  }

  func read(_ letter: Character, _ width: Int, _ rest: inout Substring.UTF8View, maximumDigits: Int) -> Int? {
    let isNumber = rest.first.map { $0 &- 48 < 10 } ?? true
    for words in isNumber && width < 3 ? [] : [names(letter, 4), names(letter, 3)] {
      if let position = words?.firstIndex(where: { rest._take(word: $0) }) {
        return letter == "G" ? position : position + 1
      }
    }
    let length = rest.count
    guard let value = rest._takeNumber(maximumDigits: maximumDigits) else { return nil }
    switch letter {
    case "y" where width == 2 && length - rest.count == 2: return value + (value < 50 ? 2000 : 1900)
    case "e", "c": return (value + calendar.firstWeekday - 2) % 7 + 1
    case "h": return (1...12).contains(value) ? value % 12 : nil
    case "k": return value == 24 ? 0 : value
    default: return value
    }
  }

  func readZone(_ rest: inout Substring.UTF8View) -> TimeZone? {
    var text = rest
    if let seconds = text._takeOffset() {
      rest = text
      return TimeZone(secondsFromGMT: seconds)
    }
    if let known = _zoneNames.first(where: { rest._take(word: $0.long + " Time") }) {
      return TimeZone(secondsFromGMT: known.minutes * 60)
    }
    let word = rest._take { ($0 | 32) &- 97 < 26 || "/_".utf8.contains($0) }
    guard let known = _zoneNames.first(where: { $0.short == word }) else { return TimeZone(identifier: word) }
    return TimeZone(secondsFromGMT: known.minutes * 60)
  }
}
