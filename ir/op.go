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

	firstRawOp         = 100 // see op_raw.go
	firstSpecializedOp = 150 // see op_specialized.go
)

// Effects summarizes what an operation does beyond computing its results.
type Effects uint8

const (
	Reads    Effects = 1 << iota // reads memory
	Writes                       // writes memory
	Traps                        // may end the program
	RunsCode                     // may run any code: a call, or a release that reaches a deinit
	Pinned                       // must stay although it does none of the above

	Pure     Effects = 0
	Anything         = Reads | Writes | Traps | RunsCode
)

type Consumption uint8

const (
	ConsumesNone Consumption = iota
	ConsumesAll              // every argument that is not an address
	ConsumesByCallee
)

// Fields lists the fields of Inst that an operation uses, which is all that printing and parsing need to know.
type Fields uint16

const (
	UsesIndex Fields = 1 << iota
	UsesBits
	UsesText
	UsesType
	UsesCallee
	UsesGlobal
	UsesBuiltin
	UsesCases
)

// OpInfo is an operation's row in the table.
type OpInfo struct {
	Name       string
	Fields     Fields
	Consumes   Consumption
	Effects    Effects
	Result     Ownership // of its results; OpBeginCall's depend on the callee
	Projects   bool      // the result is a part or a view of the first argument, and usable only while that is
	Terminator bool
}

func (op Op) Info() *OpInfo  { return &ops[op] }
func (op Op) String() string { return ops[op].Name }

var ops = [256]OpInfo{
	OpInt:      {Name: "int", Fields: UsesBits},
	OpFloat:    {Name: "float", Fields: UsesBits},
	OpLiteral:  {Name: "literal", Fields: UsesText},
	OpText:     {Name: "text", Fields: UsesText},
	OpMetatype: {Name: "metatype"},
	OpUndef:    {Name: "undef"},
	OpBuiltin:  {Name: "builtin", Fields: UsesBuiltin | UsesType | UsesText},

	OpCopy:    {Name: "copy"},
	OpDestroy: {Name: "destroy", Consumes: ConsumesAll, Effects: Anything},

	OpAggregate:   {Name: "aggregate", Consumes: ConsumesAll},
	OpField:       {Name: "field", Fields: UsesIndex, Result: Borrowed, Projects: true},
	OpDestructure: {Name: "destructure", Consumes: ConsumesAll},
	OpEnum:        {Name: "enum", Fields: UsesIndex, Consumes: ConsumesAll},
	OpPayload:     {Name: "payload", Fields: UsesIndex, Result: Borrowed, Projects: true},
	OpTakePayload: {Name: "take_payload", Fields: UsesIndex, Consumes: ConsumesAll},

	OpAllocStack:  {Name: "alloc_stack", Result: Address},
	OpLoad:        {Name: "load", Effects: Reads},
	OpBorrow:      {Name: "borrow", Effects: Reads, Result: Borrowed, Projects: true},
	OpTake:        {Name: "take", Effects: Reads | Writes},
	OpStore:       {Name: "store", Consumes: ConsumesAll, Effects: Writes},
	OpFieldAddr:   {Name: "field_addr", Fields: UsesIndex, Result: Address, Projects: true},
	OpPayloadAddr: {Name: "payload_addr", Fields: UsesIndex, Result: Address, Projects: true},
	OpPointerAddr: {Name: "pointer_addr", Result: Address},
	OpAddrPointer: {Name: "addr_pointer"},
	OpGlobalAddr:  {Name: "global_addr", Fields: UsesGlobal, Result: Address},
	OpGlobalInit:  {Name: "global_init", Fields: UsesGlobal, Effects: Anything},
	OpBeginAccess: {Name: "begin_access", Effects: Traps, Result: Token},
	OpEndAccess:   {Name: "end_access", Effects: Pinned},

	OpAllocObject:    {Name: "alloc_object"},
	OpDeallocPartial: {Name: "dealloc_partial", Consumes: ConsumesAll, Effects: Anything},
	OpObjectField:    {Name: "object_field", Fields: UsesIndex, Result: Address, Projects: true},
	OpAllocBox:       {Name: "alloc_box", Consumes: ConsumesAll},
	OpDeallocBox:     {Name: "dealloc_box", Consumes: ConsumesAll, Effects: Pinned},
	OpBoxAddr:        {Name: "box_addr", Result: Address, Projects: true},
	OpRefCast:        {Name: "ref_cast", Result: Borrowed, Projects: true},
	OpMoveRefCast:    {Name: "move_ref_cast", Consumes: ConsumesAll},
	OpWeaken:         {Name: "weaken"},
	OpStrengthen:     {Name: "strengthen", Effects: Reads | Traps},

	OpErase:  {Name: "erase", Consumes: ConsumesAll},
	OpTypeOf: {Name: "type_of"},
	OpCast:   {Name: "cast", Effects: Anything},

	OpClosure:   {Name: "closure", Fields: UsesCallee, Consumes: ConsumesAll},
	OpCall:      {Name: "call", Fields: UsesCallee, Consumes: ConsumesByCallee, Effects: Anything},
	OpBeginCall: {Name: "begin_call", Fields: UsesCallee, Consumes: ConsumesByCallee, Effects: Anything},
	OpEndCall:   {Name: "end_call", Effects: Anything},
	OpAbortCall: {Name: "abort_call", Effects: Anything},

	OpJump:        {Name: "jump", Consumes: ConsumesAll, Terminator: true},
	OpBranch:      {Name: "branch", Terminator: true},
	OpSwitchEnum:  {Name: "switch_enum", Fields: UsesCases, Terminator: true},
	OpTryCall:     {Name: "try_call", Fields: UsesCallee, Consumes: ConsumesByCallee, Effects: Anything, Terminator: true},
	OpYield:       {Name: "yield", Effects: Anything, Terminator: true},
	OpReturn:      {Name: "return", Consumes: ConsumesAll, Terminator: true},
	OpThrow:       {Name: "throw", Consumes: ConsumesAll, Terminator: true},
	OpUnwind:      {Name: "unwind", Terminator: true},
	OpUnreachable: {Name: "unreachable", Terminator: true},
}

// IsRawOnly and IsSpecializedOnly report whether the operation belongs to one stage.
func (op Op) IsRawOnly() bool         { return firstRawOp <= op && op < firstSpecializedOp }
func (op Op) IsSpecializedOnly() bool { return op >= firstSpecializedOp }
