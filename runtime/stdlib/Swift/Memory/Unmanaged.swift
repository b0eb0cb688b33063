public struct Unmanaged<Instance: AnyObject> {
  let _object: UnsafeMutableRawPointer

  public static func fromOpaque(_ value: UnsafeRawPointer) -> Unmanaged<Instance> {
    _conjure(Instance.self)
    return Unmanaged<Instance>(_object: UnsafeMutableRawPointer(mutating: value))
  }

  public static func passUnretained(_ value: Instance) -> Unmanaged<Instance> {
    Unmanaged<Instance>(_object: UnsafeMutableRawPointer(mutating: _identity(of: value)))
  }

  /// Moves a new reference into a word that nothing will destroy.
  public static func passRetained(_ value: Instance) -> Unmanaged<Instance> {
    var word = 0
    _initialize(_address(of: &word), to: value)
    return passUnretained(value)
  }

  public func toOpaque() -> UnsafeMutableRawPointer { _object }
  public func takeUnretainedValue() -> Instance { _bitCast(_object, to: Instance.self) }

  public func takeRetainedValue() -> Instance {
    var word = _object
    return _take(_address(of: &word), as: Instance.self)
  }

  public func retain() -> Unmanaged<Instance> { Unmanaged<Instance>.passRetained(takeUnretainedValue()) }
  public func release() { _ = takeRetainedValue() }
}
