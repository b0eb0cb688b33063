extension _DatePattern {
  /// The fields that the text lacks come from `start`. A lenient reading lets a field run over into the next.
  func read(_ rest: inout Substring.UTF8View, start: DateComponents, isLenient: Bool) -> Date? {
    var found = DateComponents()
    var isAfternoon: Bool?
    for (i, piece) in pieces.enumerated() {
      let length = rest.count
      rest._skipSpace()
      switch piece {
      case .text(let text):
        // Any punctuation, or a space, will do for any other.
        if rest._take(word: text) || text.allSatisfy({ $0.isWhitespace }) { continue }
        guard !text.contains(where: { $0.isLetter || $0.isNumber }),
          rest.count < length || rest.popFirst().map("-/.,:".utf8.contains) == true
        else { return nil }
      case .field("a", _):
        isAfternoon = !rest._take(word: meridiems.am)
        guard isAfternoon == false || rest._take(word: meridiems.pm) else { return nil }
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
    case "h": return value <= 12 ? value % 12 : nil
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
