package ir

// Operations that casts and devirtualization are made of. They need concrete types.
const (
	// OpHolds (existential or existential metatype) Type -> Bool: whether it was made by erasing exactly that type,
	// or that type's metatype.
	OpHolds Op = firstSpecializedOp + iota
	// OpUnwrap (existential or existential metatype that holds the result's type) -> the borrowed value inside.
	OpUnwrap
	// OpUnwrapAddr (address of an existential that holds the result's type) -> address of the value, made unique first.
	OpUnwrapAddr
	// OpIsClass (object or class metatype) Type -> Bool: whether its dynamic class is exactly that one.
	OpIsClass
	// OpIsSubclass (object or class metatype) Type -> Bool: whether its dynamic class is or inherits from that one.
	OpIsSubclass
)

func init() {
	ops[OpHolds] = OpInfo{Name: "holds", Fields: UsesType}
	ops[OpUnwrap] = OpInfo{Name: "unwrap", Result: Borrowed, Projects: true}
	ops[OpUnwrapAddr] = OpInfo{Name: "unwrap_addr", Effects: Reads | Writes, Result: Address, Projects: true}
	ops[OpIsClass] = OpInfo{Name: "is_class", Fields: UsesType}
	ops[OpIsSubclass] = OpInfo{Name: "is_subclass", Fields: UsesType}
}
