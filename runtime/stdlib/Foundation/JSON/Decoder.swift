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
  final func _parse(_ data: Data) throws -> _JSONNode {
    guard let root = try? _JSONParser.parse(data, keepsLastOfKey: false) else { throw _invalidJSON }
    return root
  }
}

/// As in Foundation on Linux, it does not say what was wrong.
var _invalidJSON: DecodingError {
  .dataCorrupted(DecodingError.Context(codingPath: [], debugDescription: "The given data was not valid JSON."))
}

/// Decodes one node.
struct _JSONDecoder: Decoder, SingleValueDecodingContainer {
  let node: _JSONNode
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
    KeyedDecodingContainer<Key>(_JSONObjectDecoder<Key>(decoder: try object(renaming: Key.self != _DictionaryCodingKey.self)))
  }

  @inline(never)
  func object(renaming: Bool) throws -> _JSONDecoder {
    guard node.kind == .object else { throw mismatch([String: Any].self) }
    guard renaming else { return self }
    let keys: [String]
    switch options.keyDecodingStrategy {
    case .useDefaultKeys: return self
    case .convertFromSnakeCase: keys = node.keys.map(_camelCase)
    case .custom(let rename): keys = node.keys.map { rename(codingPath + [_CodingKey(stringValue: $0)]).stringValue }
    }
    let renamed = _JSONNode(.object)
    for (key, child) in zip(keys, node.children) where renamed.child(key) == nil {
      renamed.add(key, child)
    }
    return _JSONDecoder(node: renamed, path: path, options: options)
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard node.kind == .array else { throw mismatch([Any].self) }
    return _JSONArrayDecoder(decoder: self)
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

  func text(of kind: _JSONNode.Kind, as type: Any.Type) throws -> String {
    guard node.kind == kind else { throw mismatch(type) }
    return node.text
  }

  @inline(never)
  func member(_ key: any CodingKey) throws -> _JSONDecoder {
    guard let child = node.child(key.stringValue) else {
      throw DecodingError.keyNotFound(
        key, context("No value associated with key \(key.description) (\"\(key.stringValue)\")."))
    }
    return _JSONDecoder(node: child, path: _JSONPath(path, key), options: options)
  }

  func memberOrNull(_ key: any CodingKey) -> _JSONDecoder {
    _JSONDecoder(node: node.child(key.stringValue) ?? _JSONNode(.null), path: _JSONPath(path, key), options: options)
  }
}

struct _JSONObjectDecoder<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let decoder: _JSONDecoder

  var codingPath: [any CodingKey] { decoder.codingPath }
  var allKeys: [Key] { decoder.node.keys.compactMap { Key(stringValue: $0) } }
  func contains(_ key: Key) -> Bool { decoder.node.child(key.stringValue) != nil }
  func decodeNil(forKey key: Key) throws -> Bool { try decoder.member(key).decodeNil() }
  func decode<T: Decodable>(_ type: T.Type, forKey key: Key) throws -> T { try decoder.member(key).decode(T.self) }
  func superDecoder() -> any Decoder { decoder.memberOrNull(_CodingKey(stringValue: "super")) }
  func superDecoder(forKey key: Key) -> any Decoder { decoder.memberOrNull(key) }
  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try decoder.member(key).unkeyedContainer()
  }

  func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type, forKey key: Key
  ) throws -> KeyedDecodingContainer<NestedKey> {
    try decoder.member(key).container(keyedBy: type)
  }
}

struct _JSONArrayDecoder: UnkeyedDecodingContainer {
  let decoder: _JSONDecoder
  var currentIndex = 0

  var codingPath: [any CodingKey] { decoder.codingPath }
  var count: Int? { decoder.node.children.count }
  var isAtEnd: Bool { currentIndex == decoder.node.children.count }

  @inline(never)
  func element(_ type: Any.Type) throws -> _JSONDecoder {
    let path = _JSONPath(decoder.path, _CodingKey(intValue: currentIndex))
    if isAtEnd {
      throw DecodingError.valueNotFound(
        type, DecodingError.Context(codingPath: path.keys, debugDescription: "Unkeyed container is at end."))
    }
    return _JSONDecoder(node: decoder.node.children[currentIndex], path: path, options: decoder.options)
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
