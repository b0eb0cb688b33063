// PackedArray and CLayout keep bits, so they hold only trivial values.

/// Refuses a holder whose element is known at compile time there, and one that shared generic code makes when it runs.
@inline(__always)
func _requireTrivial<Holder, Element>(_: Element.Type, in _: Holder.Type) {
  _checkRepresentable(Holder.self)
  if _not(_isTrivial(Element.self)) { _refuse(Element.self, in: Holder.self) }
}

@inline(never)
func _refuse<Holder, Element>(_: Element.Type, in _: Holder.Type) -> Never {
  var search = _ReferenceSearch()
  if _less(0, _fieldCount(of: Element.self)) { _visitFieldTypes(of: Element.self, with: &search) }
  let culprit = if let name = search.name { "its field '" + String(cString: name) + "'" } else { "it" }
  fatalError("'" + String(cString: _typeName(Holder.self)) + "' cannot hold its element: " + culprit + " holds a reference")
}

struct _ReferenceSearch: _FieldTypeVisitor {
  var name: UnsafePointer<UInt8>?

  mutating func visit<Field>(_ name: UnsafePointer<UInt8>, _: Field.Type) {
    if _not(_isTrivial(Field.self)), self.name == nil { self.name = name }
  }
}

/// Makes a trivial value from bytes.
@inline(__always)
func _fromBytes<T>(_: T.Type, _ fill: (UnsafeMutableRawPointer) -> Void) -> T {
  var room: T? = nil
  return withUnsafeMutablePointer(to: &room) { pointer in
    fill(UnsafeMutableRawPointer(pointer))
    return _loadRaw(pointer, as: T.self)
  }
}
