package explain

import (
	"cmp"
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// This file has all that explanations know of the library by name.

// purpose is why the library allocates.
type purpose uint8

const (
	anyPurpose  purpose = iota
	growing             // it moves elements to larger storage, or else copies shared storage
	unsharing           // it only copies shared storage
	normalizing         // it composes text that is not ASCII, to hash it
)

var purposes = map[string]purpose{
	"_ArrayStorage.relocated": growing, "_HashStorage.relocated": growing, "String._copy": growing,
	"Array._reallocate": growing, "String._hashed": normalizing,
	"Array._makeUnique": unsharing, "ArraySlice._makeUnique": unsharing, "_HashTable.makeUnique": unsharing,
}

func purposeOf(fn *ir.Function) purpose {
	if !fn.Library {
		return anyPurpose
	}
	return purposes[fn.Name]
}

func (s *Study) purposeAt(in *ir.Inst) (p purpose) {
	for _, fn := range s.inlinedLibrary(in.Loc) {
		p = max(p, purposeOf(fn))
	}
	return p
}

const (
	arrayStorage  = "_ArrayStorage"
	hashStorage   = "_HashStorage"
	stringStorage = "_StringStorage"
	sharedBox     = "_SharedValue"
)

// libraryName is the name of one of the library's types, and empty for any other.
func (s *Study) libraryName(t *types.Type) string {
	if t == nil || t.Kind != types.KindNominal || s.isUsers(t.Nominal.Pos) {
		return ""
	}
	return t.Nominal.Name
}

// spelled is a type as the user knows it: a collection in place of its storage, and a variable's type in place of its box.
func (s *Study) spelled(t *types.Type) string {
	switch name := s.libraryName(t); {
	case t.Kind == types.KindBox, t.IsOptional() && s.libraryName(t.Elem()) == stringStorage:
		return s.spelled(t.Elem())
	case name == arrayStorage:
		return "[" + t.Args[0].String() + "]"
	case (name == hashStorage || name == "_HashTable") && t.Args[1] == types.Void:
		return "Set<" + t.Args[0].String() + ">"
	case name == hashStorage || name == "_HashTable":
		return "[" + t.Args[0].String() + ": " + t.Args[1].String() + "]"
	case name == stringStorage || name == "DefaultStringInterpolation":
		return "String"
	}
	return t.String()
}

// isArguments reports whether t is the tuple in which `print` gets its arguments.
func isArguments(t *types.Type) bool {
	return t.Kind == types.KindTuple && len(t.Args) > 0 && t.Label(0) == "0"
}

// isInternal reports whether the user has no name for a type.
func (s *Study) isInternal(t *types.Type) bool {
	name := s.spelled(t)
	return isArguments(t) || strings.HasPrefix(name, "_") || strings.Contains(name, "<_") || strings.Contains(name, " _") || strings.Contains(name, "[_")
}

// entry is the function of the library that the user's code at an instruction calls, inlined or not, or nil.
func (s *Study) entry(in *ir.Inst) *ir.Function {
	if inlined := s.inlinedLibrary(in.Loc); len(inlined) > 0 {
		return inlined[len(inlined)-1]
	}
	switch {
	case in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall:
		return s.entry(in.Args[0].Def)
	case analysis.IsDirectCall(in) && in.Callee.Func.Library:
		return in.Callee.Func
	}
	return nil
}

// sugar names the library's functions that the source does not name.
var sugar = []struct{ prefix, words string }{
	{"DefaultStringInterpolation.", interpolation},
	{"_allocateArray", arrayLiteral},
	{"_print", "`print`"},
	{"_debugPrint", "`debugPrint`"},
	{"_terminatedBytes", "passing a string to C"},
	{"_makeKeyPath", "the key path"},
	{"_makeWritableKeyPath", "the key path"},
	{"_makeReferenceWritableKeyPath", "the key path"},
	{"_cast", conversion},
	{"IndexingIterator.", loop},
}

const (
	arrayLiteral  = "the array literal"
	interpolation = "string interpolation"
	conversion    = "the cast or conversion"
	loop          = "the loop"
)

// prints lists what builds text only to write it out.
var prints = []string{"`print`", "`debugPrint`"}

// called names a function of the library as its caller does: `append`, not `Array.append`.
func called(fn *ir.Function) string {
	if !fn.Pos.IsValid() { // the specializer wrote it
		return conversion
	}
	for _, s := range sugar {
		if strings.HasPrefix(fn.Name, s.prefix) {
			return s.words
		}
	}
	name := fn.Name
	for _, accessor := range []string{".get", ".set", "._read", "._modify", ".unsafeAddress", ".unsafeMutableAddress"} {
		name = strings.TrimSuffix(name, accessor)
	}
	owner, member := "", name
	if i := strings.LastIndex(strings.TrimRight(name, ".<"), "."); i > 0 {
		owner, member = name[:i], name[i+1:]
	}
	switch owner, _, _ = strings.Cut(owner, ":"); {
	case member == "subscript":
		return "the subscript"
	case member == "_next" || member == "makeIterator":
		return loop
	case member == "init" && len(fn.Params) > 0 && fn.Params[0].Type.Kind == types.KindMetatype && isForProtocol(fn):
		return "the initializer"
	case member == "init" && !strings.HasPrefix(owner, "_"):
		return code(owner + ".init")
	case strings.HasPrefix(member, "_") || member == "init":
		return "the library"
	}
	return code(member)
}

// isForProtocol reports whether an initializer is declared in an extension of a protocol.
func isForProtocol(init *ir.Function) bool {
	return cmp.Or(init.Origin.Func, init).Params[0].Type.Elem().Kind == types.KindParam
}

// makesLiteral reports whether in, which may be nil, gives the array of a literal and a pointer to its elements.
func makesLiteral(in *ir.Inst) bool {
	return in != nil && analysis.IsDirectCall(in) && in.Callee.Func.Library && called(in.Callee.Func) == arrayLiteral
}

// isEmptyLiteral reports whether an instruction makes the array of `[]` or `[:]`, or is given only that.
func isEmptyLiteral(in *ir.Inst) bool {
	if makesLiteral(in) {
		return in.Args[0].DefinedBy(ir.OpInt) && in.Args[0].Def.Bits == 0
	}
	managed := filtered(in.Args, (*ir.Value).IsManaged)
	return in.Builtin == ir.BuiltinEmptyObject || len(managed) == 1 && managed[0].Def != nil &&
		(in.Op == ir.OpDestructure || in.Op == ir.OpField || in.Op == ir.OpAggregate || in.Op == ir.OpCopy ||
			analysis.IsDirectCall(in) && strings.HasSuffix(in.Callee.Func.Name, ".init")) && isEmptyLiteral(managed[0].Def)
}

// mutates reports whether a function changes its receiver or its left operand in place.
func mutates(fn *ir.Function) bool {
	return fn != nil && called(fn) != interpolation &&
		slices.ContainsFunc(fn.Params[:min(2, len(fn.Params))], func(p ir.Param) bool { return p.Convention == ir.PassInout })
}

// changed is the argument that a call inside such a function works on: the variable, or else its storage.
func changed(call *ir.Inst) *ir.Value {
	if i := slices.IndexFunc(call.Args, func(v *ir.Value) bool { return v.IsAddress() || v.IsManaged() }); i >= 0 && call.IsCall() {
		return call.Args[i]
	}
	return nil
}

// hasLazyForm lists what `.lazy` does without an array.
var hasLazyForm = []string{"`map`", "`filter`", "`compactMap`", "`flatMap`"}

// C functions by what they do. Any other is taken to neither allocate nor lock.
var (
	allocators = strings.Fields("malloc calloc realloc aligned_alloc posix_memalign strdup strndup swc_allocate_bytes")
	// These allocate for themselves, and mostly only for unusual input.
	occasionalAllocators = strings.Fields(`swc_compare_text swc_compose swc_read_line swc_write swc_derived swc_new_frame
		fopen fdopen freopen getline opendir pthread_create qsort setenv tmpfile`)
	lockers = strings.Fields(`free fclose fflush fgetc fgets fputc fputs fread fwrite getc getchar perror putc putchar puts
		rand random pthread_cond_wait pthread_join pthread_mutex_lock pthread_rwlock_rdlock pthread_rwlock_wrlock`)
)

func callsAllocator(in *ir.Inst) bool {
	return analysis.IsExternalCall(in) && slices.Contains(allocators, in.Callee.Func.Extern)
}
