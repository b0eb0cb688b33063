open class JSONEncoder {
  public struct OutputFormatting: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var prettyPrinted: OutputFormatting { OutputFormatting(rawValue: 1) }
    public static var sortedKeys: OutputFormatting { OutputFormatting(rawValue: 2) }
    public static var withoutEscapingSlashes: OutputFormatting { OutputFormatting(rawValue: 8) }
  }

  public enum DateEncodingStrategy {
    case deferredToDate, secondsSince1970, millisecondsSince1970, iso8601
    case formatted(DateFormatter)
    case custom((Date, any Encoder) throws -> Void)
  }

  public enum DataEncodingStrategy {
    case deferredToData, base64
    case custom((Data, any Encoder) throws -> Void)
  }

  public enum NonConformingFloatEncodingStrategy {
    case `throw`
    case convertToString(positiveInfinity: String, negativeInfinity: String, nan: String)
  }

  public enum KeyEncodingStrategy {
    case useDefaultKeys, convertToSnakeCase
    case custom((_ codingPath: [any CodingKey]) -> any CodingKey)
  }

  public final var outputFormatting: OutputFormatting = []
  public final var dateEncodingStrategy = DateEncodingStrategy.deferredToDate
  public final var dataEncodingStrategy = DataEncodingStrategy.base64
  public final var nonConformingFloatEncodingStrategy = NonConformingFloatEncodingStrategy.throw
  public final var keyEncodingStrategy = KeyEncodingStrategy.useDefaultKeys
  public final var userInfo = [CodingUserInfoKey: Any]()

  public init() {}

  public final func encode<T: Encodable>(_ value: T) throws -> Data {
    let encoder = _JSONEncoder(node: _JSONNode(.unset), path: nil, options: self)
    try encoder.encode(value)
    if encoder.node.kind == .unset { throw encoder.invalid(value, "Top-level \(T.self) did not encode any values.") }
    var writer = _JSONWriter(options: outputFormatting)
    do {
      try writer.write(encoder.node, depth: 0)
    } catch {
      throw encoder.invalid(value, "Unable to encode the given top-level value to JSON.")
    }
    return Data(writer.output.utf8)
  }
}

/// Encodes into one node.
struct _JSONEncoder: Encoder, SingleValueEncodingContainer {
  let node: _JSONNode
  let path: _JSONPath?
  let options: JSONEncoder

  var codingPath: [any CodingKey] { path?.keys ?? [] }
  var userInfo: [CodingUserInfoKey: Any] { options.userInfo }
  func singleValueContainer() -> any SingleValueEncodingContainer { self }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    become(.object)
    return KeyedEncodingContainer<Key>(_JSONObjectEncoder<Key>(encoder: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    become(.array)
    return _JSONArrayEncoder(encoder: self)
  }

  func become(_ kind: _JSONKind) {
    precondition(node.kind == .unset || node.kind == kind, "A value was encoded through two kinds of container")
    node.kind = kind
  }

  func set(_ kind: _JSONKind, _ text: String) { (node.kind, node.text) = (kind, text) }
  func encodeNil() { set(.null, "null") }

  func encode<T: Encodable>(_ value: T) throws {
    if T.self is any _JSONScalar.Type { return try (value as! any _JSONScalar)._write(to: self) }
    try value.encode(to: self)
  }

  func invalid(_ value: Any, _ reason: String) -> EncodingError {
    .invalidValue(value, EncodingError.Context(codingPath: codingPath, debugDescription: reason))
  }

  /// A value replaces an earlier one with its key, where a container adds to it.
  @inline(never)
  func member(_ key: any CodingKey, replacing: Bool) -> _JSONEncoder {
    let name: String
    switch key is _DictionaryCodingKey ? .useDefaultKeys : options.keyEncodingStrategy {
    case .useDefaultKeys: name = key.stringValue
    case .convertToSnakeCase: name = _snakeCase(key.stringValue)
    case .custom(let rename): name = rename(codingPath + [key]).stringValue
    }
    let existing = node.child(name)
    let child = existing ?? _JSONNode(.unset)
    if existing == nil { node.add(name, child) } else if replacing { child.clear() }
    return _JSONEncoder(node: child, path: _JSONPath(path, key), options: options)
  }

  @inline(never)
  func nextElement() -> _JSONEncoder {
    let child = _JSONNode(.unset)
    node.children.append(child)
    return _JSONEncoder(
      node: child, path: _JSONPath(path, _CodingKey(intValue: node.children.count - 1)), options: options)
  }
}

struct _JSONObjectEncoder<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let encoder: _JSONEncoder

  var codingPath: [any CodingKey] { encoder.codingPath }
  func encodeNil(forKey key: Key) { encoder.member(key, replacing: true).encodeNil() }
  func encode<T: Encodable>(_ value: T, forKey key: Key) throws {
    try encoder.member(key, replacing: true).encode(value)
  }
  func superEncoder() -> any Encoder { encoder.member(_CodingKey(stringValue: "super"), replacing: true) }
  func superEncoder(forKey key: Key) -> any Encoder { encoder.member(key, replacing: true) }
  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    encoder.member(key, replacing: false).unkeyedContainer()
  }

  func nestedContainer<NestedKey: CodingKey>(
    keyedBy type: NestedKey.Type, forKey key: Key
  ) -> KeyedEncodingContainer<NestedKey> {
    encoder.member(key, replacing: false).container(keyedBy: type)
  }
}

struct _JSONArrayEncoder: UnkeyedEncodingContainer {
  let encoder: _JSONEncoder

  var codingPath: [any CodingKey] { encoder.codingPath }
  var count: Int { encoder.node.children.count }
  func encodeNil() { encoder.nextElement().encodeNil() }
  func encode<T: Encodable>(_ value: T) throws { try encoder.nextElement().encode(value) }
  func superEncoder() -> any Encoder { encoder.nextElement() }
  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { encoder.nextElement().unkeyedContainer() }

  func nestedContainer<NestedKey: CodingKey>(keyedBy type: NestedKey.Type) -> KeyedEncodingContainer<NestedKey> {
    encoder.nextElement().container(keyedBy: type)
  }
}

/// A word starts at a capital after a small letter, and at the last capital of a run that a small letter follows.
func _snakeCase(_ name: String) -> String {
  let letters = Array(name)
  var result = ""
  for (i, letter) in letters.enumerated() {
    if i > 0, letter.isUppercase, !letters[i - 1].isUppercase || i + 1 < letters.count && letters[i + 1].isLowercase {
      result += "_"
    }
    result += letter.lowercased()
  }
  return result
}
