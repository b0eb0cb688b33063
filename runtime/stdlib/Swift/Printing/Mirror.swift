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
    self.init(
      _type: Subject.self, children: children._copyToArray(), style: displayStyle, ancestor: ancestorRepresentation)
  }

  public init<Subject, C: Collection>(
    _ subject: Subject, unlabeledChildren: C, displayStyle: DisplayStyle? = nil,
    ancestorRepresentation: AncestorRepresentation = .generated
  ) {
    let children = unlabeledChildren.map { (element: C.Element) -> Child in (label: nil, value: element) }
    self.init(_type: Subject.self, children: children, style: displayStyle, ancestor: ancestorRepresentation)
  }

  public init<Subject>(
    _ subject: Subject, children: KeyValuePairs<String, Any>, displayStyle: DisplayStyle? = nil,
    ancestorRepresentation: AncestorRepresentation = .generated
  ) {
    let labelled = children._pairs.map { (pair: (String, Any)) -> Child in (label: pair.0, value: pair.1) }
    self.init(_type: Subject.self, children: labelled, style: displayStyle, ancestor: ancestorRepresentation)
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
  if _equal(_kind(of: T.self), 5) {
    var opener = _MirrorOpener()
    _visitChildren(of: value, with: &opener)
    return opener.mirror!
  }
  if _less(5, _kind(of: T.self)) { return Mirror(_type: T.self, children: [], style: nil) }
  if _not(_equal(_kind(of: T.self), 4)), let custom = value as? any CustomReflectable { return custom.customMirror }
  var collector = _ChildCollector()
  _visitChildren(of: value, with: &collector)
  var children = collector.children
  if _equal(_kind(of: T.self), 4) {
    if !children.isEmpty { children[0].label = "some" }
    return Mirror(_type: T.self, children: children, style: .some(.optional))
  }
  if _equal(_kind(of: T.self), 1) {
    return Mirror(_type: T.self, children: _payload(children, ofCase: _name(_caseName(of: value))), style: .some(.enum))
  }
  if _equal(_kind(of: T.self), 2) { return _objectMirror(of: value, children: children) }
  return Mirror(_type: T.self, children: children, style: .some(_equal(_kind(of: T.self), 3) ? .tuple : .struct))
}

func _objectMirror<T>(of object: T, children: [Mirror.Child]) -> Mirror {
  var ancestor = _AncestorFinder()
  _visitSuperclass(of: object, with: &ancestor)
  return Mirror(_type: T.self, children: children, style: .some(.class), ancestor: ancestor.found)
}

struct _AncestorFinder: _ChildVisitor {
  var found = Mirror.AncestorRepresentation.suppressed

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    found = .customized {
      var collector = _ChildCollector()
      _visitChildren(of: child, with: &collector)
      return _objectMirror(of: child, children: collector.children)
    }
  }
}

/// An enum has one child, named for its case: the associated value, or the tuple of them.
func _payload(_ values: [Mirror.Child], ofCase name: String) -> [Mirror.Child] {
  if values.isEmpty { return values }
  if values.count == 1, values[0].label == ".0" { return [(label: name, value: values[0].value)] }
  return [(label: name, value: _AssociatedValues(values: values))]
}

struct _AssociatedValues: CustomReflectable, CustomStringConvertible {
  let values: [Mirror.Child]

  var customMirror: Mirror { Mirror(_type: _AssociatedValues.self, children: values, style: .some(.tuple)) }

  var description: String { customMirror._text(isDebug: true) }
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

/// A type that reflection does not look into.
public protocol _Leaf: CustomReflectable {}

extension _Leaf {
  public var customMirror: Mirror { Mirror(_type: Self.self, children: [], style: nil) }
}

extension Bool: _Leaf {}
extension String: _Leaf {}
extension Substring: _Leaf {}
extension Character: _Leaf {}
extension Unicode.Scalar: _Leaf {}
extension StaticString: _Leaf {}

extension _ContiguousCollection {
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .some(.collection)) }
}

extension Array: CustomReflectable {}
extension ArraySlice: CustomReflectable {}
extension ContiguousArray: CustomReflectable {}

extension StrideTo: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["from": _stepper.start, "to": _stepper.end, "by": _stepper.stride]) }
}

extension StrideThrough: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["from": _stepper.start, "through": _stepper.end, "by": _stepper.stride]) }
}

extension Set: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .some(.set)) }
}

extension Dictionary: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .some(.dictionary)) }
}
