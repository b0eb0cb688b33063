@_extern(c, "swc_format_integer")
func _formatInteger(_ end: UnsafeMutablePointer<UInt8>, _ magnitude: UInt64, _ radix: Int, _ uppercase: Bool) -> Int

@inline(never)
func _integerText(_ magnitude: UInt64, isNegative: Bool, radix: Int, uppercase: Bool) -> String {
  _withScratchBytes { buffer in
    var count = _formatInteger(buffer + 72, magnitude, radix, uppercase)
    if isNegative {
      count &+= 1
      buffer[72 &- count] = 45
    }
    return String(_valid: UnsafePointer<UInt8>(buffer + (72 &- count)), count: count)
  }
}

/// Builds the text in registers, eight digits at a time.
@inline(never)
func _decimalText(_ magnitude: UInt64, isNegative: Bool) -> String {
  let leading = _divide(magnitude, 100_000_000)
  let digits = _eightDigits(magnitude &- leading &* 100_000_000)
  let zeros: UInt64 = _select(leading == 0, _trailingZeros(digits | 0x0100_0000_0000_0000) &>> 3, 0)
  let last = String(_low: (digits | 0x3030_3030_3030_3030) &>> (zeros &* 8), high: (0x88 &- zeros) &<< 56)
  if _and(leading == 0, _not(isNegative)) { return last }
  var text = leading == 0 ? "-" : _decimalText(leading, isNegative: isNegative)
  text.append(last)
  return text
}

/// One digit in each byte, the first lowest. Each step divides all the parts at once, by a multiplication.
func _eightDigits(_ value: UInt64) -> UInt64 {
  let upper = _divide(value, 10000)
  let fours = upper | (value &- upper &* 10000) &<< 32
  let hundreds = (fours &* 10486) &>> 20 & 0x7F_0000_007F
  let twos = hundreds | (fours &- hundreds &* 100) &<< 16
  let tens = (twos &* 103) &>> 10 & 0x000F_000F_000F_000F
  return tens | (twos &- tens &* 10) &<< 8
}

/// Lends 72 bytes of stack, which hold the text of any number.
@inline(__always)
func _withScratchBytes(_ body: (UnsafeMutablePointer<UInt8>) -> String) -> String {
  var scratch: (Int, Int, Int, Int, Int, Int, Int, Int, Int) = (0, 0, 0, 0, 0, 0, 0, 0, 0)
  return body(_convert(_address(of: &scratch), to: UnsafeMutablePointer<UInt8>.self))
}

extension FixedWidthInteger {
  public init?<S: StringProtocol>(_ text: S, radix: Int = 10) {
    _trap(if: _or(radix < 2, radix > 36), radix, "Radix not in range 2...36: _")
    guard let value = text._withBytes({ bytes, count in Self._parse(bytes, count: count, radix: radix) }) else {
      return nil
    }
    self = value
  }

  public init?(_ description: String) { self.init(description, radix: 10) }

  static func _parse(_ bytes: UnsafePointer<UInt8>, count: Int, radix: Int) -> Self? {
    if count == 0 { return nil }
    let isNegative = bytes[0] == 45
    var position = _or(isNegative, bytes[0] == 43) ? 1 : 0
    if position == count { return nil }
    if _and(radix == 10, count <= 18) {
      guard let value = _shortDecimal(bytes + position, count: count &- position) else { return nil }
      return Self(exactly: isNegative ? 0 &- value : value)
    }
    var total: Magnitude = 0
    while position < count {
      let digit = _digitValue(bytes[position])
      if digit >= radix { return nil }
      let scaled = total.multipliedReportingOverflow(by: Magnitude(truncatingIfNeeded: radix))
      let sum = scaled.partialValue.addingReportingOverflow(Magnitude(truncatingIfNeeded: digit))
      if _or(scaled.overflow, sum.overflow) { return nil }
      total = sum.partialValue
      position &+= 1
    }
    return _signed(total, isNegative: isNegative)
  }
}

/// The value of at most 18 digits, which cannot overflow.
func _shortDecimal(_ bytes: UnsafePointer<UInt8>, count: Int) -> Int? {
  var value = 0
  for position in 0..<count {
    let digit = bytes[position] &- 48
    if digit > 9 { return nil }
    value = value &* 10 &+ Int(digit)
  }
  return value
}

/// The value of an ASCII digit or letter, and 36 or more for any other byte.
func _digitValue(_ byte: UInt8) -> Int {
  if byte &- 48 < 10 { return Int(byte &- 48) }
  return Int((byte | 32) &- 97) &+ 10
}
