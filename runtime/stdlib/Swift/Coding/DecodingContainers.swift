public protocol SingleValueDecodingContainer {
  var codingPath: [any CodingKey] { get }
  func decodeNil() -> Bool
  func decode<T: Decodable>(_ type: T.Type) throws -> T
  func decode(_ type: Bool.Type) throws -> Bool
  func decode(_ type: String.Type) throws -> String
  func decode(_ type: Double.Type) throws -> Double
  func decode(_ type: Float.Type) throws -> Float
  func decode(_ type: Int.Type) throws -> Int
  func decode(_ type: Int8.Type) throws -> Int8
  func decode(_ type: Int16.Type) throws -> Int16
  func decode(_ type: Int32.Type) throws -> Int32
  func decode(_ type: Int64.Type) throws -> Int64
  func decode(_ type: UInt.Type) throws -> UInt
  func decode(_ type: UInt8.Type) throws -> UInt8
  func decode(_ type: UInt16.Type) throws -> UInt16
  func decode(_ type: UInt32.Type) throws -> UInt32
  func decode(_ type: UInt64.Type) throws -> UInt64
}

public protocol UnkeyedDecodingContainer {
  var codingPath: [any CodingKey] { get }
  var count: Int? { get }
  var isAtEnd: Bool { get }
  var currentIndex: Int { get }
  mutating func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type
  ) throws -> KeyedDecodingContainer<NestedKey>
  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer
  mutating func superDecoder() throws -> any Decoder
  mutating func decodeNil() throws -> Bool
  mutating func decodeIfPresent<T: Decodable>(_ type: T.Type) throws -> T?
  mutating func decode<T: Decodable>(_ type: T.Type) throws -> T
  mutating func decode(_ type: Bool.Type) throws -> Bool
  mutating func decode(_ type: String.Type) throws -> String
  mutating func decode(_ type: Double.Type) throws -> Double
  mutating func decode(_ type: Float.Type) throws -> Float
  mutating func decode(_ type: Int.Type) throws -> Int
  mutating func decode(_ type: Int8.Type) throws -> Int8
  mutating func decode(_ type: Int16.Type) throws -> Int16
  mutating func decode(_ type: Int32.Type) throws -> Int32
  mutating func decode(_ type: Int64.Type) throws -> Int64
  mutating func decode(_ type: UInt.Type) throws -> UInt
  mutating func decode(_ type: UInt8.Type) throws -> UInt8
  mutating func decode(_ type: UInt16.Type) throws -> UInt16
  mutating func decode(_ type: UInt32.Type) throws -> UInt32
  mutating func decode(_ type: UInt64.Type) throws -> UInt64
}

extension UnkeyedDecodingContainer {
  public mutating func decodeIfPresent<T: Decodable>(_ type: T.Type) throws -> T? {
    guard !isAtEnd, try !decodeNil() else { return nil }
    return .some(try decode(T.self))
  }
}

public protocol KeyedDecodingContainerProtocol<Key> {
  associatedtype Key: CodingKey

  var codingPath: [any CodingKey] { get }
  var allKeys: [Key] { get }
  func contains(_ key: Key) -> Bool
  func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type, forKey key: Key
  ) throws -> KeyedDecodingContainer<NestedKey>
  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer
  func superDecoder() throws -> any Decoder
  func superDecoder(forKey key: Key) throws -> any Decoder
  func decodeNil(forKey key: Key) throws -> Bool
  func decodeIfPresent<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T?
  func decode<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T
  func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool
  func decode(_ type: String.Type, forKey key: Key) throws -> String
  func decode(_ type: Double.Type, forKey key: Key) throws -> Double
  func decode(_ type: Float.Type, forKey key: Key) throws -> Float
  func decode(_ type: Int.Type, forKey key: Key) throws -> Int
  func decode(_ type: Int8.Type, forKey key: Key) throws -> Int8
  func decode(_ type: Int16.Type, forKey key: Key) throws -> Int16
  func decode(_ type: Int32.Type, forKey key: Key) throws -> Int32
  func decode(_ type: Int64.Type, forKey key: Key) throws -> Int64
  func decode(_ type: UInt.Type, forKey key: Key) throws -> UInt
  func decode(_ type: UInt8.Type, forKey key: Key) throws -> UInt8
  func decode(_ type: UInt16.Type, forKey key: Key) throws -> UInt16
  func decode(_ type: UInt32.Type, forKey key: Key) throws -> UInt32
  func decode(_ type: UInt64.Type, forKey key: Key) throws -> UInt64
}

extension KeyedDecodingContainerProtocol {
  public func decodeIfPresent<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T? {
    guard contains(key), try !decodeNil(forKey: key) else { return nil }
    return .some(try _decode(T.self, forKey: key))
  }

  /// Calls the requirement that is meant for the type.
  func _decode<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T {
    if _isSameType(T.self, Bool.self) { return try decode(Bool.self, forKey: key) as! T }
    if _isSameType(T.self, String.self) { return try decode(String.self, forKey: key) as! T }
    if _isSameType(T.self, Double.self) { return try decode(Double.self, forKey: key) as! T }
    if _isSameType(T.self, Float.self) { return try decode(Float.self, forKey: key) as! T }
    if _isSameType(T.self, Int.self) { return try decode(Int.self, forKey: key) as! T }
    if _isSameType(T.self, Int8.self) { return try decode(Int8.self, forKey: key) as! T }
    if _isSameType(T.self, Int16.self) { return try decode(Int16.self, forKey: key) as! T }
    if _isSameType(T.self, Int32.self) { return try decode(Int32.self, forKey: key) as! T }
    if _isSameType(T.self, Int64.self) { return try decode(Int64.self, forKey: key) as! T }
    if _isSameType(T.self, UInt.self) { return try decode(UInt.self, forKey: key) as! T }
    if _isSameType(T.self, UInt8.self) { return try decode(UInt8.self, forKey: key) as! T }
    if _isSameType(T.self, UInt16.self) { return try decode(UInt16.self, forKey: key) as! T }
    if _isSameType(T.self, UInt32.self) { return try decode(UInt32.self, forKey: key) as! T }
    if _isSameType(T.self, UInt64.self) { return try decode(UInt64.self, forKey: key) as! T }
    return try decode(T.self, forKey: key)
  }
}

public struct KeyedDecodingContainer<K: CodingKey>: KeyedDecodingContainerProtocol {
  public typealias Key = K

  let _base: any KeyedDecodingContainerProtocol<K>

  public init<Container: KeyedDecodingContainerProtocol>(_ container: Container) where Container.Key == K {
    _base = container
  }

  public var codingPath: [any CodingKey] { _base.codingPath }
  public var allKeys: [K] { _base.allKeys }
  public func contains(_ key: K) -> Bool { _base.contains(key) }
  public func decodeNil(forKey key: K) throws -> Bool { try _base.decodeNil(forKey: key) }
  public func decode<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T { try _base._decode(T.self, forKey: key) }
  public func superDecoder() throws -> any Decoder { try _base.superDecoder() }
  public func superDecoder(forKey key: K) throws -> any Decoder { try _base.superDecoder(forKey: key) }
  public func nestedUnkeyedContainer(forKey key: K) throws -> any UnkeyedDecodingContainer {
    try _base.nestedUnkeyedContainer(forKey: key)
  }

  public func decodeIfPresent<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T? {
    try _base.decodeIfPresent(T.self, forKey: key)
  }

  public func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type, forKey key: K
  ) throws -> KeyedDecodingContainer<NestedKey> {
    try _base.nestedContainer(keyedBy: type, forKey: key)
  }
}
