/// A set of ASCII scalars, with a bit for each.
struct _ASCIISet: Hashable, Sendable {
  var low: UInt64 = 0
  var high: UInt64 = 0

  init() {}

  /// The part of a range of scalars that is ASCII.
  init(_ values: Range<UInt32>) {
    func bits(below end: UInt32, from base: UInt32) -> UInt64 { end > base ? ~(UInt64.max << (end - base)) : 0 }
    low = bits(below: values.upperBound, from: 0) ^ bits(below: values.lowerBound, from: 0)
    high = bits(below: values.upperBound, from: 64) ^ bits(below: values.lowerBound, from: 64)
  }

  init(where isMember: (Unicode.Scalar) -> Bool) {
    for byte in 0..<UInt8(128) where isMember(Unicode.Scalar(byte)) { insert(byte) }
  }

  func contains(_ byte: UInt8) -> Bool { (byte < 64 ? low : high) &>> UInt64(byte) & 1 == 1 }

  mutating func insert(_ byte: UInt8) {
    if byte < 64 { low |= 1 &<< UInt64(byte) } else { high |= 1 &<< UInt64(byte) }
  }

  func combined(with other: _ASCIISet, _ operation: (UInt64, UInt64) -> UInt64) -> _ASCIISet {
    var result = self
    (result.low, result.high) = (operation(low, other.low), operation(high, other.high))
    return result
  }

  /// With each letter in both cases.
  var inBothCases: _ASCIISet {
    var result = self
    let letters = (high | high >> 32) & 0x7FF_FFFE
    result.high |= letters | letters << 32
    return result
  }
}
