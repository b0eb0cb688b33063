// The mirrors of the library's own types.

/// A type that reflection does not look into.
public protocol _Leaf: CustomReflectable {}

extension _Leaf {
  public var customMirror: Mirror { Mirror(_type: Self.self, children: [], style: nil) }
}

extension Bool: _Leaf {}
extension Mirror: _Leaf {}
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
  public var customMirror: Mirror {
    Mirror(self, children: ["from": _stepper.start, "through": _stepper.end, "by": _stepper.stride])
  }
}

extension Set: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .some(.set)) }
}

extension Dictionary: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, unlabeledChildren: self, displayStyle: .some(.dictionary)) }
}

extension Optional: CustomReflectable {
  public var customMirror: Mirror { _mirror(of: self) }
}

extension Range: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["lowerBound": lowerBound, "upperBound": upperBound]) }
}

extension ClosedRange: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["lowerBound": lowerBound, "upperBound": upperBound]) }
}

extension CollectionOfOne: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["element": _element]) }
}

extension AnyHashable: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["value": base]) }
}

extension _Pointer {
  public var customMirror: Mirror { Mirror(self, children: ["pointerValue": _convert(self, to: UInt64.self)]) }
}
