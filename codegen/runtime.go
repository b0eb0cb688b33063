package codegen

import (
	"math"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// These mirror runtime/c/runtime.h and runtime/c/heap.c.
const (
	word = layout.WordSize

	strongOffset = 8
	stateOffset  = 12

	dying    = math.MaxInt32 + 2 // a negative count, which a deinit can still raise and lower
	immortal = 1 << 30

	onStackState    = 1
	fromMallocState = 2
	oneWeak         = 4

	granule  = 8
	maxSmall = 1024
	pageSize = 1 << 15
)

// The counters of swc_stats in runtime/c/main.c.
const (
	countAllocations = iota
	countRetains
	countReleases
	countDynamicCalls
	countDestructions
	counters
)

// Types for the parts of contexts and containers that the program itself has no name for.
var (
	rawPointer = machineType("Address", types.Pointer)
	rawWord    = machineType("Word", types.UInt64)
)

func machineType(name string, primitive types.Primitive) *types.Type {
	n := types.NewNominal(types.Struct, "Builtin", name)
	n.Primitive = primitive
	return n.Of()
}

var runtimeAttributes = map[string][]llvm.Attribute{
	"swc_trap":          {"cold", "noreturn"},
	"swc_trap_text":     {"cold", "noreturn"},
	"swc_trap_numbers":  {"cold", "noreturn"},
	"swc_trap_index":    {"cold", "noreturn"},
	"swc_refill":        {"cold"},
	"swc_postpone":      {"cold"},
	"swc_unlink_access": {"cold"},
}

// callRuntime calls a C function whose arguments need no widening.
func (b *builder) callRuntime(symbol string, result llvm.Type, args ...llvm.Value) llvm.Value {
	prototype := llvm.Plain(llvm.C, result, llvm.TypesOf(args)...)
	return b.Call(b.out.External(symbol, prototype, append(runtimeAttributes[symbol], "nounwind")...), args...)
}

func (b *builder) count(counter int) {
	if b.Stats {
		b.increase(b.Offset(b.out.Import("swc_stats", counters*word), counter*word), llvm.Word(1), bookkeeping)
	}
}

func (b *builder) increase(address, amount llvm.Value, kind regionKind, notes ...llvm.Note) {
	if b.threaded {
		b.AddAtomically(address, amount)
	} else {
		b.storeInternal(b.Add(b.loadInternal(amount.Type(), address, kind, notes...), amount), address, kind)
	}
}

// observe reads what another thread, if there is one, may be changing.
func (b *builder) observe(t llvm.Type, address llvm.Value, kind regionKind, notes ...llvm.Note) llvm.Value {
	if b.threaded {
		return b.LoadAtomically(t, address)
	}
	return b.loadInternal(t, address, kind, notes...)
}

func int32Const(n int) llvm.Constant { return llvm.Const(llvm.I32, uint64(n)) }
