public enum Optional<Wrapped>: ExpressibleByNilLiteral {
  case none
  case some(Wrapped)

  public init(_ some: Wrapped) { self = .some(some) }
  public init(nilLiteral: ()) { self = .none }

  public var unsafelyUnwrapped: Wrapped { self! }

  var _isNil: Bool {
    if case .none = self { return true }
    return false
  }

  public func map<U, E>(_ transform: (Wrapped) throws(E) -> U) throws(E) -> U? {
    guard let value = self else { return .none }
    return .some(try transform(value))
  }

  public func flatMap<U, E>(_ transform: (Wrapped) throws(E) -> U?) throws(E) -> U? {
    guard let value = self else { return .none }
    return try transform(value)
  }

  public mutating func take() -> Wrapped? {
    let value = self
    self = .none
    return value
  }
}

extension Optional: Equatable where Wrapped: Equatable {
  public static func == (lhs: Wrapped?, rhs: Wrapped?) -> Bool {
    guard let left = lhs else { return rhs._isNil }
    guard let right = rhs else { return false }
    return left == right
  }
}

extension Optional: Hashable where Wrapped: Hashable {
  public func hash(into hasher: inout Hasher) {
    _isNil.hash(into: &hasher)
    if let value = self { value.hash(into: &hasher) }
  }
}

extension Optional: CustomDebugStringConvertible {
  public var debugDescription: String {
    guard let value = self else { return "nil" }
    return "Optional(" + _debugDescribe(value) + ")"
  }
}

/// The type of `nil` in a comparison with an optional that is not Equatable.
public struct _OptionalNilComparisonType: ExpressibleByNilLiteral {
  public init(nilLiteral: ()) {}
}

extension Optional {
  public static func ~= (lhs: _OptionalNilComparisonType, rhs: Wrapped?) -> Bool { rhs._isNil }
  public static func == (lhs: Wrapped?, rhs: _OptionalNilComparisonType) -> Bool { lhs._isNil }
  public static func != (lhs: Wrapped?, rhs: _OptionalNilComparisonType) -> Bool { _not(lhs._isNil) }
  public static func == (lhs: _OptionalNilComparisonType, rhs: Wrapped?) -> Bool { rhs._isNil }
  public static func != (lhs: _OptionalNilComparisonType, rhs: Wrapped?) -> Bool { _not(rhs._isNil) }
}

@_shortCircuit("coalesce")
public func ?? <T>(optional: T?, defaultValue: @autoclosure () throws -> T) rethrows -> T {
  if let value = optional { return value }
  return try defaultValue()
}

@_shortCircuit("coalesce")
public func ?? <T>(optional: T?, defaultValue: @autoclosure () throws -> T?) rethrows -> T? {
  if let value = optional { return .some(value) }
  return try defaultValue()
}
