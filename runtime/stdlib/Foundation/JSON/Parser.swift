struct _JSONParser {
  let bytes: UnsafeRawBufferPointer
  var position = 0
  var entries = [_JSONValue.Entry]()

  var current: UInt8 { position < bytes.count ? bytes[position] : 0 }

  var fault: _JSONSyntaxError {
    _JSONSyntaxError(
      description: position < bytes.count ? "Unexpected text at byte \(position)." : "Unexpected end of file.")
  }

  static func parse(_ data: Data) throws -> _JSONValue {
    try data.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) -> _JSONValue in
      var parser = _JSONParser(bytes: bytes)
      return try parser.document()
    }
  }

  mutating func document() throws -> _JSONValue {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { position = 3 }
    try value(depth: 0)
    skipSpace()
    guard position == bytes.count else { throw fault }
    return _JSONValue(entries: entries)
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

  mutating func add(_ kind: _JSONKind, _ text: String = "") { entries.append(_JSONValue.Entry(kind: kind, text: text)) }

  mutating func value(depth: Int) throws {
    if takeToken("\"") { return add(.string, try string()) }
    if take("[") { return try container(.array, until: "]", depth: depth + 1) }
    if take("{") { return try container(.object, until: "}", depth: depth + 1) }
    if current < UInt8(ascii: "a") { return add(.number, try number()) }
    let word = current == UInt8(ascii: "n") ? "null" : (current == UInt8(ascii: "t") ? "true" : "false")
    guard bytes[position...].starts(with: word.utf8) else { throw fault }
    position += word.utf8.count
    add(word == "null" ? .null : .bool, word)
  }

  mutating func container(_ kind: _JSONKind, until end: Unicode.Scalar, depth: Int) throws {
    guard depth <= _jsonDepthLimit else {
      throw _JSONSyntaxError(description: "Too many nested arrays or dictionaries.")
    }
    add(kind)
    let first = entries.count
    while !takeToken(end) {
      if kind == .object {
        guard take("\"") else { throw fault }
        add(.string, try string())
        guard takeToken(":") else { throw fault }
      }
      try value(depth: depth)
      guard takeToken(",") || current == UInt8(ascii: end) else { throw fault }
    }
    entries[first - 1].extent = entries.count - first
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
      if result.isEmpty { result = try text(from: start) } else { result += try text(from: start) }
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
