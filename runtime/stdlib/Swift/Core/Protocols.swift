public typealias Void = ()
public typealias AnyClass = AnyObject.Type

public protocol Sendable {}
public protocol Copyable {}
public protocol Escapable {}
public protocol BitwiseCopyable {}
public protocol Error: Sendable {}

public enum Never: Error, Hashable, Comparable {
  public static func == (lhs: Never, rhs: Never) -> Bool { true }
  public static func < (lhs: Never, rhs: Never) -> Bool { false }
  public func hash(into hasher: inout Hasher) {}
}

public protocol Equatable {
  static func == (lhs: Self, rhs: Self) -> Bool
}

extension Equatable {
  public static func != (lhs: Self, rhs: Self) -> Bool { _not(lhs == rhs) }
}

public func ~= <T: Equatable>(pattern: T, value: T) -> Bool { pattern == value }

public protocol Comparable: Equatable {
  static func < (lhs: Self, rhs: Self) -> Bool
  static func <= (lhs: Self, rhs: Self) -> Bool
  static func >= (lhs: Self, rhs: Self) -> Bool
  static func > (lhs: Self, rhs: Self) -> Bool
}

extension Comparable {
  public static func <= (lhs: Self, rhs: Self) -> Bool { _not(rhs < lhs) }
  public static func >= (lhs: Self, rhs: Self) -> Bool { _not(lhs < rhs) }
  public static func > (lhs: Self, rhs: Self) -> Bool { rhs < lhs }
}

public func min<T: Comparable>(_ x: T, _ y: T) -> T { y < x ? y : x }
public func max<T: Comparable>(_ x: T, _ y: T) -> T { y >= x ? y : x }

public func min<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T {
  var least = min(min(x, y), z)
  for value in rest { least = min(least, value) }
  return least
}

public func max<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T {
  var greatest = max(max(x, y), z)
  for value in rest { greatest = max(greatest, value) }
  return greatest
}

public protocol Identifiable<ID> {
  associatedtype ID: Hashable
  var id: ID { get }
}

extension Identifiable where Self: AnyObject {
  public var id: ObjectIdentifier { ObjectIdentifier(_address: _identity(of: self)) }
}

extension Never: Identifiable {
  public var id: Never { self }
}

public protocol CaseIterable {
  associatedtype AllCases: Collection = [Self] where AllCases.Element == Self
  static var allCases: AllCases { get }
}

public protocol RawRepresentable<RawValue> {
  associatedtype RawValue
  init?(rawValue: RawValue)
  var rawValue: RawValue { get }
}

extension RawRepresentable where RawValue: Equatable {
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.rawValue == rhs.rawValue }
}

extension RawRepresentable where RawValue: Hashable, Self: Hashable {
  public func hash(into hasher: inout Hasher) { rawValue.hash(into: &hasher) }
}

extension Error {
  /// An enum's integer raw value or else the number of its case, and 1 for any other error.
  public var _code: Int {
    guard case .enum = _kind(of: Self.self) else { return 1 }
    return (self as? any RawRepresentable)?._integerValue ?? _caseIndex(of: self)
  }
}

extension RawRepresentable {
  fileprivate var _integerValue: Int? {
    guard let value = rawValue as? any FixedWidthInteger else { return nil }
    return Int(truncatingIfNeeded: value)
  }
}

/// Compares two fields in a synthesized `==`.
func _areEqual<T: Equatable>(_ a: T, _ b: T) -> Bool { a == b }
