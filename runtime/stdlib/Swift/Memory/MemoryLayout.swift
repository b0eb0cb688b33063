public enum MemoryLayout<T> {
  public static var size: Int { _size(of: T.self) }
  public static var stride: Int { _stride(of: T.self) }
  public static var alignment: Int { _alignment(of: T.self) }
  public static func size(ofValue value: T) -> Int { _size(of: T.self) }
  public static func stride(ofValue value: T) -> Int { _stride(of: T.self) }
  public static func alignment(ofValue value: T) -> Int { _alignment(of: T.self) }
  public static func offset(of key: PartialKeyPath<T>) -> Int? { key._offset }

  static func _offset(ofField index: Int) -> Int {
    var finder = _OffsetFinder(before: index)
    if _less(0, _fieldCount(of: T.self)) { _visitFieldTypes(of: T.self, with: &finder) }
    return finder.offset
  }
}

/// Lays fields out one after another, up to the one that has `before` others before it.
struct _OffsetFinder: _FieldTypeVisitor {
  var before: Int
  var offset = 0

  mutating func visit<Field>(_: UnsafePointer<UInt8>, _: Field.Type) {
    if before >= 0 { offset += -offset & (_alignment(of: Field.self) - 1) }
    if before > 0 { offset += _size(of: Field.self) }
    before -= 1
  }
}

extension UnsafePointer {
  public func pointer<Property>(to property: KeyPath<Pointee, Property>) -> UnsafePointer<Property>? {
    property._offset.map { offset in (UnsafeRawPointer(self) + offset).assumingMemoryBound(to: Property.self) }
  }
}

extension UnsafeMutablePointer {
  public func pointer<Property>(to property: KeyPath<Pointee, Property>) -> UnsafePointer<Property>? {
    _immutable.pointer(to: property)
  }

  public func pointer<Property>(to property: WritableKeyPath<Pointee, Property>) -> UnsafeMutablePointer<Property>? {
    UnsafeMutablePointer<Property>(mutating: _immutable.pointer(to: property))
  }
}
