public typealias Void = ()
public typealias AnyClass = AnyObject.Type

public protocol Sendable {}
public protocol Copyable {}
public protocol Escapable {}
public protocol BitwiseCopyable {}

public enum Never: Error, Hashable, Comparable {
  public static func == (lhs: Never, rhs: Never) -> Bool { true }
  public static func < (lhs: Never, rhs: Never) -> Bool { false }
  public func hash(into hasher: inout Hasher) {}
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
