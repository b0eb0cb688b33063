// A key path is the closures that follow it, and a list that names its steps so that paths can be compared.

typealias _KeyPathSteps = () -> [AnyHashable]

public class AnyKeyPath: _AppendingKeyPath, Hashable, CustomDebugStringConvertible {
  /// For each step, a String with its spelling, and then the indices of a subscript.
  final let _steps: _KeyPathSteps

  init(_steps: @escaping _KeyPathSteps) { self._steps = _steps }

  public class var rootType: Any.Type { Never.self }
  public class var valueType: Any.Type { Never.self }

  func _project(unchecked root: Any) -> Any? { nil }
  func _append(unchecked path: AnyKeyPath) -> AnyKeyPath? { nil }

  @_disfavoredOverload
  public final func appending(path: AnyKeyPath) -> AnyKeyPath? { _append(unchecked: path) }

  public static func == (lhs: AnyKeyPath, rhs: AnyKeyPath) -> Bool {
    type(of: lhs).rootType == type(of: rhs).rootType && lhs._steps() == rhs._steps()
  }

  public final func hash(into hasher: inout Hasher) { hasher.combine(_steps()) }

  public final var debugDescription: String {
    let steps = _steps().map { step in step.description }
    return "\\\(type(of: self).rootType)" + (steps.isEmpty ? ".self" : steps.joined())
  }
}

public class PartialKeyPath<Root>: AnyKeyPath {
  public override class var rootType: Any.Type { Root.self }

  func _project(_ root: Root) -> Any { root }
  func _following<Start>(_ path: KeyPath<Start, Root>) -> PartialKeyPath<Start> { path }

  /// Where in the root the value is stored, if it is.
  var _offset: Int? { nil }

  override func _project(unchecked root: Any) -> Any? {
    guard let typed = root as? Root else { return nil }
    return .some(_project(typed))
  }
}

public class KeyPath<Root, Value>: PartialKeyPath<Root> {
  final let _get: (Root) -> Value

  /// The position among the fields of a struct or tuple, if the path is one of them, or else -1.
  final var _field = -1

  init(_steps: @escaping _KeyPathSteps, get: @escaping (Root) -> Value) {
    _get = get
    super.init(_steps: _steps)
  }

  public override class var valueType: Any.Type { Value.self }

  override func _project(_ root: Root) -> Any { _get(root) }
  override var _offset: Int? { _field < 0 ? nil : MemoryLayout<Root>._offset(ofField: _field) }

  override func _append(unchecked path: AnyKeyPath) -> AnyKeyPath? {
    (path as? PartialKeyPath<Value>)?._following(self)
  }

  override func _following<Start>(_ path: KeyPath<Start, Root>) -> PartialKeyPath<Start> { path._joined(self) }

  /// The longer path, of the most capable class that the two allow, whatever their static types are.
  final func _joined<End>(_ next: KeyPath<Value, End>) -> KeyPath<Root, End> {
    let steps: _KeyPathSteps = { self._steps() + next._steps() }
    let get: (Root) -> End = { root in next._get(self._get(root)) }
    if let last = next as? ReferenceWritableKeyPath<Value, End> {
      return _makeReferenceWritableKeyPath(steps, get) { root, value in last._setThrough(self._get(root), value) }
    }
    guard let last = next as? WritableKeyPath<Value, End> else { return _makeKeyPath(steps, get) }
    if let first = self as? ReferenceWritableKeyPath<Root, Value> {
      return _makeReferenceWritableKeyPath(steps, get) { root, value in last._set(&root[keyPath: first], value) }
    }
    guard let first = self as? WritableKeyPath<Root, Value> else { return _makeKeyPath(steps, get) }
    var address: ((inout Root) -> UnsafeMutablePointer<End>)? = nil
    if let outer = first._address, let inner = last._address { address = { root in inner(&outer(&root).pointee) } }
    return _makeWritableKeyPath(steps, get, { root, value in last._set(&root[keyPath: first], value) }, address)
  }
}

public class WritableKeyPath<Root, Value>: KeyPath<Root, Value> {
  final let _set: (inout Root, Value) -> Void

  /// Set for a path through stored properties of values only, which can be changed in place.
  final let _address: ((inout Root) -> UnsafeMutablePointer<Value>)?

  init(
    _steps: @escaping _KeyPathSteps, get: @escaping (Root) -> Value, set: @escaping (inout Root, Value) -> Void,
    address: ((inout Root) -> UnsafeMutablePointer<Value>)?
  ) {
    _set = set
    _address = address
    super.init(_steps: _steps, get: get)
  }

  override var _offset: Int? {
    guard let address = _address else { return super._offset }
    return withUnsafeTemporaryAllocation(of: Root.self, capacity: 1) { root in
      UnsafeMutableRawPointer(address(&root[0])) - UnsafeMutableRawPointer(root._elements)
    }
  }
}

public class ReferenceWritableKeyPath<Root, Value>: WritableKeyPath<Root, Value> {
  final let _setThrough: (Root, Value) -> Void

