package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// Profile makes a program count its costs by site; see runtime/c/profile.c. While the instruction of a site runs, all
// costs go to it, except those of the sites that it leads to.
type Profile struct {
	Sites map[*ir.Inst]int // numbered from 1; 0 gets the costs that arise outside them all

	// Code generation sets the rest.
	Kinds        []*types.Type // the classes and boxes, as the survey of the heap numbers them
	CountersSize int           // in bytes

	kindTable   *llvm.Global
	kindEntries []llvm.Constant
	counters    llvm.Constant
}

const (
	rowSize        = (int(ir.NumCosts) + 3) * word // the allocator counts the rest
	systemPageSize = 1 << 12
)

func (b *builder) startProfile() {
	p := b.Profile
	p.CountersSize = layout.AlignUp((len(p.Sites)+1)*rowSize, systemPageSize)
	counters := b.out.Variable("counters", systemPageSize)
	counters.Set(llvm.Zero(llvm.Bytes(p.CountersSize)))
	p.counters = counters.Address
	p.kindTable = b.out.Table("kinds", word)
	b.callRuntime("swc_profile_start", llvm.Void, p.counters, llvm.Word(p.CountersSize), p.kindTable.Address)
}

func (p *Profile) finish() {
	p.kindTable.Set(llvm.Record(append(p.kindEntries, llvm.Null, llvm.Null)...))
}

func (b *builder) currentSite() llvm.Value { return b.out.ImportThreadLocal("swc_site") }

// charging emits an instruction, as its site if it has one.
func (b *builder) charging(in *ir.Inst, emit func()) {
	if b.Profile == nil || b.Profile.Sites[in] == 0 {
		emit()
		return
	}
	outer := b.loadInternal(llvm.I64, b.currentSite(), bookkeeping)
	b.storeInternal(llvm.Word(b.Profile.Sites[in]), b.currentSite(), bookkeeping)
	emit()
	b.storeInternal(outer, b.currentSite(), bookkeeping)
}

// The counters of swc_stats, by cost.
var statsCounters = map[ir.Cost]int{ir.Retain: countRetains, ir.Release: countReleases, ir.DynamicCall: countDynamicCalls}

// charge counts a retain, release or dynamic call.
func (b *builder) charge(cost ir.Cost) {
	b.count(statsCounters[cost])
	if b.Profile != nil {
		row := b.Index(b.Profile.counters, b.loadInternal(llvm.I64, b.currentSite(), bookkeeping), rowSize)
		b.increase(b.Offset(row, int(cost)*word), llvm.Word(1), profileCounters)
	}
}

func (b *builder) noteIfShared(object, isUnique llvm.Value) {
	if b.Profile != nil {
		b.IfElse(isUnique, func() {}, func() { b.callRuntime("swc_profile_shared", llvm.Void, object) })
	}
}

// joinLeakSearch starts the destructor of t, and gives t the function that traces its instances.
func (b *builder) joinLeakSearch(t *types.Type, object llvm.Value) {
	if b.Profile == nil {
		return
	}
	surveyor := b.loadInternal(llvm.Ptr, b.out.Import("swc_surveyor", word), bookkeeping)
	b.If(b.Compare(llvm.NotEqual, surveyor, llvm.Null), func() {
		b.CallAddress(surveyor, destructorPrototype, value{object})
		b.Return()
	}, b.rarely())
	trace := b.helper(helperKey{name: "trace", subject: t}, destructorPrototype, func(b *builder, args []llvm.Value) {
		for _, class := range lineage(t) {
			if deinit := b.deinits[class]; deinit != nil && deinit.Library && b.tailed[class.Nominal] { // it releases the elements
				b.callFunction(deinit, []value{args}, hidden{position: noPosition})
			}
		}
		b.destroyFields(t, nil, args[0], func() {})
		b.Return()
	}, "noinline", "cold")
	p := b.Profile
	p.Kinds, p.kindEntries = append(p.Kinds, t), append(p.kindEntries, b.destructor(t).Address, trace.Address)
}
