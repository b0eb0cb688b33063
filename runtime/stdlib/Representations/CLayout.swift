/// A value laid out as C lays out a struct, so that a pointer to one, or to an array of them, can go straight to C.
///
/// It declares no fields, because the compiler gives it the size and alignment that C gives `Value`.
public struct CLayout<Value> {
  public init(_ value: Value) {
    _requireTrivial(Value.self, in: Self.self)
    self = _fromBytes(Self.self) { bytes in
      var cursor = _CCursor(start: bytes)
      cursor.take(value)
    }
  }

  public var value: Value {
    get {
      var copy = self
      return withUnsafeMutablePointer(to: &copy) { pointer in
        var cursor = _CCursor(start: UnsafeMutableRawPointer(pointer))
        return cursor.make(Value.self)
      }
    }
    set { self = CLayout(newValue) }
  }
}

extension CLayout: CustomReflectable {
  public var customMirror: Mirror { Mirror(self, children: ["value": value], displayStyle: .struct) }
}

extension CLayout: Equatable where Value: Equatable {
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.value == rhs.value }
}

extension CLayout: Hashable where Value: Hashable {
  public func hash(into hasher: inout Hasher) { value.hash(into: &hasher) }
}

/// Goes through the fields of a struct in C's memory.
struct _CCursor: _PartTaker, _PartMaker {
  let start: UnsafeMutableRawPointer
  var offset = 0

  @inline(__always)
  mutating func next<Part>(_: Part.Type) -> UnsafeMutableRawPointer {
    let mask = _alignment(of: Part.self) &- 1
    let aligned = (offset &+ mask) & ~mask
    offset = aligned &+ _size(of: CLayout<Part>.self)
    return _offset(start, by: aligned, of: UInt8.self)
  }

  @inline(__always)
  mutating func take<Part>(_ part: consuming Part) {
    guard _isTrivial(Part.self) else { return }
    if _or(_equal(_fieldCount(of: Part.self), 0), _isImportedFromC(Part.self)) { return _storeRaw(next(Part.self), part) }
    var fields = _CCursor(start: next(Part.self))
    _takeApart(consume part, with: &fields)
  }

  @inline(__always)
  mutating func make<Part>(_: Part.Type) -> Part {
    guard _isTrivial(Part.self) else { _trap("CLayout cannot hold a reference") }
    if _or(_equal(_fieldCount(of: Part.self), 0), _isImportedFromC(Part.self)) { return _loadRaw(next(Part.self), as: Part.self) }
    var fields = _CCursor(start: next(Part.self))
    return _putTogether(Part.self, case: 0, with: &fields)
  }
}
