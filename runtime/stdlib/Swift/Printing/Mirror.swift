public protocol CustomReflectable {
  var customMirror: Mirror { get }
}

public protocol CustomLeafReflectable: CustomReflectable {}

public struct Mirror: CustomStringConvertible {
  public typealias Child = (label: String?, value: Any)
  public typealias Children = AnyCollection<(label: String?, value: Any)>

  public enum DisplayStyle: Sendable {
    case `struct`, `class`, `enum`, tuple, optional, collection, dictionary, set
  }

  public enum AncestorRepresentation {
    case generated
    case customized(() -> Mirror)
    case suppressed
  }

  public let subjectType: Any.Type
  public let displayStyle: DisplayStyle?
  let _children: [(label: String?, value: Any)]
  let _ancestor: AncestorRepresentation

  init(_type: Any.Type, children: [Child], style: DisplayStyle?, ancestor: AncestorRepresentation = .generated) {
    subjectType = _type
    displayStyle = style
    _children = children
    _ancestor = ancestor
  }

  public init(reflecting subject: Any) { self = _mirror(of: subject) }

  public init<Subject, C: Collection>(
    _ subject: Subject, children: C, displayStyle: DisplayStyle? = nil,
    ancestorRepresentation: AncestorRepresentation = .generated
  ) where C.Element == (label: String?, value: Any) {
    var ancestor = ancestorRepresentation
    if case .class = _kind(of: Subject.self), case .generated = ancestor { ancestor = _generatedAncestor(of: subject) }
    self.init(_type: Subject.self, children: children._copyToArray(), style: displayStyle, ancestor: ancestor)
  }

  public init<Subject, C: Collection>(
    _ subject: Subject, unlabeledChildren: C, displayStyle: DisplayStyle? = nil,
    ancestorRepresentation: AncestorRepresentation = .generated
  ) {
    let children = unlabeledChildren.map { (element: C.Element) -> Child in (label: nil, value: element) }
    self.init(subject, children: children, displayStyle: displayStyle, ancestorRepresentation: ancestorRepresentation)
  }

  public init<Subject>(
    _ subject: Subject, children: KeyValuePairs<String, Any>, displayStyle: DisplayStyle? = nil,
    ancestorRepresentation: AncestorRepresentation = .generated
  ) {
    let labeled = children._pairs.map { (pair: (String, Any)) -> Child in (label: pair.0, value: pair.1) }
    self.init(subject, children: labeled, displayStyle: displayStyle, ancestorRepresentation: ancestorRepresentation)
  }

  public var children: Children { Children(_children) }
  public var description: String { "Mirror for " + _name(_typeName(subjectType)) }

  public var superclassMirror: Mirror? {
    guard case .customized(let make) = _ancestor else { return nil }
    return make()
  }

  public func descendant(_ first: any MirrorPath, _ rest: any MirrorPath...) -> Any? {
    var value = first._child(of: self)
    for step in rest {
      guard let parent = value else { return nil }
      value = step._child(of: Mirror(reflecting: parent))
    }
    return value
  }
}

public protocol MirrorPath {
  func _child(of mirror: Mirror) -> Any?
}

extension Int: MirrorPath {
  public func _child(of mirror: Mirror) -> Any? {
    guard self >= 0, self < mirror._children.count else { return nil }
    return .some(mirror._children[self].value)
  }
}

extension String: MirrorPath {
  public func _child(of mirror: Mirror) -> Any? {
    mirror._children.firstIndex(where: { child in child.label == self })?._child(of: mirror)
  }
}

struct _MirrorOpener: _ChildVisitor {
  var mirror: Mirror? = nil
  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) { mirror = _mirror(of: child) }
}

struct _ChildCollector: _ChildVisitor {
  var children = [Mirror.Child]()

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    children.append((label: label[0] == 0 ? ".\(children.count)" : _name(label), value: child))
  }
}

func _mirror<T>(of value: T) -> Mirror {
  switch _kind(of: T.self) {
  case .existential:
    var opener = _MirrorOpener()
    _visitChildren(of: value, with: &opener)
    return opener.mirror!
  case .function, .metatype: return Mirror(_type: type(of: value), children: [], style: nil)
  case .tuple: return Mirror(_type: T.self, children: _children(of: value), style: .some(.tuple))
  case .optional: return Mirror(_type: T.self, children: _payload(_children(of: value), ofCase: "some"), style: .some(.optional))
  default: break
  }
  if let custom = value as? any CustomReflectable { return custom.customMirror }
  switch _kind(of: T.self) {
  case .class: return _objectMirror(of: value)
  case .enum:
    let payload = _payload(_children(of: value), ofCase: _name(_caseName(of: value)))
    return Mirror(_type: T.self, children: payload, style: .some(.enum))
  default: return Mirror(_type: T.self, children: _children(of: value), style: .some(.struct))
  }
}

func _children<T>(of value: T) -> [Mirror.Child] {
  var collector = _ChildCollector()
  _visitChildren(of: value, with: &collector)
  return collector.children
}

func _objectMirror<T>(of object: T) -> Mirror {
  Mirror(_type: T.self, children: _children(of: object), style: .some(.class), ancestor: _generatedAncestor(of: object))
}

func _generatedAncestor<T>(of object: T) -> Mirror.AncestorRepresentation {
  var finder = _AncestorFinder()
  _visitSuperclass(of: object, with: &finder)
  return finder.found
}

struct _AncestorFinder: _ChildVisitor {
  var found = Mirror.AncestorRepresentation.suppressed

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    found = .customized { _objectMirror(of: child) }
  }
}

/// An enum's child, if it has one, is named for its case.
func _payload(_ children: [Mirror.Child], ofCase name: String) -> [Mirror.Child] {
  guard let child = children.first else { return [] }
  return [(label: name, value: child.label == ".0" ? child.value : _LabeledValue(child: child))]
}

/// Stands for the tuple of one labeled associated value, a type that Swift cannot spell.
struct _LabeledValue: CustomReflectable {
  let child: Mirror.Child

  var customMirror: Mirror { Mirror(_type: Self.self, children: [child], style: .some(.tuple)) }
}

extension Mirror {
  /// The default description of a value that supplies its own mirror.
  func _text(isDebug: Bool) -> String {
    let parts = _children.map { (child: Child) -> String in
      let label = child.label ?? "."
      return (label.hasPrefix(".") ? "" : label + ": ") + _debugDescribe(child.value)
    }
    let list = "(" + parts.joined(separator: ", ") + ")"
    if displayStyle == .tuple { return list }
    if displayStyle != .struct { return _name(_qualifiedTypeName(subjectType)) }
    return _name(isDebug ? _qualifiedTypeName(subjectType) : _typeName(subjectType)) + list
  }
}
