// What the structs and enums that are imported from C are written with.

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

/// Calls `visit` for each byte that a bit-field touches, with the place of that byte's first bit in the field.
@inline(__always)
func _visitBitField<Record>(
  of record: inout Record, _ offset: Int, _ width: Int, _ visit: (UnsafeMutablePointer<UInt8>, Int) -> Void
) {
  let bytes = _convert(_address(of: &record), to: UnsafeMutablePointer<UInt8>.self)
  for index in offset / 8..<(offset + width + 7) / 8 { visit(bytes + index, 8 * index - offset) }
}

@inline(__always)
func _bitField<Record, Field>(of record: Record, _ offset: Int, _ width: Int, isSigned: Bool) -> Field {
  var copy = record
  var bits: UInt64 = 0
  _visitBitField(of: &copy, offset, width) { byte, place in bits |= UInt64(byte.pointee) << place }
  bits <<= 64 - width
  bits = isSigned ? UInt64(truncatingIfNeeded: Int64(truncatingIfNeeded: bits) >> (64 - width)) : bits >> (64 - width)
  return _unionMember(of: bits)
}

@inline(__always)
func _setBitField<Record, Field>(of record: inout Record, _ offset: Int, _ width: Int, to field: Field) {
  var bits: UInt64 = 0
  _setUnionMember(of: &bits, to: field)
  let mask = UInt64.max >> (64 - width)
  _visitBitField(of: &record, offset, width) { [bits] byte, place in
    byte.pointee ^= (byte.pointee ^ UInt8(truncatingIfNeeded: bits >> place)) & UInt8(truncatingIfNeeded: mask >> place)
  }
}

func _unexpectedCEnumValue() -> Never { _trap("unexpected enum case while switching on a value from C") }
