package ir

// Operations that casts and devirtualization are made of. They need concrete types.
//
// As in Swift, the type inside a class-bound existential or an existential metatype is the dynamic class, and the
// type inside any other existential is the static type that was erased. Specialization leaves the witness table of
// every existential to be chosen statically:
//   - OpErase to a class-bound existential or existential metatype with protocols is given exactly its static class.
//     Only AnyObject, AnyObject.Type and Any.Type, which have no table, can be given a subclass.
//   - OpTypeOf opens only Any and AnyObject.
//   - An Any.Type in an Any is an ordinary value of that type. Every other container is opened to be erased.
const (
	// OpHolds (existential or existential metatype) Type -> Bool: whether the type inside is exactly that one.
	OpHolds Op = firstSpecializedOp + iota
	// OpUnwrap (existential or existential metatype that holds the result's type) -> the borrowed value inside.
	// A class-bound existential also unwraps to a superclass or AnyObject, and an existential metatype to Any.Type.
	OpUnwrap
	// OpUnwrapAddr (address of an existential that holds the result's type) -> address of the value, made unique first.
	OpUnwrapAddr
	// OpIsClass (object or class metatype) Type -> Bool: whether its dynamic class is exactly that one.
	OpIsClass
	// OpIsSubclass (object, class-bound existential or class metatype) Type -> Bool: whether its dynamic class is or
	// inherits from that one.
	OpIsSubclass
	// OpGlobalReady Global -> Bool: whether OpGlobalInit would do nothing.
	OpGlobalReady
)

func init() {
	ops[OpHolds] = OpInfo{Name: "holds", Fields: UsesType}
	ops[OpUnwrap] = OpInfo{Name: "unwrap", Result: Borrowed, Projects: true}
	ops[OpUnwrapAddr] = OpInfo{Name: "unwrap_addr", Effects: Reads | Writes, Result: Address, Projects: true}
	ops[OpIsClass] = OpInfo{Name: "is_class", Fields: UsesType}
	ops[OpGlobalReady] = OpInfo{Name: "global_ready", Fields: UsesGlobal, Effects: Reads}
	ops[OpIsSubclass] = OpInfo{Name: "is_subclass", Fields: UsesType}
}

// Instantiates reports whether the instruction's result is an object whose dynamic class is its static one, made here.
func (in *Inst) Instantiates() bool {
	return in.Op == OpAllocObject ||
		in.Op == OpBuiltin && (in.Builtin == BuiltinAllocateWithTail || in.Builtin == BuiltinEmptyObject)
}
