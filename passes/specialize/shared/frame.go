package shared

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize"
)

// emitter is the specializer's emitter in a function that may have a frame.
type emitter struct {
	*specialize.Emitter
	s *sharer
	// frame gives the variables, and framePattern is its pattern. Both are nil in static code.
	frame        *ir.Value
	framePattern *pattern
}

// enter starts the body of a function, and returns its parameters.
func (s *sharer) enter(fn *ir.Function) (*emitter, []*ir.Value) {
	return s.inFrame(s.EmitterAt(fn.NewBlock())), slices.Clone(fn.Entry().Params)
}

// inFrame gives an emitter the frame of its function, if that takes one.
func (s *sharer) inFrame(static *specialize.Emitter) *emitter {
	e := &emitter{Emitter: static, s: s, framePattern: s.frames[static.Func]}
	if params := static.Func.Entry().Params; e.framePattern != nil {
		e.frame = params[len(params)-1]
	}
	return e
}

// over is e at another point of the same function.
func (e *emitter) over(static *specialize.Emitter) *emitter {
	return &emitter{static, e.s, e.frame, e.framePattern}
}

// frameFor gives the frame of a function or slot whose variables stand for these types.
func (e *emitter) frameFor(fn *ir.Function, bound []*types.Type) *ir.Value {
	for _, t := range bound {
		e.s.activate(t)
	}
	return e.record(e.s.frames[fn].shape.Nominal.Of(bound...))
}

// record gives the run-time form of a type.
func (e *emitter) record(t *types.Type) *ir.Value {
	if !t.HasParam() {
		return e.runtime("_derivedType", e.runtime("_rootFrame"), e.Integer(e.s.derive(e.s.root, t)))
	}
	return e.runtime("_derivedType", e.frame, e.Integer(e.s.derive(e.framePattern, t)))
}

// with returns an emitter at the same point that has one more variable, for a type found at run time.
func (e *emitter) with(record *ir.Value) (*emitter, *types.Type) {
	arity, frame := 0, e.frame
	if frame == nil {
		frame = e.runtime("_rootFrame")
	} else {
		arity = len(e.framePattern.shape.Args)
	}
	wider := *e
	wider.framePattern = e.s.newFrame(arity + 1)
	wider.frame = e.runtime("_extendFrame", frame, e.Integer(wider.framePattern.id), record)
	return &wider, e.s.variable(arity)
}

// runtime calls a function of the library's support for shared code.
func (e *emitter) runtime(name string, args ...*ir.Value) *ir.Value {
	return e.CallLibrary(name, nil, args...)
}

// The words of a run-time type that compiled code reads.
const (
	valuesWord = iota
	witnessesWord
	sizeWord
	strideWord
	alignmentWord
	isTrivialWord
	kindWord
	offsetsWord
	_
	fieldCountWord
	caseCountWord
	packedBitsWord
	isImportedWord
)
