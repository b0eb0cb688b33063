// What the parsers and writers of numbers, dates and URLs share. A parser takes from the front of its text.

extension Substring.UTF8View {
  mutating func _take(_ symbol: Unicode.Scalar) -> Bool {
    guard first == UInt8(ascii: symbol) else { return false }
    self = dropFirst()
    return true
  }

  /// Ignores the case of ASCII letters.
  mutating func _take(word: String) -> Bool {
    guard starts(with: word.utf8, by: { $0 == $1 || $0 ^ $1 == 32 && ($0 | 32) &- 97 < 26 }) else { return false }
    self = dropFirst(word.utf8.count)
    return true
  }

  mutating func _take(while belongs: (UInt8) -> Bool) -> String {
    let part = prefix(while: belongs)
    self = self[part.endIndex...]
    return part.description
  }

  mutating func _skipSpace() { self = drop { $0 == 32 || $0 &- 9 < 5 } }

  /// Whether it is a minus.
  mutating func _takeSign() -> Bool { !_take("+") && _take("-") }

  mutating func _takeDigit(radix: Int = 10) -> Int? {
    guard let byte = first, byte &- 48 < 10 || radix == 16 && (byte | 32) &- 97 < 6 else { return nil }
    self = dropFirst()
    return Int(byte < 58 ? byte - 48 : (byte | 32) - 87)
  }

  mutating func _takeNumber(maximumDigits: Int = 9) -> Int? {
    guard var value = _takeDigit() else { return nil }
    for _ in 1..<Swift.min(maximumDigits, 18) {
      guard let digit = _takeDigit() else { break }
      value = value * 10 + digit
    }
    return value
  }

  /// The longest start that has the form `-1.5e3`. The text is unchanged if there is none.
  mutating func _takeReal() -> String? {
    var rest = self
    _ = rest._takeSign()
    var digits = rest._take { $0 &- 48 < 10 }
    if rest._take(".") { digits += rest._take { $0 &- 48 < 10 } }
    if digits.isEmpty { return nil }
    var longer = rest
    if longer._take(word: "e") {
      _ = longer._takeSign()
      if !longer._take(while: { $0 &- 48 < 10 }).isEmpty { rest = longer }
    }
    defer { self = rest }
    return self[..<rest.startIndex].description
  }
}

// Searches keep their positions as offsets in UTF-8.
extension String {
  func _byte(_ offset: Int) -> UInt8 { utf8[Index(encodedOffset: offset)] }

  /// The scalar that the offset is in.
  @inline(never)
  func _scalar(_ offset: Int) -> Unicode.Scalar { unicodeScalars[Index(encodedOffset: offset)] }
}

extension Range where Bound == Int {
  var _asIndices: Range<String.Index> { String.Index(encodedOffset: lowerBound)..<String.Index(encodedOffset: upperBound) }
}

func _hexDigit(_ value: UInt8) -> UInt8 { value + (value < 10 ? 48 : 55) }

extension Int {
  func _padded(_ width: Int) -> String {
    let digits = magnitude.description
    var text = self < 0 ? "-" : ""
    for _ in stride(from: digits.utf8.count, to: width, by: 1) { text += "0" }
    return text.isEmpty ? digits : text + digits
  }
}
