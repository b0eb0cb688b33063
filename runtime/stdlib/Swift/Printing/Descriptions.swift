public protocol CustomStringConvertible {
  var description: String { get }
}

public protocol LosslessStringConvertible: CustomStringConvertible {
  init?(_ description: String)
}

public protocol CustomDebugStringConvertible {
  var debugDescription: String { get }
}

public protocol CustomPlaygroundDisplayConvertible {
  var playgroundDescription: Any { get }
}

public protocol TextOutputStream {
  mutating func write(_ string: String)
}

public protocol TextOutputStreamable {
  func write<Target: TextOutputStream>(to target: inout Target)
}

// Every test below is on the static type, and so is decided at compile time. An existential is opened first, and an
// optional is not looked through.

/// The text that `print` shows.
func _describe<T>(_ value: T) -> String {
  if _isSameType(T.self, String.self) { return value as! String }
  if case .existential = _kind(of: T.self) {
    var opener = _PlainOpener()
    _visitChildren(of: value, with: &opener)
    return opener.text
  }
  if case .optional = _kind(of: T.self) { return _debugDescribe(value) }
  if let streamable = value as? any TextOutputStreamable { return streamable._streamed() }
  if let convertible = value as? any CustomStringConvertible { return convertible.description }
  if let convertible = value as? any CustomDebugStringConvertible { return convertible.debugDescription }
  return _reflect(value, isDebug: false)
}

/// The text that `debugPrint` shows.
func _debugDescribe<T>(_ value: T) -> String {
  if case .existential = _kind(of: T.self) {
    var opener = _DebugOpener()
    _visitChildren(of: value, with: &opener)
    return opener.text
  }
  if case .optional = _kind(of: T.self) {
    let parts = _parts(of: value)
    return parts.count == 0 ? "nil" : "Optional(" + parts.text + ")"
  }
  if let convertible = value as? any CustomDebugStringConvertible { return convertible.debugDescription }
  if let convertible = value as? any CustomStringConvertible { return convertible.description }
  if let streamable = value as? any TextOutputStreamable { return streamable._streamed() }
  return _reflect(value, isDebug: true)
}

extension TextOutputStreamable {
  func _streamed() -> String {
    var text = String()
    write(to: &text)
    return text
  }
}

struct _PlainOpener: _ChildVisitor {
  var text = String()
  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) { text = _describe(child) }
}

struct _DebugOpener: _ChildVisitor {
  var text = String()
  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) { text = _debugDescribe(child) }
}

/// The children of a value in debug form, with their labels, separated by commas.
struct _Parts: _ChildVisitor {
  var text = String()
  var count = 0

  /// Of an enum, which has one child at most: whether that brings its own parentheses.
  var isOneTuple = false

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    if case .tuple = _kind(of: Child.self) { isOneTuple = label[0] == 0 }
    add(label, _debugDescribe(child))
  }

  @inline(never)
  mutating func add(_ label: UnsafePointer<UInt8>, _ child: String) {
    if count > 0 { text.append(", ") }
    if label[0] != 0 { text.append(_name(label) + ": ") }
    text.append(child)
    count &+= 1
  }

  @inline(never)
  func parenthesized(after name: String) -> String { name + "(" + text + ")" }

  @inline(never)
  func asCase(_ name: UnsafePointer<UInt8>, of type: UnsafePointer<UInt8>, isQualified: Bool) -> String {
    let head = isQualified ? _name(type) + "." + _name(name) : _name(name)
    return count == 0 || isOneTuple ? head + text : parenthesized(after: head)
  }
}

func _parts<T>(of value: T) -> _Parts {
  var parts = _Parts()
  _visitChildren(of: value, with: &parts)
  return parts
}

/// A name that the compiler wrote.
@inline(never)
func _name(_ bytes: UnsafePointer<UInt8>) -> String { String(_valid: bytes, count: _terminatedLength(bytes)) }

@inline(never)
func _reflect<T>(_ value: T, isDebug: Bool) -> String {
  if let custom = value as? any CustomReflectable { return custom.customMirror._text(isDebug: isDebug) }
  switch _kind(of: T.self) {
  case .struct: return _parts(of: value).parenthesized(after: _name(isDebug ? _qualifiedTypeName(T.self) : _typeName(T.self)))
  case .enum: return _parts(of: value).asCase(_caseName(of: value), of: _qualifiedTypeName(T.self), isQualified: isDebug)
  case .class: return _name(_qualifiedTypeName(type(of: value)))
  case .tuple: return _parts(of: value).parenthesized(after: "")
  case .metatype: return _name(isDebug ? _qualifiedTypeName(value) : _typeName(value))
  default: return "(Function)"
  }
}

@inline(never)
func _describeElements<S: Sequence>(_ elements: S) -> String {
  var text = "["
  var separator = ""
  for element in elements {
    text.append(separator)
    text.append(_debugDescribe(element))
    separator = ", "
  }
  text.append("]")
  return text
}

@inline(never)
func _describePairs<S: Sequence, Key, Value>(_ pairs: S) -> String where S.Element == (key: Key, value: Value) {
  var text = "["
  var separator = ""
  for pair in pairs {
    text.append(separator)
    text.append(_debugDescribe(pair.key))
    text.append(": ")
    text.append(_debugDescribe(pair.value))
    separator = ", "
  }
  text.append(separator.isEmpty ? ":]" : "]")
  return text
}
