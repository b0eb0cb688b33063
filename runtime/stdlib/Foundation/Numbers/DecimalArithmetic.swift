// As in Foundation on Linux, arithmetic drops the digits that do not fit, whatever rounding mode it is given.

extension Decimal {
  public enum RoundingMode: UInt, Sendable { case plain, down, up, bankers }
  public enum CalculationError: UInt, Sendable { case noError, lossOfPrecision, overflow, underflow, divideByZero }

  typealias _Outcome = (value: Decimal, error: CalculationError)

  static func _powerOfTen(_ exponent: Int) -> UInt128 { (0..<exponent).reduce(1) { power, _ in power * 10 } }

  static func _make(_ mantissa: UInt128, exponent: Int, isNegative: Bool) -> _Outcome {
    if mantissa == 0 { return (Decimal(), .noError) }
    guard let narrow = Int8(exactly: exponent) else { return (.nan, exponent > 0 ? .overflow : .underflow) }
    return (Decimal(_mantissa: mantissa, exponent: narrow, isNegative: isNegative)._compacted, .noError)
  }

  static func _make(wide: (high: UInt128, low: UInt128), exponent: Int, isNegative: Bool) -> _Outcome {
    var (wide, exponent) = (wide, exponent)
    while wide.high != 0 {
      // Three tenths is just under the logarithm of 2, so no digit that would fit is dropped.
      let excess = max(1, (128 - wide.high.leadingZeroBitCount) * 3 / 10)
      wide = _divide(wide, by: _powerOfTen(excess))
      exponent += excess
    }
    return _make(wide.low, exponent: exponent, isNegative: isNegative)
  }

  static func _divide(_ wide: (high: UInt128, low: UInt128), by divisor: UInt128) -> (high: UInt128, low: UInt128) {
    let (high, rest) = wide.high.quotientAndRemainder(dividingBy: divisor)
    guard divisor >> 64 == 0 else { return (high, divisor.dividingFullWidth((rest, wide.low)).quotient) }
    let (upper, carried) = (rest << 64 | wide.low >> 64).quotientAndRemainder(dividingBy: divisor)
    return (high, upper << 64 | (carried << 64 | wide.low & UInt128(UInt64.max)) / divisor)
  }

  /// The count of 16-bit words in the mantissa.
  var _wordCount: Int { 8 - _mantissa.leadingZeroBitCount / 16 }

  /// The same number without zeros at the end of its mantissa.
  var _compacted: Decimal {
    var result = self
    while isNormal, result._exponent < .max, result._mantissa & 1 == 0, result._mantissa % 10 == 0 {
      result._mantissa /= 10
      result._exponent += 1
    }
    return result
  }

  /// The same number with an exponent as near to a lower one as the mantissa allows.
  func _expanded(toward exponent: Int8) -> Decimal {
    var result = self
    while result._exponent > exponent {
      let (mantissa, overflow) = result._mantissa.multipliedReportingOverflow(by: 10)
      if overflow { break }
      result._mantissa = mantissa
      result._exponent -= 1
    }
    return result
  }

  /// Gives both the same exponent. If that costs digits, the one with the higher exponent only fills its unused words.
  static func _align(_ a: inout Decimal, _ b: inout Decimal) -> CalculationError {
    if a._exponent < b._exponent { return _align(&b, &a) }
    let exact = a._expanded(toward: b._exponent)
    if exact._exponent == b._exponent {
      a = exact
      return .noError
    }
    let room = Int(Double(8 - a._wordCount) * 4.816_479_93)
    a = a._expanded(toward: Int8(clamping: a.exponent - room))
    let dropped = a.exponent - b.exponent
    let kept = dropped > 38 ? 0 : b._mantissa / _powerOfTen(dropped)
    b = Decimal(_mantissa: kept, exponent: a._exponent, isNegative: b._isNegative && kept != 0)
    return .lossOfPrecision
  }

  func _adding(_ other: Decimal) -> _Outcome {
    if isNaN || other.isNaN { return (.nan, .overflow) }
    if isZero || other.isZero { return (isZero ? other : self, .noError) }
    var (a, b) = (self, other)
    let loss = Decimal._align(&a, &b)
    if a._mantissa < b._mantissa { swap(&a, &b) }
    let (low, carries) =
      a._isNegative == b._isNegative
      ? a._mantissa.addingReportingOverflow(b._mantissa) : a._mantissa.subtractingReportingOverflow(b._mantissa)
    let sum = Decimal._make(wide: (carries ? 1 : 0, low), exponent: a.exponent, isNegative: a._isNegative)
    return (sum.value, sum.error == .noError ? loss : sum.error)
  }

  func _multiplied(by other: Decimal) -> _Outcome {
    if isNaN || other.isNaN { return (.nan, .overflow) }
    return Decimal._make(
      wide: _mantissa.multipliedFullWidth(by: other._mantissa), exponent: exponent + other.exponent,
      isNegative: _isNegative != other._isNegative)
  }

  func _divided(by other: Decimal) -> _Outcome {
    if isNaN || other.isNaN { return (.nan, .overflow) }
    if other.isZero { return (.nan, .divideByZero) }
    // A dividend whose exponent is far above the divisor's is lengthened first, which gives the quotient more digits.
    var (long, aligned) = (self, other)
    if exponent - other.exponent >= 19 { _ = Decimal._align(&long, &aligned) }
    if aligned.isZero { long = self }
    let dividend = long._mantissa.multipliedFullWidth(by: Decimal._powerOfTen(38))
    return Decimal._make(
      wide: Decimal._divide(dividend, by: other._mantissa), exponent: long.exponent - other.exponent - 38,
      isNegative: _isNegative != other._isNegative)
  }

