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
    let keys = node.keys.names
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
