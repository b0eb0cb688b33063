// What the parsers of numbers, dates and URLs share: each takes from the front of the text.

extension Substring.UTF8View {
  mutating func _take(_ symbol: Unicode.Scalar) -> Bool {
    guard first == UInt8(ascii: symbol) else { return false }
    self = dropFirst()
    return true
  }

  /// Whether it is a minus.
  mutating func _takeSign() -> Bool { !_take("+") && _take("-") }

  mutating func _takeDigit() -> Int? {
    guard let byte = first, byte &- 48 < 10 else { return nil }
    self = dropFirst()
    return Int(byte - 48)
  }
}
