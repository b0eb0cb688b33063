/// A format such as `yyyy-MM-dd`, in the notation of Unicode's report 35.
struct _DatePattern {
  enum Piece {
    case text(String)
    case field(Character, width: Int)
  }

  let pieces: [Piece]
  let calendar: Calendar
  var meridiems = (am: "AM", pm: "PM")

  static func parse(_ format: String) -> [Piece] {
    var pieces = [Piece]()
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
    return pieces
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
  func names(_ letter: Character, _ width: Int) -> LazyMapSequence<[String], String>? {
    guard width >= 3 || letter == "E" || letter == "G" else { return nil }
    var (words, length) = ([String](), Int.max)
    switch _DatePattern.unit(of: letter) {
    case .era: words = width == 4 ? calendar.longEraSymbols : calendar.eraSymbols
    case .quarter: words = width == 4 ? calendar.quarterSymbols : calendar.shortQuarterSymbols
    case .month, .weekday:
      words = letter == "M" || letter == "L" ? calendar.monthSymbols : calendar.weekdaySymbols
      if width != 4 { length = width < 4 ? 3 : width - 4 }
    default: return nil
    }
    return words.lazy.map { [length] in String($0.prefix(length)) }
  }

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
      case .field("a", _): result += calendar.component(.hour, from: whole) < 12 ? meridiems.am : meridiems.pm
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
      if let known, known.short == "UTC" || seconds < 0 && calendar.locale?._isAmerican != false { return known.short }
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
}
