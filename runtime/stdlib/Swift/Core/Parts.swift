// The builtins with which the module Representations takes any value apart and puts it together again.

// MARK: Facts about types, which are constants once specialized

/// Zero unless it is a struct or tuple. A number, a pointer and a CLayout have no fields.
@_builtin("field_count") func _fieldCount<T>(of _: T.Type) -> Int
@_builtin("case_count") func _caseCount<T>(of _: T.Type) -> Int
@_builtin("packed_bits") func _packedBits<T>(of _: T.Type) -> Int
@_builtin("is_imported") func _isImportedFromC<T>(_: T.Type) -> Bool

/// An error at compile time for a concrete PackedArray or CLayout that cannot hold its argument.
@_builtin("check_representable") func _checkRepresentable<R>(_: R.Type)

// MARK: Parts. `T` has fields or cases, and a part is a field as it is stored, or a payload.

/// Hands each field, or the payload if there is one, to the taker.
@_builtin("take_apart") func _takeApart<T, Taker: _PartTaker>(_ value: consuming T, with taker: inout Taker)

/// Asks the maker for each field, or for the payload of the given case if that has one.
@_builtin("put_together") func _putTogether<T, Maker: _PartMaker>(_: T.Type, case index: Int, with maker: inout Maker) -> T
@_builtin("visit_field_types") func _visitFieldTypes<T, Visitor: _FieldTypeVisitor>(of _: T.Type, with visitor: inout Visitor)

protocol _PartTaker {
  mutating func take<Part>(_ part: consuming Part)
}

protocol _PartMaker {
  mutating func make<Part>(_: Part.Type) -> Part
}

protocol _FieldTypeVisitor {
  mutating func visit<Field>(_ name: UnsafePointer<UInt8>, _: Field.Type)
}

@inline(__always)
func _takePart<Taker: _PartTaker, Part>(_ taker: inout Taker, _ part: consuming Part) { taker.take(consume part) }

@inline(__always)
func _makePart<Maker: _PartMaker, Part>(_ maker: inout Maker) -> Part { maker.make(Part.self) }

@inline(__always)
func _visitFieldType<Visitor: _FieldTypeVisitor, Field>(_ visitor: inout Visitor, _ name: UnsafePointer<UInt8>, _: Field.Type) {
  visitor.visit(name, Field.self)
}

// MARK: Leases, which let the optimizer leave a part in place if it would be put back as it was

@_builtin("lease") func _lease() -> Int

/// The pointer itself. Through one lease, each numbered part is taken at most once and then initialized at most once,
/// and nothing else touches it in between.
@_builtin("leased") func _leased<P>(_ pointer: P, _ lease: Int, part: Int) -> P
