package codegen

import (
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// survey is what must be known of the whole program before any of it is translated.
type survey struct {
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
	tested             map[*ir.Global]bool              // those that a global_ready asks about
	methods            map[methodKey]*method
	methodLists        map[any][]*method // by the class or protocol whose table has them; under nil, those of every descriptor
}

type typeUse uint8

const (
	hasInstances typeUse = 1 << iota
	isInBuffer           // of an existential, directly or in a box
)

func (s *survey) has(t *types.Type, use typeUse) bool { return s.uses[t]&use != 0 }

// isExact reports whether every object of a class or box type is destroyed in the same way. Shared code makes
// descriptors at run time, for boxes and for classes that are not final.
func (s *survey) isExact(t *types.Type) bool {
	if !s.has(t, hasInstances) {
		return false
	}
	if t.IsClass() {
		return t.Nominal.Final || !s.subclassed[t.Nominal] && !s.hasSharedCode
	}
	return !s.hasSharedCode
}

func (p *program) takeSurvey() {
	p.survey = survey{uses: map[*types.Type]typeUse{}, deinits: map[*types.Type]*ir.Function{},
		subclassed: map[*types.Nominal]bool{}, tailed: map[*types.Nominal]bool{},
		tested: map[*ir.Global]bool{}, positioned: map[*ir.Function]bool{},
		methods: map[methodKey]*method{}, methodLists: map[any][]*method{}}
	for _, deinit := range p.source.Tables.Deinits {
		p.deinits[deinit.Type] = deinit.Func
	}
	var exports []*ir.Inst
	for _, fn := range p.source.Functions {
		for in := range fn.Insts {
			p.note(in)
			if in.Builtin == ir.BuiltinExport {
				exports = append(exports, in)
			}
		}
	}
	p.threaded, p.hasSharedCode = analysis.MayStartThread(p.source), analysis.HasSharedCode(p.source)
	for _, in := range exports {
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
	case in.Op == ir.OpGlobalReady:
		p.tested[in.Global] = true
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

func (s *survey) noteInstance(class *types.Type) {
	if s.has(class, hasInstances) {
		return
	}
	s.instantiated = append(s.instantiated, class)
	s.uses[class] |= hasInstances
	for super := class.Superclass(); super != nil; super = super.Superclass() {
		s.subclassed[super.Nominal] = true
	}
}
