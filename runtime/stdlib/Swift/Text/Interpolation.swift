public struct DefaultStringInterpolation: StringInterpolationProtocol, TextOutputStream, CustomStringConvertible,
  Sendable
{
  public typealias StringLiteralType = String

  var _text: String

  public init(literalCapacity: Int, interpolationCount: Int) { _text = String() }

  public var description: String { _text }
  public mutating func write(_ string: String) { _text.append(string) }
  public mutating func appendInterpolation<T>(_ value: T) { _text.append(_describe(value)) }

  @inline(__always)
  public mutating func appendLiteral(_ literal: String) {
    if _not(_equal(literal._high, 0x8000_0000_0000_0000)) { _text.append(literal) }
  }
}
