public protocol RandomNumberGenerator {
  mutating func next() -> UInt64
}

extension RandomNumberGenerator {
  @_disfavoredOverload
  public mutating func next<T: FixedWidthInteger & UnsignedInteger>() -> T { _nextBits(of: T.self) }

  mutating func _nextBits<T: FixedWidthInteger>(of type: T.Type) -> T {
    var result: T = 0
    var filled = 0
    while filled < T.bitWidth {
      let word: UInt64 = next()
      result |= T(truncatingIfNeeded: word) &<< T(truncatingIfNeeded: filled)
      filled += 64
    }
    return result
  }

  /// Takes the high half of a wide product, drawing again in the few cases that would bias it.
  public mutating func next<T: FixedWidthInteger & UnsignedInteger>(upperBound: T) -> T {
    _trap(if: upperBound == 0, "upperBound cannot be zero.")
    while true {
      let product = _nextBits(of: T.self).multipliedFullWidth(by: upperBound)
      let low = T(truncatingIfNeeded: product.low)
      if low >= upperBound || low >= (0 &- upperBound) % upperBound { return product.high }
    }
  }
}

@_extern(c, "swc_random") func _systemRandom() -> UInt64

public struct SystemRandomNumberGenerator: RandomNumberGenerator, Sendable {
  public init() {}
  public mutating func next() -> UInt64 { _systemRandom() }
}

extension Bool {
  public static func random<T: RandomNumberGenerator>(using generator: inout T) -> Bool {
    generator._nextBits(of: UInt64.self) & 0x2_0000 == 0
  }

  public static func random() -> Bool { _systemRandom() & 1 == 0 }
}

extension FixedWidthInteger {
  public static func random<T: RandomNumberGenerator>(in range: Range<Self>, using generator: inout T) -> Self {
    _trap(if: range.isEmpty, range.lowerBound, range.upperBound, "Can't get random value with an empty range: _..<_")
    return random(in: range.lowerBound...(range.upperBound &- 1), using: &generator)
  }

  public static func random<T: RandomNumberGenerator>(in range: ClosedRange<Self>, using generator: inout T) -> Self {
    let span = Magnitude(truncatingIfNeeded: range.upperBound &- range.lowerBound)
    if span == Magnitude.max { return generator._nextBits(of: Self.self) }
    return range.lowerBound &+ Self(truncatingIfNeeded: generator.next(upperBound: span &+ 1))
  }

  public static func random(in range: Range<Self>) -> Self {
    var generator = SystemRandomNumberGenerator()
    return random(in: range, using: &generator)
  }

  public static func random(in range: ClosedRange<Self>) -> Self {
    var generator = SystemRandomNumberGenerator()
    return random(in: range, using: &generator)
  }
}

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
  /// The number of evenly spaced values that a draw chooses among, or zero if there is one for each RawSignificand.
  static var _randomSteps: RawSignificand { (1 as RawSignificand) << (significandBitCount + 1) }

  static func _interpolate(_ step: RawSignificand, from low: Self, to high: Self) -> Self {
    _trap(if: !(high - low).isFinite, "There is no uniform distribution on an infinite range")
    return (high - low) * (Self(step) * (ulpOfOne / 2)) + low
  }

  public static func random<T: RandomNumberGenerator>(in range: Range<Self>, using generator: inout T) -> Self {
    _trap(if: range.isEmpty, range.lowerBound, range.upperBound, "Can't get random value with an empty range: _..<_")
    while true {
      let step = generator._nextBits(of: RawSignificand.self) & (_randomSteps &- 1)
      let value = _interpolate(step, from: range.lowerBound, to: range.upperBound)
      if value < range.upperBound { return value }
    }
  }

  public static func random<T: RandomNumberGenerator>(in range: ClosedRange<Self>, using generator: inout T) -> Self {
    if _randomSteps == 0 { return _interpolate(generator.next(), from: range.lowerBound, to: range.upperBound) }
    let step = generator.next(upperBound: _randomSteps + 1)
    return step == _randomSteps ? range.upperBound : _interpolate(step, from: range.lowerBound, to: range.upperBound)
  }

  public static func random(in range: Range<Self>) -> Self {
    var generator = SystemRandomNumberGenerator()
    return random(in: range, using: &generator)
  }

  public static func random(in range: ClosedRange<Self>) -> Self {
    var generator = SystemRandomNumberGenerator()
    return random(in: range, using: &generator)
  }
}

extension Collection {
  public func randomElement<T: RandomNumberGenerator>(using generator: inout T) -> Element? {
    if isEmpty { return nil }
    return self[index(startIndex, offsetBy: Int.random(in: 0..<count, using: &generator))]
  }

  public func randomElement() -> Element? {
    var generator = SystemRandomNumberGenerator()
    return randomElement(using: &generator)
  }
}

extension MutableCollection where Self: RandomAccessCollection {
  public mutating func shuffle<T: RandomNumberGenerator>(using generator: inout T) {
    var remaining = count
    var position = startIndex
    while remaining > 1 {
      let other = index(position, offsetBy: Int.random(in: 0..<remaining, using: &generator))
      swapAt(position, other)
      formIndex(after: &position)
      remaining -= 1
    }
  }

  public mutating func shuffle() {
    var generator = SystemRandomNumberGenerator()
    shuffle(using: &generator)
  }
}

extension Sequence {
  public func shuffled<T: RandomNumberGenerator>(using generator: inout T) -> [Element] {
    var result = _copyToArray()
    result.shuffle(using: &generator)
    return result
  }

  public func shuffled() -> [Element] {
    var generator = SystemRandomNumberGenerator()
    return shuffled(using: &generator)
  }
}
