public typealias IntegerLiteralType = Int
public typealias FloatLiteralType = Double
public typealias BooleanLiteralType = Bool
public typealias StringLiteralType = String
public typealias UnicodeScalarType = String
public typealias ExtendedGraphemeClusterType = String

/// A type whose integer literals the compiler writes as constants.
public protocol _PrimitiveIntegerLiteral: ExpressibleByIntegerLiteral {}

/// A type whose floating-point literals the compiler writes as constants.
public protocol _PrimitiveFloatLiteral: ExpressibleByFloatLiteral {}

/// A type that the compiler builds from literal text. `start` is static and ends with a zero byte. `low` and `high`
/// repeat the first 16 bytes, so that a small string folds to a constant.
public protocol _PrimitiveTextLiteral {
  init(_literal start: UnsafePointer<UInt8>, count: Int, isASCII: Bool, low: UInt64, high: UInt64)
}

public protocol ExpressibleByNilLiteral {
  init(nilLiteral: ())
}

public protocol ExpressibleByIntegerLiteral {
  associatedtype IntegerLiteralType: _PrimitiveIntegerLiteral
  init(integerLiteral value: IntegerLiteralType)
}

public protocol ExpressibleByFloatLiteral {
  associatedtype FloatLiteralType: _PrimitiveFloatLiteral
  init(floatLiteral value: FloatLiteralType)
}

public protocol ExpressibleByBooleanLiteral {
  associatedtype BooleanLiteralType
  init(booleanLiteral value: BooleanLiteralType)
}

public protocol ExpressibleByUnicodeScalarLiteral {
  associatedtype UnicodeScalarLiteralType: _PrimitiveTextLiteral
  init(unicodeScalarLiteral value: UnicodeScalarLiteralType)
}

public protocol ExpressibleByExtendedGraphemeClusterLiteral: ExpressibleByUnicodeScalarLiteral {
  associatedtype ExtendedGraphemeClusterLiteralType: _PrimitiveTextLiteral
  init(extendedGraphemeClusterLiteral value: ExtendedGraphemeClusterLiteralType)
}

extension ExpressibleByExtendedGraphemeClusterLiteral {
  public init(unicodeScalarLiteral value: ExtendedGraphemeClusterLiteralType) {
    self.init(extendedGraphemeClusterLiteral: value)
  }
}

public protocol ExpressibleByStringLiteral: ExpressibleByExtendedGraphemeClusterLiteral {
  associatedtype StringLiteralType: _PrimitiveTextLiteral
  init(stringLiteral value: StringLiteralType)
}

extension ExpressibleByStringLiteral {
  public init(extendedGraphemeClusterLiteral value: StringLiteralType) { self.init(stringLiteral: value) }
}

public protocol ExpressibleByArrayLiteral {
  associatedtype ArrayLiteralElement
  init(arrayLiteral elements: ArrayLiteralElement...)
}

public protocol ExpressibleByDictionaryLiteral {
  associatedtype Key
  associatedtype Value
  init(dictionaryLiteral elements: (Key, Value)...)
}

public protocol StringInterpolationProtocol {
  associatedtype StringLiteralType: _PrimitiveTextLiteral
  init(literalCapacity: Int, interpolationCount: Int)
  mutating func appendLiteral(_ literal: StringLiteralType)
}

public protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral {
  associatedtype StringInterpolation: StringInterpolationProtocol = DefaultStringInterpolation
  where StringInterpolation.StringLiteralType == StringLiteralType
  init(stringInterpolation: StringInterpolation)
}

extension ExpressibleByStringInterpolation where StringInterpolation == DefaultStringInterpolation {
  public init(stringInterpolation: DefaultStringInterpolation) { self.init(stringLiteral: stringInterpolation._text) }
}