  func _raised(to power: Int) -> _Outcome {
    if isNaN { return (.nan, .overflow) }
    var result: _Outcome = (1, .noError)
    var square = self
    var rest = power.magnitude
    while rest != 0, !result.value.isNaN {
      if rest & 1 == 1 { result = result.value._multiplied(by: square) }
      rest >>= 1
      if rest != 0 { square *= square }
    }
    return power < 0 ? Decimal(1)._divided(by: result.value) : result
  }

  func _scaled(byPowerOfTen power: Int) -> _Outcome {
    if isNaN { return (.nan, .overflow) }
    return Decimal._make(_mantissa, exponent: exponent + Int(Int16(clamping: power)), isNegative: _isNegative)
  }

  func _compare(_ other: Decimal) -> ComparisonResult {
    if isNaN || other.isNaN { return ComparisonResult(_of: isNaN ? 0 : 1, to: other.isNaN ? 0 : 1) }
    if _isNegative != other._isNegative { return _isNegative ? .orderedAscending : .orderedDescending }
    let (a, b) = _isNegative ? (other, self) : (self, other)
    let (x, y) = (a._expanded(toward: b._exponent), b._expanded(toward: a._exponent))
    return x._exponent == y._exponent
      ? ComparisonResult(_of: x._mantissa, to: y._mantissa) : ComparisonResult(_of: x._exponent, to: y._exponent)
  }

  /// Keeps `scale` digits after the point.
  func _rounded(scale: Int, _ mode: RoundingMode) -> Decimal {
    guard isNormal, scale < -exponent else { return self }
    guard scale >= -127 else { return Decimal() }
    let dropped = -exponent - scale
    let lastDropped = dropped > 39 ? 0 : _mantissa / Decimal._powerOfTen(dropped - 1)
    let hasMore = dropped > 39 || _mantissa % Decimal._powerOfTen(dropped - 1) != 0
    let (kept, digit) = (lastDropped / 10, lastDropped % 10)
    let grows: Bool
    switch mode {
    case .plain: grows = digit >= 5
    case .down, .up: grows = (digit != 0 || hasMore) && _isNegative == (mode == .down)
    case .bankers: grows = digit > 5 || digit == 5 && (hasMore || kept & 1 == 1)
    }
    let mantissa = grows ? kept + 1 : kept
    return Decimal(_mantissa: mantissa, exponent: Int8(-scale), isNegative: _isNegative && mantissa != 0)._compacted
  }
}

func _store(_ outcome: Decimal._Outcome, in result: UnsafeMutablePointer<Decimal>) -> Decimal.CalculationError {
  result.pointee = outcome.value
  return outcome.error
}

public var NSDecimalMaxSize: Int32 { 8 }
public var NSDecimalNoScale: Int32 { 32767 }

@discardableResult
public func NSDecimalAdd(
  _ result: UnsafeMutablePointer<Decimal>, _ lhs: UnsafePointer<Decimal>, _ rhs: UnsafePointer<Decimal>,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(lhs.pointee._adding(rhs.pointee), in: result) }

@discardableResult
public func NSDecimalSubtract(
  _ result: UnsafeMutablePointer<Decimal>, _ lhs: UnsafePointer<Decimal>, _ rhs: UnsafePointer<Decimal>,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(lhs.pointee._adding(-rhs.pointee), in: result) }

@discardableResult
public func NSDecimalMultiply(
  _ result: UnsafeMutablePointer<Decimal>, _ lhs: UnsafePointer<Decimal>, _ rhs: UnsafePointer<Decimal>,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(lhs.pointee._multiplied(by: rhs.pointee), in: result) }

@discardableResult
public func NSDecimalDivide(
  _ result: UnsafeMutablePointer<Decimal>, _ lhs: UnsafePointer<Decimal>, _ rhs: UnsafePointer<Decimal>,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(lhs.pointee._divided(by: rhs.pointee), in: result) }

@discardableResult
public func NSDecimalPower(
  _ result: UnsafeMutablePointer<Decimal>, _ number: UnsafePointer<Decimal>, _ power: Int,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(number.pointee._raised(to: power), in: result) }

@discardableResult
public func NSDecimalMultiplyByPowerOf10(
  _ result: UnsafeMutablePointer<Decimal>, _ number: UnsafePointer<Decimal>, _ power: Int16,
  _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { _store(number.pointee._scaled(byPowerOfTen: Int(power)), in: result) }

@discardableResult
public func NSDecimalNormalize(
  _ lhs: UnsafeMutablePointer<Decimal>, _ rhs: UnsafeMutablePointer<Decimal>, _ roundingMode: Decimal.RoundingMode
) -> Decimal.CalculationError { Decimal._align(&lhs.pointee, &rhs.pointee) }

public func NSDecimalRound(
  _ result: UnsafeMutablePointer<Decimal>, _ number: UnsafePointer<Decimal>, _ scale: Int,
  _ roundingMode: Decimal.RoundingMode
) { result.pointee = number.pointee._rounded(scale: scale, roundingMode) }

public func NSDecimalCompare(_ lhs: UnsafePointer<Decimal>, _ rhs: UnsafePointer<Decimal>) -> ComparisonResult {
  lhs.pointee._compare(rhs.pointee)
}

public func NSDecimalCopy(_ destination: UnsafeMutablePointer<Decimal>, _ source: UnsafePointer<Decimal>) {
  destination.pointee = source.pointee
}

public func NSDecimalCompact(_ number: UnsafeMutablePointer<Decimal>) { number.pointee = number.pointee._compacted }
public func NSDecimalIsNotANumber(_ number: UnsafePointer<Decimal>) -> Bool { number.pointee.isNaN }

public func NSDecimalString(_ number: UnsafePointer<Decimal>, _ locale: Any?) -> String {
  (locale as? Locale)?._requireSupport()
  return number.pointee.description
}
