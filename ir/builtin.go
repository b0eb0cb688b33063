package ir

// Builtin is an operation that the library declares in Builtins.swift, which also says what each one does.
//
// The instruction's arguments are the declaration's, all borrowed, with three exceptions. Arguments of the form
// `_: T.Type` are dropped: one that the result's type does not already give is the instruction's Type (the element of
// `offset` and `allocate_with_tail`, the subject of a fact about a type), and `same_type` has the pair as a tuple. A
// trap's message is its Text, in full, as is the operation of `lanewise`. A declaration that returns Void or Never
// gives no result.
//
// The declared builtins `initialize`, `take` and `address_of` lower to ordinary instructions.
type Builtin uint8

const (
	NoBuiltin Builtin = iota
	BuiltinAdd
	BuiltinSubtract
	BuiltinMultiply
	BuiltinDivide
	BuiltinRemainder
	BuiltinEqual
	BuiltinLess
	BuiltinLessEqual
	BuiltinConvert
	BuiltinSelect
	BuiltinWrappingAdd
	BuiltinWrappingSubtract
	BuiltinWrappingMultiply
	BuiltinAddOverflows
	BuiltinSubtractOverflows
	BuiltinMultiplyOverflows
	BuiltinMultiplyHigh
	BuiltinAnd
	BuiltinOr
	BuiltinXor
	BuiltinNot
	BuiltinShiftLeft
	BuiltinShiftRight
	BuiltinCountOnes
	BuiltinLeadingZeros
	BuiltinTrailingZeros
	BuiltinSwapBytes
	BuiltinNegate
	BuiltinAbsolute
	BuiltinSquareRoot
	BuiltinFloor
	BuiltinCeiling
	BuiltinTruncate
	BuiltinRoundEven
	BuiltinFusedMultiplyAdd
	BuiltinLanewise
	BuiltinIsVector
	BuiltinSizeOf
	BuiltinStrideOf
	BuiltinAlignmentOf
	BuiltinIsTrivial
	BuiltinIsSigned
	BuiltinBitWidth
	BuiltinSameType
	BuiltinAssertsEnabled
	BuiltinIsThreaded
	BuiltinConjure
	BuiltinBitCast
	BuiltinOffset
	BuiltinLoadRaw
	BuiltinStoreRaw
	BuiltinZeroed
	BuiltinMoveBytes
	BuiltinFillBytes
	BuiltinAllocateWithTail
	BuiltinTailAddress
	BuiltinEmptyObject
	BuiltinIsUnique
	BuiltinIdentity
	BuiltinIsSubclass
	BuiltinKeepAlive
	BuiltinTrapIf
	BuiltinTrap
	BuiltinTrapText
	BuiltinCheckIndex
	BuiltinUnlikely
	BuiltinKindOf
	BuiltinTypeName
	BuiltinQualifiedTypeName
	BuiltinCaseName
	BuiltinCaseIndex
	BuiltinVisitChildren
	BuiltinVisitSuperclass

	// Core/Parts.swift declares these.

	BuiltinFieldCount
	BuiltinCaseCount
	BuiltinPackedBits
	BuiltinIsImported
	BuiltinCheckRepresentable
	BuiltinTakeApart // takes the value from an address
	BuiltinPutTogether
	BuiltinVisitFieldTypes
	BuiltinLease
	BuiltinLeased

	// The library does not declare the rest, which the compiler emits.

	BuiltinExport   // the result of an OpClosure, Text: defines a C symbol of that name for it
	BuiltinFits     // Type, a pair -> Bool: whether the first can be put in the second, a container, or inherits from it. Generic stage only.
	BuiltinLayoutOf // Type -> pointer to its static Layout record; see runtime/c/shared.h

	BuiltinPlainCase // (index) -> that case of an enum without payloads
)

// BuiltinInfo is a builtin's row in the table. A pure builtin may be removed or merged with an equal one, but
// not moved ahead of a check: division relies on the checks before it. Each `allocate_with_tail` is a new object.
type BuiltinInfo struct {
	Name    string
	Effects Effects
}

func (b Builtin) Info() *BuiltinInfo { return &builtins[b] }
func (b Builtin) String() string     { return builtins[b].Name }

// BuiltinNamed returns NoBuiltin for a name that it does not know.
func BuiltinNamed(name string) Builtin {
	for b := range builtins {
		if builtins[b].Name == name {
			return Builtin(b)
		}
	}
	return NoBuiltin
}

