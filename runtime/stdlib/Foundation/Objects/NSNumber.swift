open class NSNumber: NSObject, _Bridge, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByBooleanLiteral
{
  enum _Value {
    case bool(Bool), signed(Int), unsigned(UInt), float(Float), double(Double)
  }

  let _value: _Value

  init(_ value: _Value) { _value = value }
  public required init(integerLiteral value: Int) { _value = .signed(value) }
  public required init(floatLiteral value: Double) { _value = .double(value) }
  public required init(booleanLiteral value: Bool) { _value = .bool(value) }
  public init(value: Bool) { _value = .bool(value) }
  public init(value: Float) { _value = .float(value) }
  public init(value: Double) { _value = .double(value) }
  public init(value: Int) { _value = .signed(value) }

  public init<T: _PrimitiveInteger>(value: T) {
    _value = value <= Int.max ? .signed(Int(value)) : .unsigned(UInt(value))
  }

  /// Nil if the number has a fraction or does not fit.
  final func _exactly<T: BinaryInteger>(_: T.Type) -> T? {
    switch _value {
    case .bool(let value): return value ? 1 : 0
    case .signed(let value): return T(exactly: value)
    case .unsigned(let value): return T(exactly: value)
    case .float, .double: return T(exactly: doubleValue)
    }
  }

  final var _isInteger: Bool {
    switch _value {
    case .float, .double: return false
    default: return true
    }
  }

  open var doubleValue: Double {
    switch _value {
    case .bool(let value): return value ? 1 : 0
    case .signed(let value): return Double(value)
    case .unsigned(let value): return Double(value)
    case .float(let value): return Double(value)
    case .double(let value): return value
    }
  }

  open var intValue: Int {
    if _isInteger { return _exactly(Int.self) ?? Int(bitPattern: _exactly(UInt.self)!) }
    return Int(exactly: doubleValue.rounded(.towardZero)) ?? (doubleValue > 0 ? .max : .min)
  }

  open var int8Value: Int8 { Int8(truncatingIfNeeded: intValue) }
  open var int16Value: Int16 { Int16(truncatingIfNeeded: intValue) }
  open var int32Value: Int32 { Int32(truncatingIfNeeded: intValue) }
  open var int64Value: Int64 { Int64(truncatingIfNeeded: intValue) }
  open var uintValue: UInt { UInt(truncatingIfNeeded: intValue) }
  open var uint8Value: UInt8 { UInt8(truncatingIfNeeded: intValue) }
  open var uint16Value: UInt16 { UInt16(truncatingIfNeeded: intValue) }
  open var uint32Value: UInt32 { UInt32(truncatingIfNeeded: intValue) }
  open var uint64Value: UInt64 { UInt64(truncatingIfNeeded: intValue) }
  open var floatValue: Float { Float(doubleValue) }
  open var boolValue: Bool { intValue != 0 }
  open var decimalValue: Decimal { _isInteger ? Decimal(string: description)! : Decimal(doubleValue) }
  open var stringValue: String { description }

  open override var description: String {
    switch _value {
    case .bool, .signed: return intValue.description
    case .unsigned(let value): return value.description
    case .float(let value): return value.description
    case .double(let value): return value.description
    }
  }

  open var objCType: UnsafePointer<CChar> {
    let code: StaticString
    switch _value {
    case .bool: code = "c"
    case .signed(let value): code = Int32(exactly: value) == nil ? "q" : "i"
    case .unsigned: code = "Q"
    case .float: code = "f"
    case .double: code = "d"
    }
    return UnsafeRawPointer(code.utf8Start).assumingMemoryBound(to: CChar.self)
  }

  open func compare(_ other: NSNumber) -> ComparisonResult {
    if let a = _exactly(Int.self), let b = other._exactly(Int.self) { return ComparisonResult(_of: a, to: b) }
    if let a = _exactly(UInt.self), let b = other._exactly(UInt.self) { return ComparisonResult(_of: a, to: b) }
    return ComparisonResult(_of: doubleValue, to: other.doubleValue)
  }

  open override var hash: Int { doubleValue.hashValue }
  open func isEqual(to other: NSNumber) -> Bool { compare(other) == .orderedSame }
  open override func isEqual(_ object: Any?) -> Bool { (object as? NSNumber).map { isEqual(to: $0) } ?? false }
}

extension _PrimitiveInteger {
  public init(truncating number: NSNumber) { self.init(truncatingIfNeeded: number.intValue) }
  @_disfavoredOverload public init?(exactly number: NSNumber) { self.init(_bridging: number) }
  public var _bridged: NSNumber { NSNumber(value: self) }

  public init?(_bridging number: NSNumber) {
    guard let value = number._exactly(Self.self) else { return nil }
    self = value
  }
}

extension _PrimitiveFloat {
  public init(truncating number: NSNumber) { self.init(number.doubleValue) }
  @_disfavoredOverload public init?(exactly number: NSNumber) { self.init(_bridging: number) }
  public var _bridged: NSNumber {
    Self.self == Float.self ? NSNumber(value: Float(self)) : NSNumber(value: Double(self))
  }

  public init?(_bridging number: NSNumber) {
    self.init(truncating: number)
    let isExact =
      number._isInteger
      ? Int(exactly: self) == number._exactly(Int.self) && UInt(exactly: self) == number._exactly(UInt.self)
      : isNaN || Double(self) == number.doubleValue
    if !isExact { return nil }
  }
}

extension Int: _Bridged {}
extension Int8: _Bridged {}
extension Int16: _Bridged {}
extension Int32: _Bridged {}
extension Int64: _Bridged {}
extension UInt: _Bridged {}
extension UInt8: _Bridged {}
extension UInt16: _Bridged {}
extension UInt32: _Bridged {}
extension UInt64: _Bridged {}
extension Float: _Bridged {}
extension Double: _Bridged {}

extension Bool: _Bridged {
  public init(truncating number: NSNumber) { self = number.boolValue }
  public init?(exactly number: NSNumber) { self.init(_bridging: number) }
  public var _bridged: NSNumber { NSNumber(value: self) }

  public init?(_bridging number: NSNumber) {
    guard let value = number._exactly(UInt.self), value < 2 else { return nil }
    self = value == 1
  }
}
