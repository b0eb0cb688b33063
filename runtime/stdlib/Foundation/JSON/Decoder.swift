open class JSONDecoder {
  public enum DateDecodingStrategy {
    case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601
    case formatted(DateFormatter)
    case custom((any Decoder) throws -> Date)
  }

  public enum DataDecodingStrategy {
    case deferredToData, base64
    case custom((any Decoder) throws -> Data)
  }

  public enum NonConformingFloatDecodingStrategy {
    case `throw`
    case convertFromString(positiveInfinity: String, negativeInfinity: String, nan: String)
  }

  public enum KeyDecodingStrategy {
    case useDefaultKeys, convertFromSnakeCase
    case custom((_ codingPath: [any CodingKey]) -> any CodingKey)
  }

  public final var dateDecodingStrategy = DateDecodingStrategy.deferredToDate
  public final var dataDecodingStrategy = DataDecodingStrategy.base64
  public final var nonConformingFloatDecodingStrategy = NonConformingFloatDecodingStrategy.throw
  public final var keyDecodingStrategy = KeyDecodingStrategy.useDefaultKeys
  public final var userInfo = [CodingUserInfoKey: Any]()

  public init() {}

  public final func decode<T: Decodable>(_ type: T.Type, from data: Data) throws -> T {
    try _JSONDecoder(node: _parse(data), path: nil, options: self).decode(T.self)
  }

  @inline(never)
  final func _parse(_ data: Data) throws -> _JSONValue {
    guard let root = try? _JSONParser.parse(data) else { throw _invalidJSON }
    return root
  }
}

/// As in Foundation on Linux, it does not say what was wrong.
var _invalidJSON: DecodingError {
  .dataCorrupted(DecodingError.Context(codingPath: [], debugDescription: "The given data was not valid JSON."))
}

/// Decodes one node.
struct _JSONDecoder: Decoder, SingleValueDecodingContainer {
  let node: _JSONValue
  let path: _JSONPath?
  let options: JSONDecoder

  var codingPath: [any CodingKey] { path?.keys ?? [] }
  var userInfo: [CodingUserInfoKey: Any] { options.userInfo }
  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func decodeNil() -> Bool { node.kind == .null }

  func decode<T: Decodable>(_ type: T.Type) throws -> T {
    if let scalar = T.self as? any _JSONScalar.Type { return try scalar._read(from: self) as! T }
    return try T(from: self)
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
    let members = try _JSONMembers(self, renaming: Key.self != _DictionaryCodingKey.self)
    return KeyedDecodingContainer<Key>(_JSONObjectDecoder<Key>(members: members))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard node.kind == .array else { throw mismatch([Any].self) }
    return _JSONArrayDecoder(decoder: self, elements: node.children)
  }

  func context(_ reason: String) -> DecodingError.Context {
    DecodingError.Context(codingPath: codingPath, debugDescription: reason)
  }

  @inline(never)
  func mismatch(_ type: Any.Type) -> DecodingError {
    let found: String
    switch node.kind {
    case .unset, .null:
      let wanted =
        type == [Any].self
        ? "unkeyed decoding container"
        : (type == [String: Any].self ? "keyed decoding container" : "value of type \(type)")
      return .valueNotFound(type, context("Cannot get \(wanted) -- found null value instead"))
    case .bool: found = "bool"
    case .number: found = "number"
    case .string: found = "a string"
    case .array: found = "an array"
    case .object: found = "a dictionary"
    }
    return .typeMismatch(type, context("Expected to decode \(type) but found \(found) instead."))
  }

  func text(of kind: _JSONKind, as type: Any.Type) throws -> String {
    guard node.kind == kind else { throw mismatch(type) }
    return node.text
  }

  func inner(_ node: _JSONValue, at key: any CodingKey) -> _JSONDecoder {
    _JSONDecoder(node: node, path: _JSONPath(path, key), options: options)
  }
}

/// An object's values by their decoded keys. Of those with one key, the first counts.
struct _JSONMembers {
  let decoder: _JSONDecoder
  private(set) var keys = _JSONKeys()
  private var values = [Int]()

