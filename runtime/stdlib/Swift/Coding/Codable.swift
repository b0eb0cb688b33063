public protocol Encodable {
  func encode(to encoder: any Encoder) throws
}

public protocol Decodable {
  init(from decoder: any Decoder) throws
}

public typealias Codable = Decodable & Encodable

public protocol CodingKey: Sendable, CustomStringConvertible, CustomDebugStringConvertible {
  var stringValue: String { get }
  var intValue: Int? { get }
  init?(stringValue: String)
  init?(intValue: Int)
}

extension CodingKey {
  public var description: String {
    _name(_typeName(Self.self)) + "(stringValue: \"" + stringValue + "\", intValue: " + (intValue?.description ?? "nil")
      + ")"
  }

  public var debugDescription: String { description }
}

/// The key of a dictionary's entry. Errors show the names of this type and the next, which are those of swiftc.
public struct _DictionaryCodingKey: CodingKey {
  public let stringValue: String
  public let intValue: Int?

  public init(stringValue: String) { (self.stringValue, intValue) = (stringValue, Int(stringValue)) }
  public init(intValue: Int) { (stringValue, self.intValue) = (intValue.description, intValue) }
}

/// A position in an unkeyed container.
struct _GenericIndexKey: CodingKey {
  let intValue: Int?
  var stringValue: String { "Index \(intValue!)" }

  init(intValue: Int) { self.intValue = intValue }
  init?(stringValue: String) { return nil }
}

public protocol CodingKeyRepresentable {
  var codingKey: any CodingKey { get }
  init?<T: CodingKey>(codingKey: T)
}

extension String: CodingKeyRepresentable {
  public var codingKey: any CodingKey { _DictionaryCodingKey(stringValue: self) }
  public init?<T: CodingKey>(codingKey: T) { self = codingKey.stringValue }
}

extension Int: CodingKeyRepresentable {
  public var codingKey: any CodingKey { _DictionaryCodingKey(intValue: self) }

  public init?<T: CodingKey>(codingKey: T) {
    guard let value = codingKey.intValue else { return nil }
    self = value
  }
}

extension RawRepresentable where Self: CodingKeyRepresentable, RawValue: CodingKeyRepresentable {
  public var codingKey: any CodingKey { rawValue.codingKey }

  public init?<T: CodingKey>(codingKey: T) {
    guard let value = RawValue(codingKey: codingKey) else { return nil }
    self.init(rawValue: value)
  }
}

public struct CodingUserInfoKey: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init?(rawValue: String) { self.rawValue = rawValue }
}

public protocol Encoder {
  var codingPath: [any CodingKey] { get }
  var userInfo: [CodingUserInfoKey: Any] { get }
  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key>
  func unkeyedContainer() -> any UnkeyedEncodingContainer
  func singleValueContainer() -> any SingleValueEncodingContainer
}

public protocol Decoder {
  var codingPath: [any CodingKey] { get }
  var userInfo: [CodingUserInfoKey: Any] { get }
  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key>
  func unkeyedContainer() throws -> any UnkeyedDecodingContainer
  func singleValueContainer() throws -> any SingleValueDecodingContainer
}

public enum EncodingError: Error {
  case invalidValue(Any, Context)

  public struct Context: Sendable {
    public let codingPath: [any CodingKey]
    public let debugDescription: String
    public let underlyingError: (any Error)?

    public init(codingPath: [any CodingKey], debugDescription: String, underlyingError: (any Error)? = nil) {
      self.codingPath = codingPath
      self.debugDescription = debugDescription
      self.underlyingError = underlyingError
    }
  }
}

public enum DecodingError: Error {
  case typeMismatch(Any.Type, Context)
  case valueNotFound(Any.Type, Context)
  case keyNotFound(any CodingKey, Context)
  case dataCorrupted(Context)

  public struct Context: Sendable {
    public let codingPath: [any CodingKey]
    public let debugDescription: String
    public let underlyingError: (any Error)?

    public init(codingPath: [any CodingKey], debugDescription: String, underlyingError: (any Error)? = nil) {
      self.codingPath = codingPath
      self.debugDescription = debugDescription
      self.underlyingError = underlyingError
    }
  }

  static func _corrupted(_ path: [any CodingKey], _ reason: String) -> DecodingError {
    .dataCorrupted(Context(codingPath: path, debugDescription: reason))
  }

  public static func dataCorruptedError<C: KeyedDecodingContainerProtocol>(
    forKey key: C.Key, in container: C, debugDescription: String
  ) -> DecodingError {
    _corrupted(container.codingPath + [key], debugDescription)
  }

  public static func dataCorruptedError(
    in container: any UnkeyedDecodingContainer, debugDescription: String
  ) -> DecodingError {
    _corrupted(container.codingPath + [_GenericIndexKey(intValue: container.currentIndex)], debugDescription)
  }

  public static func dataCorruptedError(
    in container: any SingleValueDecodingContainer, debugDescription: String
  ) -> DecodingError {
    _corrupted(container.codingPath, debugDescription)
  }
}

// Synthesized conformances call these.

func _inferredType<T>() -> T.Type { T.self }

/// The key that names an enum's case.
func _onlyKey<Key: CodingKey>(of container: KeyedDecodingContainer<Key>, decoding type: Any.Type) throws -> Key {
  let keys = container.allKeys
  if keys.count == 1 { return keys[0] }
  let reason = "Invalid number of keys found, expected one."
  throw DecodingError.typeMismatch(
    type, DecodingError.Context(codingPath: container.codingPath, debugDescription: reason))
}

func _uncodedCase<T>(_ value: T, in encoder: any Encoder) -> EncodingError {
  let reason = "Case '\(_name(_caseName(of: value)))' cannot be encoded because it is not defined in CodingKeys."
  return .invalidValue(value, EncodingError.Context(codingPath: encoder.codingPath, debugDescription: reason))
}