var builtins = [...]BuiltinInfo{
	BuiltinAdd:               {"add", Traps},
	BuiltinSubtract:          {"subtract", Traps},
	BuiltinMultiply:          {"multiply", Traps},
	BuiltinDivide:            {"divide", Pure},
	BuiltinRemainder:         {"remainder", Pure},
	BuiltinEqual:             {"equal", Pure},
	BuiltinLess:              {"less", Pure},
	BuiltinLessEqual:         {"less_equal", Pure},
	BuiltinConvert:           {"convert", Pure},
	BuiltinSelect:            {"select", Pure},
	BuiltinWrappingAdd:       {"wrapping_add", Pure},
	BuiltinWrappingSubtract:  {"wrapping_subtract", Pure},
	BuiltinWrappingMultiply:  {"wrapping_multiply", Pure},
	BuiltinAddOverflows:      {"add_overflows", Pure},
	BuiltinSubtractOverflows: {"subtract_overflows", Pure},
	BuiltinMultiplyOverflows: {"multiply_overflows", Pure},
	BuiltinMultiplyHigh:      {"multiply_high", Pure},
	BuiltinAnd:               {"and", Pure},
	BuiltinOr:                {"or", Pure},
	BuiltinXor:               {"xor", Pure},
	BuiltinNot:               {"not", Pure},
	BuiltinShiftLeft:         {"shift_left", Pure},
	BuiltinShiftRight:        {"shift_right", Pure},
	BuiltinCountOnes:         {"count_ones", Pure},
	BuiltinLeadingZeros:      {"leading_zeros", Pure},
	BuiltinTrailingZeros:     {"trailing_zeros", Pure},
	BuiltinSwapBytes:         {"swap_bytes", Pure},
	BuiltinNegate:            {"negate", Pure},
	BuiltinAbsolute:          {"absolute", Pure},
	BuiltinSquareRoot:        {"square_root", Pure},
	BuiltinFloor:             {"floor", Pure},
	BuiltinCeiling:           {"ceiling", Pure},
	BuiltinTruncate:          {"truncate", Pure},
	BuiltinRoundEven:         {"round_even", Pure},
	BuiltinFusedMultiplyAdd:  {"fused_multiply_add", Pure},
	BuiltinLanewise:          {"lanewise", Pure},
	BuiltinIsVector:          {"is_vector", Pure},
	BuiltinSizeOf:            {"size_of", Pure},
	BuiltinStrideOf:          {"stride_of", Pure},
	BuiltinAlignmentOf:       {"alignment_of", Pure},
	BuiltinIsTrivial:         {"is_trivial", Pure},
	BuiltinIsSigned:          {"is_signed", Pure},
	BuiltinBitWidth:          {"bit_width", Pure},
	BuiltinSameType:          {"same_type", Pure},
	BuiltinAssertsEnabled:    {"asserts_enabled", Pure},
	BuiltinIsThreaded:        {"is_threaded", Pure},
	BuiltinConjure:           {"conjure", Pinned},
	BuiltinBitCast:           {"bit_cast", Pure},
	BuiltinOffset:            {"offset", Pure},
	BuiltinLoadRaw:           {"load_raw", Reads},
	BuiltinStoreRaw:          {"store_raw", Writes},
	BuiltinZeroed:            {"zeroed", Pure},
	BuiltinMoveBytes:         {"move_bytes", Reads | Writes},
	BuiltinFillBytes:         {"fill_bytes", Writes},
	BuiltinAllocateWithTail:  {"allocate_with_tail", Pure},
	BuiltinTailAddress:       {"tail_address", Pure},
	BuiltinEmptyObject:       {"empty_object", Pure},
	BuiltinIsUnique:          {"is_unique", Reads},
	BuiltinIdentity:          {"identity", Pure},
	BuiltinIsSubclass:        {"is_subclass", Pure},
	BuiltinKeepAlive:         {"keep_alive", Pinned},
	BuiltinTrapIf:            {"trap_if", Traps},
	BuiltinTrap:              {"trap", Traps},
	BuiltinTrapText:          {"trap_text", Reads | Traps},
	BuiltinCheckIndex:        {"check_index", Traps},
	BuiltinUnlikely:          {"unlikely", Pure},
	BuiltinKindOf:            {"kind_of", Pure},
	BuiltinTypeName:          {"type_name", Pure},
	BuiltinQualifiedTypeName: {"qualified_type_name", Pure},
	BuiltinCaseName:          {"case_name", Pure},
	BuiltinCaseIndex:         {"case_index", Pure},
	BuiltinExport:            {"export", Writes},
	BuiltinFits:              {"fits", Pure},
	BuiltinLayoutOf:          {"layout_of", Pure},
	BuiltinVisitSuperclass:   {"visit_superclass", Anything},
	BuiltinVisitChildren:     {"visit_children", Anything},

	BuiltinFieldCount:         {"field_count", Pure},
	BuiltinCaseCount:          {"case_count", Pure},
	BuiltinPackedBits:         {"packed_bits", Pure},
	BuiltinIsImported:         {"is_imported", Pure},
	BuiltinCheckRepresentable: {"check_representable", Pinned},
	BuiltinTakeApart:          {"take_apart", Anything},
	BuiltinPutTogether:        {"put_together", Anything},
	BuiltinVisitFieldTypes:    {"visit_field_types", Anything},
	BuiltinLease:              {"lease", Pinned},
	BuiltinLeased:             {"leased", Pure},
	BuiltinPlainCase:          {"plain_case", Pure},
}
