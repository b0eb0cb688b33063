open class NSDecimalNumber: NSNumber {
  public typealias RoundingMode = Decimal.RoundingMode
  public typealias CalculationError = Decimal.CalculationError

  let _decimal: Decimal

  public init(decimal: Decimal) {
    _decimal = decimal
    let text = decimal.description
    super.init(Int(text).map { .signed($0) } ?? UInt(text).map { .unsigned($0) } ?? .double(Double(text)!))
  }

  public convenience init(string: String?) { self.init(decimal: string.flatMap { Decimal(string: $0) } ?? .nan) }
  public required convenience init(integerLiteral value: Int) { self.init(decimal: Decimal(value)) }
  public required convenience init(floatLiteral value: Double) { self.init(decimal: Decimal(value)) }
  public required convenience init(booleanLiteral value: Bool) { self.init(decimal: value ? 1 : 0) }
  public override convenience init(value: Int) { self.init(decimal: Decimal(value)) }
  public override convenience init(value: Double) { self.init(decimal: Decimal(value)) }

  public convenience init(mantissa: UInt64, exponent: Int16, isNegative: Bool) {
    self.init(
      decimal: Decimal(sign: isNegative ? .minus : .plus, exponent: Int(exponent), significand: Decimal(mantissa)))
  }

  open class var zero: NSDecimalNumber { 0 }
  open class var one: NSDecimalNumber { 1 }
  open class var notANumber: NSDecimalNumber { NSDecimalNumber(decimal: .nan) }
  open override var decimalValue: Decimal { _decimal }
  open override var description: String { _decimal.description }
  open override func compare(_ other: NSNumber) -> ComparisonResult { _decimal._compare(other.decimalValue) }
  open func adding(_ other: NSDecimalNumber) -> NSDecimalNumber { (_decimal + other._decimal)._bridged }
  open func subtracting(_ other: NSDecimalNumber) -> NSDecimalNumber { (_decimal - other._decimal)._bridged }
  open func multiplying(by other: NSDecimalNumber) -> NSDecimalNumber { (_decimal * other._decimal)._bridged }
  open func dividing(by other: NSDecimalNumber) -> NSDecimalNumber { (_decimal / other._decimal)._bridged }
  open func raising(toPower power: Int) -> NSDecimalNumber { pow(_decimal, power)._bridged }

  open func multiplying(byPowerOf10 power: Int16) -> NSDecimalNumber {
    _decimal._scaled(byPowerOfTen: Int(power)).value._bridged
  }
}

extension Decimal: _Bridged {
  public var _bridged: NSDecimalNumber { NSDecimalNumber(decimal: self) }
  public init?(_bridging number: NSDecimalNumber) { self = number.decimalValue }
}
