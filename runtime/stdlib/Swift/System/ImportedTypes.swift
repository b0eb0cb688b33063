// What the declarations that are imported from C are written with.

/// Sixteen of a thing. Nested, it is any amount of storage in a few types.
struct _Sixteen<T> {
  var elements: (T, T, T, T, T, T, T, T, T, T, T, T, T, T, T, T)
}

@inline(__always)
func _unionMember<Union, Member>(of union: Union) -> Member {
  var copy = union
  return _loadRaw(_address(of: &copy), as: Member.self)
}

@inline(__always)
func _setUnionMember<Union, Member>(of union: inout Union, to member: Member) { _storeRaw(_address(of: &union), member) }

/// A bit-field, as some of the bits of the `count` bytes at `start` in its record. Only a packed one can need nine.
struct _BitField {
  let start: Int, count: Int, shift: Int, width: Int

  @inline(__always)
  func _window<Record>(of record: inout Record) -> (low: UInt64, high: UInt64) {
    var window: (low: UInt64, high: UInt64) = (0, 0)
    _moveBytes(to: _address(of: &window), from: _offset(_address(of: &record), by: start, of: UInt8.self), count: count)
    return window
  }

  @inline(__always)
  func read<Record, Field>(from record: Record, isSigned: Bool) -> Field {
    var copy = record
    let (low, high) = _window(of: &copy)
    let top = (low >> shift | high << (64 - shift)) << (64 - width)
    return _unionMember(of: isSigned ? UInt64(bitPattern: Int64(bitPattern: top) >> (64 - width)) : top >> (64 - width))
  }

  @inline(__always)
  func write<Record, Field>(_ field: Field, to record: inout Record) {
    var bits: UInt64 = 0
    _setUnionMember(of: &bits, to: field)
    let mask = UInt64.max >> (64 - width)
    var window = _window(of: &record)
    window.low = window.low & ~(mask << shift) | (bits & mask) << shift
    window.high = window.high & ~(mask >> (64 - shift)) | (bits & mask) >> (64 - shift)
    _moveBytes(to: _offset(_address(of: &record), by: start, of: UInt8.self), from: _address(of: &window), count: count)
  }
}

func _unexpectedCEnumValue() -> Never { _trap("unexpected enum case while switching on a value from C") }

public typealias CChar = Int8
public typealias CSignedChar = Int8
public typealias CUnsignedChar = UInt8
public typealias CShort = Int16
public typealias CUnsignedShort = UInt16
public typealias CInt = Int32
public typealias CUnsignedInt = UInt32
public typealias CLong = Int
public typealias CUnsignedLong = UInt
public typealias CLongLong = Int64
public typealias CUnsignedLongLong = UInt64
public typealias CFloat = Float
public typealias CDouble = Double
public typealias CLongDouble = Float80
public typealias CFloat16 = Float16
public typealias CWideChar = Unicode.Scalar
public typealias CChar16 = UInt16
public typealias CChar32 = Unicode.Scalar
public typealias CBool = Bool
