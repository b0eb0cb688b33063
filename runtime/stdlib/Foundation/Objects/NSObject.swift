public protocol NSObjectProtocol: AnyObject {
  var hash: Int { get }
  var description: String { get }
  func isEqual(_ object: Any?) -> Bool
}

open class NSObject: NSObjectProtocol, _BridgeRoot, Hashable, CustomStringConvertible, CustomDebugStringConvertible {
  public init() {}

  open var hash: Int { ObjectIdentifier(self).hashValue }
  open var description: String { "<\(type(of: self)): \(Unmanaged.passUnretained(self).toOpaque())>" }
  open var debugDescription: String { description }
  open func isEqual(_ object: Any?) -> Bool { object as? NSObject === self }

  open func copy() -> Any {
    guard let copyable = self as? any NSCopying else { return self }
    return copyable.copy(with: nil)
  }

  public final func hash(into hasher: inout Hasher) { hasher.combine(hash) }
  public static func == (lhs: NSObject, rhs: NSObject) -> Bool { lhs.isEqual(rhs) }
}

public struct NSZone {}

public protocol NSCopying {
  func copy(with zone: NSZone?) -> Any
}

open class NSNull: NSObject {
  open override var hash: Int { 0 }
  open override var description: String { "<null>" }
  open override func isEqual(_ object: Any?) -> Bool { object is NSNull }
}

public struct ObjCBool: ExpressibleByBooleanLiteral, CustomStringConvertible, Sendable {
  public let boolValue: Bool

  public init(_ value: Bool) { boolValue = value }
  public init(booleanLiteral value: Bool) { boolValue = value }
  public var description: String { boolValue.description }
}

public func NSStringFromClass(_ aClass: AnyClass) -> String { String(reflecting: aClass) }
