// The operations that the compiler implements. Each has no body, and lowers to the IR builtin of the given name.
//
// A type marked `@_primitive(...)` has no fields and is one machine value: `int8` to `int64`, `uint8` to `uint64`,
// `float16` to `float80`, `bool` or `pointer`. The arithmetic below takes its width and signedness from the type.

// MARK: Arithmetic on integers and floats

/// These three trap on integer overflow.
@_builtin("add") func _add<T>(_ a: T, _ b: T) -> T
@_builtin("subtract") func _subtract<T>(_ a: T, _ b: T) -> T
@_builtin("multiply") func _multiply<T>(_ a: T, _ b: T) -> T

/// For integers the caller rules out a zero divisor and overflow. A float remainder truncates, as `fmod` does.
@_builtin("divide") func _divide<T>(_ a: T, _ b: T) -> T
@_builtin("remainder") func _remainder<T>(_ a: T, _ b: T) -> T

/// Comparisons also take `Bool` and pointers. With a NaN operand all three are false.
@_builtin("equal") func _equal<T>(_ a: T, _ b: T) -> Bool
@_builtin("less") func _less<T>(_ a: T, _ b: T) -> Bool
@_builtin("less_equal") func _lessOrEqual<T>(_ a: T, _ b: T) -> Bool

/// Converts between any two primitive types as C does, unchecked. A float out of an integer's range is undefined.
@_builtin("convert") func _convert<From, To>(_ value: From, to _: To.Type) -> To
@_builtin("select") func _select<T>(_ condition: Bool, _ a: T, _ b: T) -> T

// MARK: Integers

@_builtin("wrapping_add") func _wrappingAdd<T>(_ a: T, _ b: T) -> T
@_builtin("wrapping_subtract") func _wrappingSubtract<T>(_ a: T, _ b: T) -> T
@_builtin("wrapping_multiply") func _wrappingMultiply<T>(_ a: T, _ b: T) -> T
@_builtin("add_overflows") func _addOverflows<T>(_ a: T, _ b: T) -> Bool
@_builtin("subtract_overflows") func _subtractOverflows<T>(_ a: T, _ b: T) -> Bool
@_builtin("multiply_overflows") func _multiplyOverflows<T>(_ a: T, _ b: T) -> Bool
@_builtin("multiply_high") func _multiplyHigh<T>(_ a: T, _ b: T) -> T

/// These four also take `Bool`.
@_builtin("and") func _and<T>(_ a: T, _ b: T) -> T
@_builtin("or") func _or<T>(_ a: T, _ b: T) -> T
@_builtin("xor") func _xor<T>(_ a: T, _ b: T) -> T
@_builtin("not") func _not<T>(_ a: T) -> T

/// The amount is taken modulo the width. Shifting a signed type right copies the sign.
@_builtin("shift_left") func _shiftLeft<T>(_ a: T, _ amount: T) -> T
@_builtin("shift_right") func _shiftRight<T>(_ a: T, _ amount: T) -> T

@_builtin("count_ones") func _countOnes<T>(_ a: T) -> T
@_builtin("leading_zeros") func _leadingZeros<T>(_ a: T) -> T
@_builtin("trailing_zeros") func _trailingZeros<T>(_ a: T) -> T
@_builtin("swap_bytes") func _swapBytes<T>(_ a: T) -> T

// MARK: Floats

@_builtin("negate") func _negate<T>(_ a: T) -> T
@_builtin("absolute") func _absolute<T>(_ a: T) -> T
@_builtin("square_root") func _squareRoot<T>(_ a: T) -> T
@_builtin("floor") func _floor<T>(_ a: T) -> T
@_builtin("ceiling") func _ceiling<T>(_ a: T) -> T
@_builtin("truncate") func _truncate<T>(_ a: T) -> T
@_builtin("round_even") func _roundEven<T>(_ a: T) -> T
@_builtin("fused_multiply_add") func _fusedMultiplyAdd<T>(_ a: T, _ b: T, _ addend: T) -> T

// MARK: Vectors

/// True for a struct that is generic over one primitive number and is made only of such numbers, its lanes. Shared
/// generic code may get false for any type.
@_builtin("is_vector") func _isVector<T>(_: T.Type) -> Bool

/// Applies a binary builtin that cannot trap, named by a literal, to each pair of lanes. `R` is `V`, but a comparison
/// gives integer lanes with all bits alike. The same function must first have tested `_isVector(V.self)`.
@_builtin("lanewise") func _lanewise<V, R>(_ a: V, _ b: V, _ operation: StaticString) -> R

// MARK: Facts about types, which are constants once specialized

@_builtin("size_of") func _size<T>(of _: T.Type) -> Int
@_builtin("stride_of") func _stride<T>(of _: T.Type) -> Int
@_builtin("alignment_of") func _alignment<T>(of _: T.Type) -> Int
@_builtin("is_trivial") func _isTrivial<T>(_: T.Type) -> Bool
@_builtin("is_signed") func _isSigned<T>(_: T.Type) -> Bool
@_builtin("bit_width") func _bitWidth<T>(of _: T.Type) -> Int
@_builtin("same_type") func _isSameType<T, U>(_: T.Type, _: U.Type) -> Bool

/// Takes two class metatypes.
@_builtin("is_subclass") func _isSubclass<A, B>(_ a: A, of b: B) -> Bool

/// True under `-Onone`, where `assert` is checked.
@_builtin("asserts_enabled") func _assertsEnabled() -> Bool

