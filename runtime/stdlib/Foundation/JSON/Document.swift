/// A JSON value. An object keeps its members in order.
final class _JSONNode {
  enum Kind { case unset, null, bool, number, string, array, object }

  var kind: Kind

  /// A string's value, or the spelling of a number or a Bool.
  var text: String
  var children = [_JSONNode]()
  private(set) var keys = [String]()

  /// The positions of the keys, once there are too many to search.
  private var positions = [String: Int]()

  init(_ kind: Kind, _ text: String = "") {
    self.kind = kind
    self.text = text
  }

  var isContainer: Bool { kind == .array || kind == .object }

  func child(_ key: String) -> _JSONNode? {
    guard let position = positions.isEmpty ? keys.firstIndex(of: key) : positions[key] else { return nil }
    return children[position]
  }

  func clear() { (kind, children, keys, positions) = (.unset, [], [], [:]) }

  /// The key must be new.
  func add(_ key: String, _ child: _JSONNode) {
    keys.append(key)
    children.append(child)
    while keys.count > 16, positions.count < keys.count {
      let position = positions.count
      positions[keys[position]] = position
    }
  }
}

/// Arrays and objects may nest this deeply.
var _jsonDepthLimit: Int { 512 }

public struct _JSONSyntaxError: Error, CustomStringConvertible {
  public let description: String
}

struct _JSONParser {
  let bytes: UnsafeRawBufferPointer
  var position = 0

  var current: UInt8 { position < bytes.count ? bytes[position] : 0 }

  var fault: _JSONSyntaxError {
    _JSONSyntaxError(
      description: position < bytes.count ? "Unexpected text at byte \(position)." : "Unexpected end of file.")
  }

  static func parse(_ data: Data) throws -> _JSONNode {
    try data.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) -> _JSONNode in
      var parser = _JSONParser(bytes: bytes)
      return try parser.document()
    }
  }

  mutating func document() throws -> _JSONNode {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { position = 3 }
    let root = try value(depth: 0)
    skipSpace()
    guard position == bytes.count else { throw fault }
    return root
  }

  mutating func skipSpace() {
    while current == 32 || current == 10 || current == 13 || current == 9 { position += 1 }
  }

  mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    guard current == UInt8(ascii: symbol) else { return false }
    position += 1
    return true
  }

  mutating func takeToken(_ symbol: Unicode.Scalar) -> Bool {
    skipSpace()
    return take(symbol)
  }

  mutating func value(depth: Int) throws -> _JSONNode {
    if takeToken("\"") { return _JSONNode(.string, try string()) }
    if take("[") { return try members(of: _JSONNode(.array), until: "]", depth: depth + 1) }
    if take("{") { return try members(of: _JSONNode(.object), until: "}", depth: depth + 1) }
    if current < UInt8(ascii: "a") { return _JSONNode(.number, try number()) }
    let word = current == UInt8(ascii: "n") ? "null" : (current == UInt8(ascii: "t") ? "true" : "false")
    guard bytes[position...].starts(with: word.utf8) else { throw fault }
    position += word.utf8.count
    return _JSONNode(word == "null" ? .null : .bool, word)
  }

  /// Of members with the same key, the first counts.
  mutating func members(of node: _JSONNode, until end: Unicode.Scalar, depth: Int) throws -> _JSONNode {
    guard depth <= _jsonDepthLimit else {
      throw _JSONSyntaxError(description: "Too many nested arrays or dictionaries.")
    }
    while !takeToken(end) {
      if node.kind == .array {
        node.children.append(try value(depth: depth))
      } else {
        guard take("\"") else { throw fault }
        let key = try string()
        guard takeToken(":") else { throw fault }
        let child = try value(depth: depth)
        if node.child(key) == nil { node.add(key, child) }
      }
      guard takeToken(",") || current == UInt8(ascii: end) else { throw fault }
    }
    return node
  }

  func text(from start: Int) throws -> String {
    let part = UnsafeRawBufferPointer(rebasing: bytes[start..<position])
    guard let text = String(validating: part, as: UTF8.self) else { throw fault }
    return text
  }

  mutating func digits() throws {
    guard current &- 48 < 10 else { throw fault }
    while current &- 48 < 10 { position += 1 }
  }

  mutating func number() throws -> String {
    let start = position
    _ = take("-")
    if !take("0") { try digits() }
    if take(".") { try digits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits()
    }
    return try text(from: start)
  }

  /// Starts after the opening quote.
  mutating func string() throws -> String {
    var result = ""
    while true {
      let start = position
      while current >= 32, current != 34, current != 92 { position += 1 }
      result = result.isEmpty ? try text(from: start) : result + (try text(from: start))
      if take("\"") { return result }
      guard take("\\") else { throw fault }
      result.unicodeScalars.append(try escape())
    }
  }

  mutating func escape() throws -> Unicode.Scalar {
    if take("/") { return "/" }
    for (scalar, letter) in _jsonEscapes where take(letter) { return scalar }
    var value = try codeUnit()
    if value & 0xFC00 == 0xD800, take("\\") {
      let trail = try codeUnit()
      if trail & 0xFC00 == 0xDC00 { value = 0x10000 + ((value & 0x3FF) << 10 | trail & 0x3FF) }
    }
    guard let scalar = Unicode.Scalar(value) else { throw fault }
    return scalar
  }

  mutating func codeUnit() throws -> Int {
    guard take("u") else { throw fault }
    var value = 0
    for _ in 0..<4 {
      guard let digit = Character(Unicode.Scalar(current)).hexDigitValue else { throw fault }
      value = value * 16 + digit
      position += 1
    }
    return value
  }
}

