@_primitive(bool)
public struct Bool: ExpressibleByBooleanLiteral, Hashable, LosslessStringConvertible, Sendable {
  public typealias BooleanLiteralType = Bool

  public init() { self = false }
  public init(_ value: Bool) { self = value }
  public init(booleanLiteral value: Bool) { self = value }

  public init?(_ description: String) {
    guard description == "true" || description == "false" else { return nil }
    self = description == "true"
  }

  public var description: String { self ? "true" : "false" }
  public func hash(into hasher: inout Hasher) { hasher._mix(_convert(self, to: UInt64.self)) }
  public mutating func toggle() { self = _not(self) }

  public static func == (lhs: Bool, rhs: Bool) -> Bool { _equal(lhs, rhs) }
  public static prefix func ! (a: Bool) -> Bool { _not(a) }

  @_shortCircuit("and")
  public static func && (lhs: Bool, rhs: @autoclosure () throws -> Bool) rethrows -> Bool {
    if lhs { return try rhs() }
    return false
  }

  @_shortCircuit("or")
  public static func || (lhs: Bool, rhs: @autoclosure () throws -> Bool) rethrows -> Bool {
    if lhs { return true }
    return try rhs()
  }
}