/// Whether the program may run Swift code on several threads.
@_builtin("is_threaded") func _isThreaded() -> Bool

// MARK: Memory. `P` and `Q` are primitive pointer types.

/// Says that the program makes a `T` of mere bits, so that an `AnyObject` or `AnyClass` in it may hold any class.
@_builtin("conjure") func _conjure<T>(_: T.Type)

/// The same bits as another type of the same size, as a new copy if that type holds references.
@_builtin("bit_cast") func _bitCast<From, To>(_ value: From, to _: To.Type) -> To
@_builtin("offset") func _offset<P, T>(_ pointer: P, by count: Int, of _: T.Type) -> P
@_builtin("initialize") func _initialize<P, T>(_ pointer: P, to value: consuming T)
@_builtin("take") func _take<P, T>(_ pointer: P, as _: T.Type) -> T

/// Reads or writes a trivial value at any alignment, whatever type the memory holds.
@_builtin("load_raw") func _loadRaw<P, T>(_ pointer: P, as _: T.Type) -> T
@_builtin("store_raw") func _storeRaw<P, T>(_ pointer: P, _ value: T)
@_builtin("zeroed") func _zeroed<T>() -> T
@_builtin("move_bytes") func _moveBytes<P, Q>(to: P, from: Q, count: Int)
@_builtin("fill_bytes") func _fillBytes<P>(_ pointer: P, with byte: UInt8, count: Int)

/// Valid while the caller's access to the variable lasts.
@_builtin("address_of") func _address<T>(of variable: inout T) -> UnsafeMutablePointer<T>

// MARK: Objects. `C` is a class.

/// An object with zero-filled fields, followed by uninitialized room for `count` elements.
@_builtin("allocate_with_tail") func _allocate<C, E>(_: C.Type, tail _: E.Type, count: Int) -> C
@_builtin("tail_address") func _tail<C, E>(of object: C, as _: E.Type) -> UnsafeMutablePointer<E>

/// One immortal object with zero-filled fields, which is never unique.
@_builtin("empty_object") func _emptyObject<C>(_: C.Type) -> C

/// Takes a class, an optional class or a class-bound existential. Nil is not unique.
@_builtin("is_unique") func _isUnique<C>(_ reference: inout C) -> Bool

/// The address of an object (also in a class-bound existential), or of a metatype's descriptor.
@_builtin("identity") func _identity<T>(of value: T) -> UnsafeRawPointer

/// A use of the value, so that memory it owns outlives the pointer accesses before this call.
@_builtin("keep_alive") func _keepAlive<T>(_ value: T)

// MARK: Traps, which report the position in the user's program. A `message` must be a string literal.

@_builtin("trap_if") func _trap(if condition: Bool, _ message: StaticString)
@_builtin("trap") func _trap(_ message: StaticString) -> Never

/// Each `_` after the message's last colon shows one value. That part is left out unless all are machine integers.
@_builtin("trap_if") func _trap<A>(if condition: Bool, _ a: A, _ message: StaticString)
@_builtin("trap_if") func _trap<A, B>(if condition: Bool, _ a: A, _ b: B, _ message: StaticString)
@_builtin("trap_if") func _trap<A>(if condition: Bool, _ a: A, _ b: A, _ c: A, _ message: StaticString)
@_builtin("trap_if") func _trap<A>(if condition: Bool, _ a: A, _ b: A, _ c: A, _ d: A, _ message: StaticString)
@_builtin("trap") func _trap(_ a: Int, _ b: Int, _ message: StaticString) -> Never

/// Traps with text built at run time, which follows "file:line:col: " as it is.
@_builtin("trap_text") func _trap(text: UnsafePointer<UInt8>, count: Int) -> Never

/// Traps with "Index out of range" unless `0 <= index < count`.
@_builtin("check_index") func _checkIndex(_ index: Int, count: Int)
@_builtin("unlikely") func _unlikely(_ condition: Bool) -> Bool

// MARK: Reflection, expanded for each type by the specializer. Names end with a zero byte.

/// The compiler numbers the kinds in this order. Match them with patterns: `==` is a call, and so decides nothing early.
enum _Kind { case `struct`, `enum`, `class`, tuple, optional, existential, function, metatype }

@_builtin("kind_of") func _kind<T>(of _: T.Type) -> _Kind

/// Takes a metatype, plain or existential.
@_builtin("type_name") func _typeName<M>(_ metatype: M) -> UnsafePointer<UInt8>
@_builtin("qualified_type_name") func _qualifiedTypeName<M>(_ metatype: M) -> UnsafePointer<UInt8>
@_builtin("case_name") func _caseName<T>(of value: T) -> UnsafePointer<UInt8>

/// The position of an enum value's case among the declared cases.
@_builtin("case_index") func _caseIndex<T>(of value: T) -> Int

/// Calls `_visitChild(&visitor, label, child)` for each stored property or tuple element, for the payload of an enum
/// or optional, or for the value inside an existential. A child without a name has an empty label.
@_builtin("visit_children") func _visitChildren<T, V: _ChildVisitor>(of value: T, with visitor: inout V)

/// Calls `_visitChild` once, with the object as its static superclass, if it has one.
@_builtin("visit_superclass") func _visitSuperclass<T, V: _ChildVisitor>(of object: T, with visitor: inout V)

protocol _ChildVisitor {
  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child)
}

func _visitChild<V: _ChildVisitor, Child>(_ visitor: inout V, _ label: UnsafePointer<UInt8>, _ child: Child) {
  visitor.visit(label, child)
}
