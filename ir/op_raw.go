package ir

// Operations that stand for decisions which need a function's whole control flow. The frontend resolves them as soon
// as it has lowered the function.
const (
	// OpAssign (consumes value, address) initializes the memory or replaces its value, as the path taken requires.
	OpAssign Op = firstRawOp + iota
	// OpAbandon (a variable's address, its box, or the object being initialized) destroys the parts that are initialized.
	OpAbandon
	// OpMoveOut (address) -> the value, which a consuming use takes out of a variable.
	OpMoveOut
	// OpFinishInit (the address of self, or the object) marks a successful return from an initializer.
	OpFinishInit
	// OpBeginSuperInit (address of self) -> the object, taken to be passed to the superclass's initializer.
	OpBeginSuperInit
	// OpEndSuperInit (consumes object, address of self) puts the initialized object back.
	OpEndSuperInit
	// OpDiagnose Text ends a block that must not be reachable, such as the end of a function that returns a value.
	OpDiagnose
)

func init() {
	ops[OpAssign] = OpInfo{Name: "assign", Consumes: ConsumesAll, Effects: Anything}
	ops[OpAbandon] = OpInfo{Name: "abandon", Consumes: ConsumesAll, Effects: Anything}
	ops[OpMoveOut] = OpInfo{Name: "move_out", Effects: Reads | Writes}
	ops[OpFinishInit] = OpInfo{Name: "finish_init", Effects: Pinned}
	ops[OpBeginSuperInit] = OpInfo{Name: "begin_super_init", Effects: Reads | Writes}
	ops[OpEndSuperInit] = OpInfo{Name: "end_super_init", Consumes: ConsumesAll, Effects: Writes}
	ops[OpDiagnose] = OpInfo{Name: "diagnose", Fields: UsesText, Terminator: true}
}
