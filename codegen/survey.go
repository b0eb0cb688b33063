package codegen

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// facts is what must be known of the whole program before any of it is translated.
type facts struct {
	threaded      bool // C code may run Swift code on another thread
	hasSharedCode bool
	instantiated  []*types.Type // classes, in order of appearance
	uses          map[*types.Type]typeUse
	// These two hold for a class whatever its arguments, because a conversion may change those and keep the object.
	subclassed, tailed map[*types.Nominal]bool
	deinits            map[*types.Type]*ir.Function
	dynamicNames       [types.Qualified + 1]bool        // the styles of name that are read from descriptors
	positioned         map[*ir.Function]bool            // those that take their caller's position
	seldom             map[*ir.Function]*analysis.Loops // those that run only a few times
	methods            map[methodKey]*method
	methodLists        map[any][]*method // by the class or protocol whose table has them; under nil, those of every descriptor
}

type typeUse uint8

const (
	hasInstances typeUse = 1 << iota
	isInBuffer           // of an existential, directly or in a box
)

func (f *facts) has(t *types.Type, use typeUse) bool { return f.uses[t]&use != 0 }

// isExact reports whether every object of a class or box type is destroyed in the same way. Shared code makes
// descriptors at run time, for boxes and for classes that are not final.
func (f *facts) isExact(t *types.Type) bool {
	if !f.has(t, hasInstances) {
		return false
	}
	if t.IsClass() {
		return t.Nominal.Final || !f.subclassed[t.Nominal] && !f.hasSharedCode
	}
	return !f.hasSharedCode
}

func (p *program) survey() {
	p.facts = facts{uses: map[*types.Type]typeUse{}, deinits: map[*types.Type]*ir.Function{},
		subclassed: map[*types.Nominal]bool{}, tailed: map[*types.Nominal]bool{},
		positioned: map[*ir.Function]bool{}, methods: map[methodKey]*method{}, methodLists: map[any][]*method{}}
	for _, deinit := range p.source.Tables.Deinits {
		p.deinits[deinit.Type] = deinit.Func
	}
	var foreign foreignUse
	for _, fn := range p.source.Functions {
		p.hasSharedCode = p.hasSharedCode || fn.Shared
		for in := range fn.Insts {
			p.note(in)
			foreign.note(in)
		}
	}
	p.threaded = foreign.mayStartThread()
	for _, in := range foreign.exports {
		p.export(in)
	}
	p.findPositioned()
	if p.Optimize {
		p.seldom = analysis.Seldom(p.source)
	}
}

func (p *program) note(in *ir.Inst) {
	switch {
	case in.Op == ir.OpAllocObject || in.Builtin == ir.BuiltinEmptyObject:
		p.noteInstance(in.Result().Type)
	case in.Op == ir.OpAllocBox:
		p.uses[in.Result().Type] |= hasInstances
	case in.Builtin == ir.BuiltinAllocateWithTail:
		p.noteInstance(in.Result().Type)
		p.tailed[in.Result().Type.Nominal] = true
	case in.Builtin == ir.BuiltinTypeName || in.Builtin == ir.BuiltinQualifiedTypeName:
		if p.layouts.Of(in.Args[0].Type).Size > 0 {
			p.dynamicNames[nameStyle(in)] = true
		}
	case in.Op == ir.OpErase && containerOf(in.Result().Type) == opaqueContainer:
		p.uses[in.Args[0].Type] |= isInBuffer
	case in.Op == ir.OpFieldAddr && in.Args[0].Type.Record() != nil && p.layouts.IsMisaligned(in.Args[0].Type, in.Index):
		p.out.TrustedAlign = 1 // the address may go anywhere
	case in.IsCall() && in.Callee.Slot != nil:
		p.method(in)
	}
}

func (f *facts) noteInstance(class *types.Type) {
	if f.has(class, hasInstances) {
		return
	}
	f.instantiated = append(f.instantiated, class)
	f.uses[class] |= hasInstances
	for super := class.Superclass(); super != nil; super = super.Superclass() {
		f.subclassed[super.Nominal] = true
	}
}

// findPositioned finds the functions that can trap at a place that no inlining chain ties to the user's code.
func (p *program) findPositioned() {
	callers := map[*ir.Function][]*ir.Function{}
	var found []*ir.Function
	for _, fn := range p.source.Functions {
		for in := range fn.Insts {
			traps, callees := positionUsers(in)
			if !traps && len(callees) == 0 || p.userPosition(in.Loc).IsValid() {
				continue
			}
			if traps {
				found = append(found, fn)
				break
			}
			for _, callee := range callees {
				callers[callee] = append(callers[callee], fn)
			}
		}
	}
	for len(found) > 0 {
		fn := found[len(found)-1]
		if found = found[:len(found)-1]; !p.positioned[fn] {
			p.positioned[fn] = true
			found = append(found, callers[fn]...)
		}
	}
}

// positionUsers reports whether an instruction always needs a position, or else which functions it would pass one to.
func positionUsers(in *ir.Inst) (always bool, callees []*ir.Function) {
	switch {
	case in.Op == ir.OpGlobalInit && in.Global.Init != nil:
		return false, []*ir.Function{in.Global.Init}
	case in.Op == ir.OpBeginAccess:
		return in.Has(ir.Tracked), nil
	case in.Op == ir.OpStrengthen:
		return in.Args[0].Type.Kind == types.KindUnowned, nil
	case in.Op == ir.OpBuiltin && in.Effects()&ir.Traps != 0:
		return !slices.ContainsFunc(in.Results, func(v *ir.Value) bool { return v.Type.Primitive().IsFloat() }), nil
	case !in.IsCall():
		return false, nil
	case in.Callee.Dispatch == ir.Direct:
		return false, []*ir.Function{in.Callee.Func}
	case in.Callee.Dispatch == ir.ViaValue:
		return true, nil
	}
	for _, entry := range in.Callee.Slot.Entries {
		callees = append(callees, entry.Func)
	}
	return false, callees
}