  @inline(never)
  init(_ decoder: _JSONDecoder, renaming: Bool) throws {
    guard decoder.node.kind == .object else { throw decoder.mismatch([String: Any].self) }
    self.decoder = decoder
    for child in decoder.node.children {
      var key = decoder.node.key(of: child)
      switch renaming ? decoder.options.keyDecodingStrategy : .useDefaultKeys {
      case .useDefaultKeys: break
      case .convertFromSnakeCase: key = _camelCase(key)
      case .custom(let rename): key = rename(decoder.codingPath + [_CodingKey(stringValue: key)]).stringValue
      }
      guard keys.position(of: key) == nil else { continue }
      keys.add(key)
      values.append(child)
    }
  }

  private func value(_ key: any CodingKey) -> _JSONValue? {
    keys.position(of: key.stringValue).map { decoder.node.value(at: values[$0]) }
  }

  @inline(never)
  func member(_ key: any CodingKey) throws -> _JSONDecoder {
    guard let value = value(key) else {
      throw DecodingError.keyNotFound(
        key, decoder.context("No value associated with key \(key.description) (\"\(key.stringValue)\")."))
    }
    return decoder.inner(value, at: key)
  }

  func memberOrNull(_ key: any CodingKey) -> _JSONDecoder {
    decoder.inner(value(key) ?? _JSONValue(entries: [_JSONValue.Entry(kind: .null)]), at: key)
  }
}

struct _JSONObjectDecoder<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let members: _JSONMembers

  var codingPath: [any CodingKey] { members.decoder.codingPath }
  var allKeys: [Key] { members.keys.names.compactMap { Key(stringValue: $0) } }
  func contains(_ key: Key) -> Bool { members.keys.position(of: key.stringValue) != nil }
  func decodeNil(forKey key: Key) throws -> Bool { try members.member(key).decodeNil() }
  func decode<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T { try members.member(key).decode(T.self) }
  func superDecoder() -> any Decoder { members.memberOrNull(_CodingKey(stringValue: "super")) }
  func superDecoder(forKey key: Key) -> any Decoder { members.memberOrNull(key) }
  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try members.member(key).unkeyedContainer()
  }

  func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type, forKey key: Key
  ) throws -> KeyedDecodingContainer<NestedKey> {
    try members.member(key).container(keyedBy: type)
  }
}

struct _JSONArrayDecoder: UnkeyedDecodingContainer {
  let decoder: _JSONDecoder
  let elements: [Int]
  var currentIndex = 0

  var codingPath: [any CodingKey] { decoder.codingPath }
  var count: Int? { elements.count }
  var isAtEnd: Bool { currentIndex == elements.count }

  @inline(never)
  func element(_ type: Any.Type) throws -> _JSONDecoder {
    let key = _CodingKey(intValue: currentIndex)
    if isAtEnd {
      throw DecodingError.valueNotFound(
        type, DecodingError.Context(codingPath: codingPath + [key], debugDescription: "Unkeyed container is at end."))
    }
    return decoder.inner(decoder.node.value(at: elements[currentIndex]), at: key)
  }

  /// An element that fails to decode stays current.
  mutating func take<T>(_ read: (_JSONDecoder) throws -> T) throws -> T {
    let result = try read(element(T.self))
    currentIndex += 1
    return result
  }

  mutating func decodeNil() throws -> Bool {
    let isNull = try element(Never.self).decodeNil()
    if isNull { currentIndex += 1 }
    return isNull
  }

  mutating func decode<T: Decodable>(_ type: T.Type) throws -> T { try take { try $0.decode(T.self) } }
  mutating func superDecoder() throws -> any Decoder { try take { $0 } }
  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try take { try $0.unkeyedContainer() }
  }

  mutating func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type
  ) throws -> KeyedDecodingContainer<NestedKey> {
    try take { try $0.container(keyedBy: type) }
  }
}

/// Underscores at either end stay.
func _camelCase(_ name: String) -> String {
  let words = name.split(separator: "_")
  guard words.count > 1 else { return name }
  let rest = words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst().lowercased() }
  return String(name[..<words[0].startIndex]) + words[0].lowercased() + rest.joined()
    + String(name[words.last!.endIndex...])
}
