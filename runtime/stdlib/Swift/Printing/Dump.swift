@discardableResult
public func dump<T, TargetStream: TextOutputStream>(
  _ value: T, to target: inout TargetStream, name: String? = nil, indent: Int = 0, maxDepth: Int = Int.max,
  maxItems: Int = Int.max
) -> T {
  var dumper = _Dumper(remaining: maxItems)
  dumper.dump(value, name: name, indent: indent, depth: maxDepth)
  target.write(dumper.text)
  return value
}

@discardableResult
public func dump<T>(
  _ value: T, name: String? = nil, indent: Int = 0, maxDepth: Int = Int.max, maxItems: Int = Int.max
) -> T {
  var output = _StandardOutput()
  return dump(value, to: &output, name: name, indent: indent, maxDepth: maxDepth, maxItems: maxItems)
}

/// What `dump` needs of the value inside an `Any`.
struct _DumpFacts: _ChildVisitor {
  var customText: String? = nil
  var caseName = ""
  var object: UnsafeRawPointer? = nil

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    if case .enum = _kind(of: Child.self) { caseName = _name(_caseName(of: child)) }
    if case .class = _kind(of: Child.self) { object = _identity(of: child) }
    if case .metatype = _kind(of: Child.self) { object = _identity(of: child) }
    switch _kind(of: Child.self) {
    case .struct, .enum, .class, .tuple:
      if child is any CustomDebugStringConvertible || child is any CustomStringConvertible { fallthrough }
    default: customText = _debugDescribe(child)
    }
  }
}

struct _Dumper {
  var remaining: Int
  var text = String()

  /// The number given to each object, which is shown once however often it is reached.
  var objects = [UnsafeRawPointer: Int]()

  mutating func dump(_ value: Any, name: String?, indent: Int, depth: Int) {
    if remaining <= 0 { return }
    let mirror = Mirror(reflecting: value)
    var facts = _DumpFacts()
    _visitChildren(of: value, with: &facts)
    startLine(for: mirror, indent: indent, depth: depth)
    if let label = name { text += label + ": " }
    text += summary(mirror, facts)
    if let object = facts.object {
      let number = objects[object]
      text += " #\(number ?? objects.count)"
      if !number._isNil { return text.append("\n") }
      objects[object] = objects.count
    }
    text += "\n"
    dumpChildren(mirror, indent: indent + 2, depth: depth - 1)
  }

  mutating func startLine(for mirror: Mirror, indent: Int, depth: Int) {
    remaining -= 1
    text += String(repeating: " ", count: indent)
    text += mirror._children.isEmpty ? "- " : (depth <= 0 ? "▹ " : "▿ ")
  }

  mutating func dumpChildren(_ mirror: Mirror, indent: Int, depth: Int) {
    if depth < 0 { return }
    if let ancestor = mirror.superclassMirror, remaining > 0 {
      startLine(for: ancestor, indent: indent, depth: depth)
      text += "super: " + _name(_qualifiedTypeName(ancestor.subjectType)) + "\n"
      dumpChildren(ancestor, indent: indent + 2, depth: depth - 1)
    }
    for (position, child) in mirror._children.enumerated() {
      if remaining <= 0 {
        let left = mirror._children.count - position
        text += String(repeating: " ", count: indent + 2)
        text += "(\(left)\(position > 0 ? " more" : "") \(left == 1 ? "child" : "children"))\n"
        return
      }
      dump(child.value, name: child.label, indent: indent, depth: depth)
    }
  }

  func summary(_ mirror: Mirror, _ facts: _DumpFacts) -> String {
    let count = mirror._children.count
    let plural = count == 1 ? "" : "s"
    let type = _name(_qualifiedTypeName(mirror.subjectType))
    switch mirror.displayStyle {
    case .some(.tuple): return "(\(count) element\(plural))"
    case .some(.collection): return "\(count) element\(plural)"
    case .some(.dictionary): return "\(count) key/value pair\(plural)"
    case .some(.set): return "\(count) member\(plural)"
    default: return facts.customText ?? (facts.caseName.isEmpty ? type : type + "." + facts.caseName)
    }
  }
}
