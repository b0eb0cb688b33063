package ir

import "slices"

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

// OpNamed returns OpInvalid for a name that it does not know.
func OpNamed(name string) Op {
	return Op(max(0, slices.IndexFunc(ops[:], func(op OpInfo) bool { return op.Name == name })))
}

var ops = [...]OpInfo{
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

	OpAssign:         {Name: "assign", Consumes: ConsumesAll, Effects: Anything},
	OpAbandon:        {Name: "abandon", Consumes: ConsumesAll, Effects: Anything},
	OpMoveOut:        {Name: "move_out", Effects: Reads | Writes},
	OpIsInitialized:  {Name: "is_initialized", Effects: Pinned},
	OpFinishInit:     {Name: "finish_init", Effects: Pinned},
	OpBeginSuperInit: {Name: "begin_super_init", Effects: Reads | Writes},
	OpEndSuperInit:   {Name: "end_super_init", Consumes: ConsumesAll, Effects: Writes},
	OpDiagnose:       {Name: "diagnose", Fields: UsesText, Terminator: true},

	OpHolds:       {Name: "holds", Fields: UsesType},
	OpUnwrap:      {Name: "unwrap", Result: Borrowed, Projects: true},
	OpUnwrapAddr:  {Name: "unwrap_addr", Effects: Reads | Writes, Result: Address, Projects: true},
	OpIsClass:     {Name: "is_class", Fields: UsesType},
	OpGlobalReady: {Name: "global_ready", Fields: UsesGlobal, Effects: Reads},
	OpIsSubclass:  {Name: "is_subclass", Fields: UsesType},
}

// IsRawOnly and IsSpecializedOnly report whether the operation belongs to one stage.
func (op Op) IsRawOnly() bool         { return OpAssign <= op && op <= OpDiagnose }
func (op Op) IsSpecializedOnly() bool { return op >= OpHolds }
