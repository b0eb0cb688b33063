/// An integer literal of any size.
@frozen
public struct StaticBigInt: _PrimitiveIntegerLiteral, ExpressibleByIntegerLiteral, CustomDebugStringConvertible, Sendable {
  /// Two's complement, least significant first, with at least a sign bit.
  let _bytes: UnsafePointer<UInt8>
  public let bitWidth: Int

  public init(integerLiteral value: StaticBigInt) { self = value }

  init(_bytes: UnsafePointer<UInt8>, bitWidth: Int) { (self._bytes, self.bitWidth) = (_bytes, bitWidth) }

  var _last: Int { (bitWidth - 1) / 8 }
  var _isNegative: Bool { _bytes[_last] >= 0x80 }

  public func signum() -> Int { _isNegative ? -1 : bitWidth == 1 ? 0 : 1 }

  public subscript(_ wordIndex: Int) -> UInt {
    precondition(wordIndex >= 0, "Negative word index")
    var word: UInt = _isNegative ? .max : 0
    if wordIndex > _last / 8 { return word }
    for i in (wordIndex * 8...min(wordIndex * 8 + 7, _last)).reversed() { word = word &<< 8 | UInt(_bytes[i]) }
    return word
  }

  public var debugDescription: String {
    var words = (0..._last / 8).map { _isNegative ? ~self[$0] : self[$0] }
    var carry = _isNegative
    for i in words.indices where carry { (words[i], carry) = words[i].addingReportingOverflow(1) }
    let digits = words.reversed().map { word in
      let text = String(word, radix: 16, uppercase: true)
      return String(repeating: "0", count: 16 - text.count) + text
    }.joined().drop { $0 == "0" }
    return (_isNegative ? "-0x" : "+0x") + (digits.isEmpty ? "0" : digits)
  }
}

func _bigLiteral(_ bytes: UnsafePointer<UInt8>, _ bitWidth: Int) -> StaticBigInt {
  StaticBigInt(_bytes: bytes, bitWidth: bitWidth)
}

func _wideLiteral<T: _WideInteger>(_ value: StaticBigInt) -> T {
  T(_low: UInt64(value[0]), _high: T._High(truncatingIfNeeded: value[1]))
}
