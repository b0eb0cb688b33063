public struct StaticString: ExpressibleByStringLiteral, _PrimitiveTextLiteral, CustomStringConvertible,
  CustomDebugStringConvertible, Sendable
{
  public typealias StringLiteralType = StaticString
  public typealias ExtendedGraphemeClusterLiteralType = StaticString
  public typealias UnicodeScalarLiteralType = StaticString

  public let utf8Start: UnsafePointer<UInt8>
  public let utf8CodeUnitCount: Int
  public let isASCII: Bool

  public init() { self = "" }
  public init(stringLiteral value: StaticString) { self = value }

  public init(_literal start: UnsafePointer<UInt8>, count: Int, isASCII: Bool, low: UInt64, high: UInt64) {
    utf8Start = start
    utf8CodeUnitCount = count
    self.isASCII = isASCII
  }

  public var hasPointerRepresentation: Bool { true }
  public var description: String { String(_valid: utf8Start, count: utf8CodeUnitCount) }
  public var debugDescription: String { description._quoted() }

  public func withUTF8Buffer<R>(_ body: (UnsafeBufferPointer<UInt8>) -> R) -> R {
    body(UnsafeBufferPointer<UInt8>(start: utf8Start, count: utf8CodeUnitCount))
  }
}
