public protocol SingleValueEncodingContainer {
  var codingPath: [any CodingKey] { get }
  mutating func encodeNil() throws
  mutating func encode<T: Encodable>(_ value: T) throws
  mutating func encode(_ value: Bool) throws
  mutating func encode(_ value: String) throws
  mutating func encode(_ value: Double) throws
  mutating func encode(_ value: Float) throws
  mutating func encode(_ value: Int) throws
  mutating func encode(_ value: Int8) throws
  mutating func encode(_ value: Int16) throws
  mutating func encode(_ value: Int32) throws
  mutating func encode(_ value: Int64) throws
  mutating func encode(_ value: UInt) throws
  mutating func encode(_ value: UInt8) throws
  mutating func encode(_ value: UInt16) throws
  mutating func encode(_ value: UInt32) throws
  mutating func encode(_ value: UInt64) throws
}

public protocol UnkeyedEncodingContainer {
  var codingPath: [any CodingKey] { get }
  var count: Int { get }
  mutating func nestedContainer<NestedKey: CodingKey>(
    keyedBy keyType: NestedKey.Type
  ) -> KeyedEncodingContainer<NestedKey>
  mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer
  mutating func superEncoder() -> any Encoder
  mutating func encodeNil() throws
  mutating func encodeConditional<T: AnyObject & Encodable>(_ object: T) throws
  mutating func encode<T: Encodable>(_ value: T) throws
  mutating func encode(_ value: Bool) throws
  mutating func encode(_ value: String) throws
  mutating func encode(_ value: Double) throws
  mutating func encode(_ value: Float) throws
  mutating func encode(_ value: Int) throws
  mutating func encode(_ value: Int8) throws
  mutating func encode(_ value: Int16) throws
  mutating func encode(_ value: Int32) throws
  mutating func encode(_ value: Int64) throws
  mutating func encode(_ value: UInt) throws
  mutating func encode(_ value: UInt8) throws
  mutating func encode(_ value: UInt16) throws
  mutating func encode(_ value: UInt32) throws
  mutating func encode(_ value: UInt64) throws
}

extension UnkeyedEncodingContainer {
  public mutating func encodeConditional<T: AnyObject & Encodable>(_ object: T) throws { try encode(object) }

  public mutating func encode<T: Sequence>(contentsOf sequence: T) throws where T.Element: Encodable {
    for element in sequence { try encode(element) }
  }
}

public protocol KeyedEncodingContainerProtocol<Key> {
  associatedtype Key: CodingKey

  var codingPath: [any CodingKey] { get }
  mutating func nestedContainer<NestedKey: CodingKey>(
    keyedBy keyType: NestedKey.Type, forKey key: Key
  ) -> KeyedEncodingContainer<NestedKey>
  mutating func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer
  mutating func superEncoder() -> any Encoder
  mutating func superEncoder(forKey key: Key) -> any Encoder
  mutating func encodeNil(forKey key: Key) throws
  mutating func encodeConditional<T: AnyObject & Encodable>(_ object: T, forKey key: Key) throws
  mutating func encodeIfPresent<T: Encodable>(_ value: T?, forKey key: Key) throws
  mutating func encode<T: Encodable>(_ value: T, forKey key: Key) throws
  mutating func encode(_ value: Bool, forKey key: Key) throws
  mutating func encode(_ value: String, forKey key: Key) throws
  mutating func encode(_ value: Double, forKey key: Key) throws
  mutating func encode(_ value: Float, forKey key: Key) throws
  mutating func encode(_ value: Int, forKey key: Key) throws
  mutating func encode(_ value: Int8, forKey key: Key) throws
  mutating func encode(_ value: Int16, forKey key: Key) throws
  mutating func encode(_ value: Int32, forKey key: Key) throws
  mutating func encode(_ value: Int64, forKey key: Key) throws
  mutating func encode(_ value: UInt, forKey key: Key) throws
  mutating func encode(_ value: UInt8, forKey key: Key) throws
  mutating func encode(_ value: UInt16, forKey key: Key) throws
  mutating func encode(_ value: UInt32, forKey key: Key) throws
  mutating func encode(_ value: UInt64, forKey key: Key) throws
}

extension KeyedEncodingContainerProtocol {
  public mutating func encodeConditional<T: AnyObject & Encodable>(_ object: T, forKey key: Key) throws {
    try encode(object, forKey: key)
  }

  public mutating func encodeIfPresent<T: Encodable>(_ value: T?, forKey key: Key) throws {
    if let present = value { try _encode(present, forKey: key) }
  }

  /// Calls the requirement that is meant for the type.
  mutating func _encode<T: Encodable>(_ value: T, forKey key: Key) throws {
    if _isSameType(T.self, Bool.self) { return try encode(value as! Bool, forKey: key) }
    if _isSameType(T.self, String.self) { return try encode(value as! String, forKey: key) }
    if _isSameType(T.self, Double.self) { return try encode(value as! Double, forKey: key) }
    if _isSameType(T.self, Float.self) { return try encode(value as! Float, forKey: key) }
    if _isSameType(T.self, Int.self) { return try encode(value as! Int, forKey: key) }
    if _isSameType(T.self, Int8.self) { return try encode(value as! Int8, forKey: key) }
    if _isSameType(T.self, Int16.self) { return try encode(value as! Int16, forKey: key) }
    if _isSameType(T.self, Int32.self) { return try encode(value as! Int32, forKey: key) }
    if _isSameType(T.self, Int64.self) { return try encode(value as! Int64, forKey: key) }
    if _isSameType(T.self, UInt.self) { return try encode(value as! UInt, forKey: key) }
    if _isSameType(T.self, UInt8.self) { return try encode(value as! UInt8, forKey: key) }
    if _isSameType(T.self, UInt16.self) { return try encode(value as! UInt16, forKey: key) }
    if _isSameType(T.self, UInt32.self) { return try encode(value as! UInt32, forKey: key) }
    if _isSameType(T.self, UInt64.self) { return try encode(value as! UInt64, forKey: key) }
    try encode(value, forKey: key)
  }
}

public struct KeyedEncodingContainer<K: CodingKey>: KeyedEncodingContainerProtocol {
  public typealias Key = K

  var _base: any KeyedEncodingContainerProtocol<K>

  public init<Container: KeyedEncodingContainerProtocol>(_ container: Container) where Container.Key == K {
    _base = container
  }

  public var codingPath: [any CodingKey] { _base.codingPath }
  public mutating func encodeNil(forKey key: K) throws { try _base.encodeNil(forKey: key) }
  public mutating func encode<T: Encodable>(_ value: T, forKey key: K) throws { try _base._encode(value, forKey: key) }
  public mutating func superEncoder() -> any Encoder { _base.superEncoder() }
  public mutating func superEncoder(forKey key: K) -> any Encoder { _base.superEncoder(forKey: key) }
  public mutating func nestedUnkeyedContainer(forKey key: K) -> any UnkeyedEncodingContainer {
    _base.nestedUnkeyedContainer(forKey: key)
  }

  public mutating func encodeConditional<T: AnyObject & Encodable>(_ object: T, forKey key: K) throws {
    try _base.encodeConditional(object, forKey: key)
  }

  public mutating func encodeIfPresent<T: Encodable>(_ value: T?, forKey key: K) throws {
    try _base.encodeIfPresent(value, forKey: key)
  }

  public mutating func nestedContainer<NestedKey: CodingKey>(
    keyedBy keyType: NestedKey.Type, forKey key: K
  ) -> KeyedEncodingContainer<NestedKey> {
    _base.nestedContainer(keyedBy: keyType, forKey: key)
  }
}