  init(_steps: @escaping _KeyPathSteps, get: @escaping (Root) -> Value, setThrough: @escaping (Root, Value) -> Void) {
    _setThrough = setThrough
    super.init(_steps: _steps, get: get, set: { root, value in setThrough(root, value) }, address: nil)
  }
}

/// The class of a joined path follows from the classes of its parts, which overloads in a class could not tell apart.
public protocol _AppendingKeyPath {}

extension _AppendingKeyPath {
  public func appending<Root>(path: AnyKeyPath) -> PartialKeyPath<Root>? where Self == PartialKeyPath<Root> {
    _append(unchecked: path) as? PartialKeyPath<Root>
  }

  public func appending<Root, Value, End>(path: KeyPath<Value, End>) -> KeyPath<Root, End>?
  where Self == PartialKeyPath<Root> { _append(unchecked: path) as? KeyPath<Root, End> }

  public func appending<Root, Value, End>(path: ReferenceWritableKeyPath<Value, End>) -> ReferenceWritableKeyPath<Root, End>?
  where Self == PartialKeyPath<Root> { _append(unchecked: path) as? ReferenceWritableKeyPath<Root, End> }

  public func appending<Root, Value, End>(path: KeyPath<Value, End>) -> KeyPath<Root, End>
  where Self: KeyPath<Root, Value> { _joined(path) }

  public func appending<Root, Value, End>(
    path: ReferenceWritableKeyPath<Value, End>
  ) -> ReferenceWritableKeyPath<Root, End>
  where Self: KeyPath<Root, Value> { _joined(path) as! ReferenceWritableKeyPath<Root, End> }

  public func appending<Root, Value, End>(path: WritableKeyPath<Value, End>) -> WritableKeyPath<Root, End>
  where Self: WritableKeyPath<Root, Value> { _joined(path) as! WritableKeyPath<Root, End> }

  public func appending<Root, Value, End>(
    path: ReferenceWritableKeyPath<Value, End>
  ) -> ReferenceWritableKeyPath<Root, End>
  where Self: WritableKeyPath<Root, Value> { _joined(path) as! ReferenceWritableKeyPath<Root, End> }

  public func appending<Root, Value, End>(path: WritableKeyPath<Value, End>) -> ReferenceWritableKeyPath<Root, End>
  where Self: ReferenceWritableKeyPath<Root, Value> { _joined(path) as! ReferenceWritableKeyPath<Root, End> }

  public func appending<Root, Value, End>(
    path: ReferenceWritableKeyPath<Value, End>
  ) -> ReferenceWritableKeyPath<Root, End>
  where Self: ReferenceWritableKeyPath<Root, Value> { _joined(path) as! ReferenceWritableKeyPath<Root, End> }
}

// What a key path literal calls.

func _makeKeyPath<Root, Value>(
  _ steps: @escaping _KeyPathSteps, _ get: @escaping (Root) -> Value
) -> KeyPath<Root, Value> {
  KeyPath(_steps: steps, get: get)
}

func _makeWritableKeyPath<Root, Value>(
  _ steps: @escaping _KeyPathSteps, _ get: @escaping (Root) -> Value, _ set: @escaping (inout Root, Value) -> Void,
  _ address: ((inout Root) -> UnsafeMutablePointer<Value>)?
) -> WritableKeyPath<Root, Value> {
  WritableKeyPath(_steps: steps, get: get, set: set, address: address)
}

func _makeReferenceWritableKeyPath<Root, Value>(
  _ steps: @escaping _KeyPathSteps, _ get: @escaping (Root) -> Value, _ set: @escaping (Root, Value) -> Void
) -> ReferenceWritableKeyPath<Root, Value> {
  ReferenceWritableKeyPath(_steps: steps, get: get, setThrough: set)
}

@inline(__always)
func _markField<Root, Value, Path: KeyPath<Root, Value>>(_ path: Path, _ index: Int) -> Path {
  path._field = index
  return path
}

/// Every type is Copyable, so these are the subscripts that every value has.
extension Copyable {
  @_disfavoredOverload
  public subscript(keyPath path: AnyKeyPath) -> Any? { path._project(unchecked: self) }

  @_disfavoredOverload
  public subscript(keyPath path: PartialKeyPath<Self>) -> Any { path._project(self) }

  public subscript<Value>(keyPath path: KeyPath<Self, Value>) -> Value { path._get(self) }

  public subscript<Value>(keyPath path: WritableKeyPath<Self, Value>) -> Value {
    get { path._get(self) }
    set { path._set(&self, newValue) }
    _modify {
      if let address = path._address {
        yield &address(&self).pointee
      } else {
        var value = path._get(self)
        defer { path._set(&self, value) }
        yield &value
      }
    }
  }

  public subscript<Value>(keyPath path: ReferenceWritableKeyPath<Self, Value>) -> Value {
    get { path._get(self) }
    nonmutating set { path._setThrough(self, newValue) }
  }
}
