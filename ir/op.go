package ir

// Op is an operation. The comments give the arguments, the fields used, and the results. A result is owned unless
// it says otherwise, and an argument is only borrowed unless it says "consumes".
type Op uint8

const (
	OpInvalid Op = iota

	// Constants.

	OpInt      // Bits, as types.Primitive.Wrap leaves them -> an integer or Bool
	OpFloat    // Bits, always of a float64 -> a Float or Double
	OpLiteral  // Text, a Go number literal -> a Float16, a Float80 or a number of a dependent type; see NumberConstant
	OpText     // Text -> UnsafePointer<UInt8> to those static bytes and a zero byte
	OpMetatype // -> the metatype that the result's type names
	OpUndef    // -> a value of any type, on a path where it is never really used

	OpBuiltin // Builtin(args), with Type and Text for some -> one result or none

	// Ownership.

	OpCopy    // (value) -> the same value, owned
	OpDestroy // (consumes value)

	// Structs, tuples and enums.

	OpAggregate   // (consumes each field) -> struct or tuple
	OpField       // (struct or tuple) Index -> borrowed field
	OpDestructure // (consumes struct or tuple) -> each field
	OpEnum        // (consumes payload, if the case has one) Index -> enum
	OpPayload     // (enum that holds the case) Index -> borrowed payload
	OpTakePayload // (consumes enum that holds the case) Index -> payload

	// Memory. A stack slot lasts until the function returns, and must be uninitialized by then.

	OpAllocStack  // -> address of an uninitialized slot; the same slot each time it runs
	OpLoad        // (address) -> a copy of the value
	OpBorrow      // (address) -> the value, borrowed until the memory changes
	OpTake        // (address) -> the value, leaving the memory uninitialized
	OpStore       // (consumes value, uninitialized address)
	OpFieldAddr   // (address of struct or tuple) Index -> address
	OpPayloadAddr // (address of an enum that holds its only case with a payload) Index -> address
	OpPointerAddr // (pointer) -> address
	OpAddrPointer // (address) -> pointer
	OpGlobalAddr  // Global -> address
	OpGlobalInit  // Global: runs its Init unless that has happened
	OpBeginAccess // (address of a global, an object's field or a box's contents) Flags -> token
	OpEndAccess   // (token)

	// Objects and boxes. An address into one is usable while the reference that it came from lives.

	OpAllocObject    // Flags -> instance of the result's class, with uninitialized fields
	OpDeallocPartial // (consumes object): destroys the fields that subclasses of the argument's class add, and frees it without deinit
	OpObjectField    // (object) Index among the own fields of the argument's class -> address
	OpAllocBox       // (consumes value) Flags -> box. Without an argument, the contents are uninitialized.
	OpDeallocBox     // (consumes a box with uninitialized contents)
	OpBoxAddr        // (box) -> address
	OpRefCast        // (object or metatype) -> borrowed: the same as another class, unchecked, up or down
	OpMoveRefCast    // (consumes object) -> the same as another class, unchecked
	OpWeaken         // (reference, optional or not, also a class-bound existential) -> weak or unowned storage
	OpStrengthen     // (weak or unowned storage) -> reference: nil if weak and dead, a trap if unowned and dead

	// Existentials and dynamic types. See also ViaExistential.

	// OpErase (consumes value) -> existential, or (metatype) -> existential metatype. In the generic stage the argument
	// may be an existential, whose contents are then moved over; specialization expands that.
	OpErase
	// OpTypeOf (value) -> its dynamic type: an existential metatype for an existential, else a metatype. An object gives
	// its dynamic class, also from inside an existential.
	OpTypeOf
	OpCast // (value) -> Optional of the target type, as `as?` does. Generic stage only.

	// Functions.

	// OpClosure (consumes each capture that is not an address) Callee (Direct), Flags -> function value. Only a
	// closure OnStack captures addresses.
	OpClosure
	OpCall      // (args) Callee -> result
	OpBeginCall // (args) Callee, a coroutine -> (borrowed value or address, token). Borrowed arguments are in use until it ends.
	OpEndCall   // (token): resumes the coroutine
	OpAbortCall // (token): ends it because an error is being thrown

	// Terminators.

	OpJump        // (consumes each block argument) Succs[0]
	OpBranch      // (Bool) Succs: true, false
	OpSwitchEnum  // (enum) Succs[i] for the case Cases[i], and one more for all others unless there are none
	OpTryCall     // (args) Callee, Succs: normal, error
	OpYield       // (value or address) Succs: resume, abort
	OpReturn      // (consumes result)
	OpThrow       // (consumes error)
	OpUnwind      // ends an aborted coroutine
	OpUnreachable // values that are still alive here need not be consumed

	// The raw stage only. These stand for decisions that need a function's whole control flow. The frontend
	// resolves them as soon as it has lowered the function.

	// OpAssign (consumes value, address) initializes the memory or replaces its value, as the path taken requires.
	OpAssign
	// OpAbandon (a variable's address, its box, or the object being initialized) destroys the parts that are initialized.
	OpAbandon
	// OpMoveOut (address) -> the value, which a consuming use takes out of a variable.
	OpMoveOut
	// OpIsInitialized (the address of self, or the object) -> whether all of it surely is. Only a branch may use that.
	OpIsInitialized
	// OpFinishInit (the address of self, or the object) marks a successful return from an initializer.
	OpFinishInit
	// OpBeginSuperInit (address of self) -> the object, taken to be passed to the superclass's initializer.
	OpBeginSuperInit
	// OpEndSuperInit (consumes object, address of self) puts the initialized object back.
	OpEndSuperInit
	// OpDiagnose Text ends a block that must not be reachable, such as the end of a function that returns a value.
	OpDiagnose

	// The specialized stage only. Casts and devirtualization are made of these.
	//
	// As in Swift, the type inside a class-bound existential or an existential metatype is the dynamic class, and the
	// type inside any other existential is the static type that was erased. Specialization leaves the witness table of
	// every existential to be chosen statically:
	//   - OpErase to a class-bound existential or existential metatype with protocols is given exactly its static class.
	//     Only AnyObject, AnyObject.Type and Any.Type, which have no table, can be given a subclass.
	//   - OpTypeOf opens only Any and AnyObject.
	//   - An Any.Type in an Any is an ordinary value of that type. Every other container is opened to be erased.

	// OpHolds (existential or existential metatype) Type -> Bool: whether the type inside is exactly that one.
	OpHolds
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
	// OpGlobalReady Global -> Bool: whether OpGlobalInit would do nothing, or Main has stored a value in one without Init.
	OpGlobalReady
)
