/// JSON as untyped values: String, NSNumber, NSNull, and arrays and dictionaries of them.
open class JSONSerialization: NSObject {
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var mutableContainers: Self { Self(rawValue: 1) }
    public static var mutableLeaves: Self { Self(rawValue: 2) }
    public static var fragmentsAllowed: Self { Self(rawValue: 4) }
    public static var allowFragments: Self { fragmentsAllowed }
  }

  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var prettyPrinted: Self { Self(rawValue: 1) }
    public static var sortedKeys: Self { Self(rawValue: 2) }
    public static var fragmentsAllowed: Self { Self(rawValue: 4) }
    public static var withoutEscapingSlashes: Self { Self(rawValue: 8) }
  }

  open class func jsonObject(with data: Data, options: ReadingOptions = []) throws -> Any {
    let root: _JSONValue
    do {
      root = try _JSONParser.parse(data)
    } catch {
      throw _unusable((error as! _JSONSyntaxError).description)
    }
    guard root.kind.isContainer || options.contains(.fragmentsAllowed) else {
      throw _unusable("The text is not an array or an object, and fragments are not allowed.")
    }
    return try _value(of: root)
  }

  open class func data(withJSONObject value: Any, options: WritingOptions = []) throws -> Data {
    guard let root = _node(for: value, sortsKeys: options.contains(.sortedKeys)),
      root.kind.isContainer || options.contains(.fragmentsAllowed)
    else { throw _unusable("The value cannot be written as JSON.") }
    var writer = _JSONWriter(options: JSONEncoder.OutputFormatting(rawValue: options.subtracting(.sortedKeys).rawValue))
    guard (try? writer.write(root, depth: 0)) != nil else { throw _unusable("The value is nested too deeply.") }
    return Data(writer.output.utf8)
  }

  open class func isValidJSONObject(_ value: Any) -> Bool {
    _node(for: value, sortsKeys: false)?.kind.isContainer ?? false
  }

  static func _unusable(_ reason: String) -> NSError {
    let code = CocoaError.propertyListReadCorrupt.rawValue
    return NSError(domain: NSCocoaErrorDomain, code: code, userInfo: [NSDebugDescriptionErrorKey: reason])
  }

  static func _value(of node: _JSONValue) throws -> Any {
    switch node.kind {
    case .unset, .null: return NSNull()
    case .bool: return NSNumber(value: node.text == "true")
    case .string: return node.text
    case .array: return try node.children.map { try _value(of: node.value(at: $0)) }
    case .object:
      let members = try node.children.map { (node.key(of: $0), try _value(of: node.value(at: $0))) }
      return [String: Any](members) { _, last in last }
    case .number:
      if let value = Int(node.text) { return NSNumber(value: value) }
      if let value = UInt(node.text) { return NSNumber(value: value) }
      let digits = node.text.utf8.prefix { $0 | 32 != UInt8(ascii: "e") }.drop { $0 <= 48 }.count { $0 >= 48 }
      if digits > 17, let value = Decimal(string: node.text) { return NSDecimalNumber(decimal: value) }
      guard let value = Double(node.text), value.isFinite else { throw _unusable("\(node.text) is out of range.") }
      return NSNumber(value: value)
    }
  }

  static func _node(for value: Any, sortsKeys: Bool) -> _JSONNode? {
    if let text = value as? String { return _JSONNode(.string, text) }
    if let number = value as? NSNumber {
      if case .bool(let truth) = number._value { return _JSONNode(.bool, truth.description) }
      let text = number.description
      return number.doubleValue.isFinite
        ? _JSONNode(.number, text.hasSuffix(".0") ? String(text.dropLast(2)) : text) : nil
    }
    if let elements = value as? [Any] {
      let node = _JSONNode(.array)
      node.children = elements.compactMap { _node(for: $0, sortsKeys: sortsKeys) }
      return node.children.count == elements.count ? node : nil
    }
    if let members = value as? [String: Any] {
      let node = _JSONNode(.object)
      var keys = Array(members.keys)
      if sortsKeys {
        keys.sort { $0.compare($1, options: [.caseInsensitive, .numeric, .forcedOrdering]) == .orderedAscending }
      }
      for key in keys {
        guard let child = _node(for: members[key]!, sortsKeys: sortsKeys) else { return nil }
        node.add(key, child)
      }
      return node
    }
    if case Optional<Any>.none = value { return _JSONNode(.null, "null") }
    return value is NSNull ? _JSONNode(.null, "null") : nil
  }
}