let _jsonEscapes: [(scalar: Unicode.Scalar, letter: Unicode.Scalar)] = [
  ("\"", "\""), ("\\", "\\"), ("\n", "n"), ("\t", "t"), ("\r", "r"), ("\u{8}", "b"), ("\u{C}", "f"),
]

struct _JSONWriter {
  let options: JSONEncoder.OutputFormatting
  var output = ""

  mutating func write(_ node: _JSONNode, depth: Int) throws {
    switch node.kind {
    case .unset: output += "{}"
    case .null, .bool, .number: output += node.text
    case .string: write(string: node.text)
    case .array, .object: try write(membersOf: node, depth: depth)
    }
  }

  mutating func startLine(depth: Int) {
    guard options.contains(.prettyPrinted) else { return }
    output += "\n"
    for _ in 0..<depth { output += "  " }
  }

  mutating func write(membersOf node: _JSONNode, depth: Int) throws {
    guard depth < _jsonDepthLimit else {
      throw _JSONSyntaxError(description: "Too many nested arrays or dictionaries.")
    }
    let keys = node.keys
    let order =
      options.contains(.sortedKeys)
      ? keys.indices.sorted { keys[$0].utf8.lexicographicallyPrecedes(keys[$1].utf8) } : []
    output += node.kind == .array ? "[" : "{"
    if node.children.isEmpty { startLine(depth: 0) }
    for i in node.children.indices {
      if i > 0 { output += "," }
      startLine(depth: depth + 1)
      let position = order.isEmpty ? i : order[i]
      if node.kind == .object {
        write(string: keys[position])
        output += options.contains(.prettyPrinted) ? " : " : ":"
      }
      try write(node.children[position], depth: depth + 1)
    }
    startLine(depth: depth)
    output += node.kind == .array ? "]" : "}"
  }

  mutating func write(string: String) {
    output += "\""
    if string.utf8.contains(where: { $0 < 32 || $0 == 34 || $0 == 47 || $0 == 92 }) {
      for scalar in string.unicodeScalars { output += spelling(of: scalar) }
    } else {
      output += string
    }
    output += "\""
  }

  func spelling(of scalar: Unicode.Scalar) -> String {
    if scalar == "/", !options.contains(.withoutEscapingSlashes) { return "\\/" }
    if let escape = _jsonEscapes.first(where: { $0.scalar == scalar }) { return "\\" + String(escape.letter) }
    guard scalar.value < 32 else { return String(scalar) }
    return (scalar.value < 16 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
  }
}

/// Where a value is in its document, as a chain that ends at the root.
final class _JSONPath {
  let parent: _JSONPath?
  let key: any CodingKey

  init(_ parent: _JSONPath?, _ key: any CodingKey) {
    self.parent = parent
    self.key = key
  }

  var keys: [any CodingKey] { (parent?.keys ?? []) + [key] }
}

struct _CodingKey: CodingKey {
  let name: String?
  let intValue: Int?

  init(stringValue: String) { (name, intValue) = (stringValue, nil) }
  init(intValue: Int) { (name, self.intValue) = (nil, intValue) }
  var stringValue: String { name ?? "Index \(intValue!)" }
}
