package codegen

import (
	"fmt"
	"slices"

	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// signature is a function's calling convention.
//
// The arguments are: where to put a large result, where to put a large error, a coroutine's frame, the parts of each
// parameter, a closure's context, and the caller's position. The results are the parts of the result or of what a
// coroutine yields, then those of the error, then whether it threw, unless a null error says that.
type signature struct {
	params    []ir.Param
	result    *types.Type
	thrown    *types.Type
	yields    *ir.Param
	context   bool
	position  bool
	prototype *llvm.Prototype
}

// hidden holds the arguments that the source does not show.
type hidden struct {
	result, thrown llvm.Value
	frame          llvm.Value
	context        llvm.Value
	position       llvm.Value
	// untyped is set if an inout argument came from a pointer. The callee takes it for a variable of its own type, so
	// LLVM must not mix the two functions' accesses.
	untyped bool
}

func declaredSignature(fn *ir.Function) *signature {
	s := &signature{params: slices.Clone(fn.Params), result: fn.Result, thrown: fn.Thrown, yields: fn.Yields}
	if s.thrown != nil && s.thrown.IsUninhabited() {
		s.thrown = nil
	}
	if s.result == nil {
		s.result = types.Void
	}
	return s
}

func (p *program) closureSignature(t *types.Type) *signature {
	return p.lowerSignature(&signature{params: ir.ValueParams(t), result: t.Result(), thrown: t.Thrown(), context: true, position: true})
}

func (p *program) isLarge(t *types.Type) bool { return t != nil && p.layouts.Of(t).InMemory }

// returned lists the registers that a result or an error takes.
func (p *program) returned(t *types.Type) []llvm.Type {
	if t == nil || p.isLarge(t) {
		return nil
	}
	return p.partsOf(t)
}

func (p *program) passed(param ir.Param) []llvm.Type {
	if param.Convention == ir.PassInout {
		return []llvm.Type{llvm.Ptr}
	}
	return p.partsOf(param.Type)
}

func (s *signature) hasThrownFlag() bool { return s.thrown != nil && !s.thrown.IsAnyError() }

func (p *program) lowerSignature(s *signature) *signature {
	var params []llvm.Param
	add := func(present bool, t llvm.Type, attributes ...llvm.Attribute) {
		if present {
			params = append(params, llvm.Param{Type: t, Attributes: attributes})
		}
	}
	add(p.isLarge(s.result), llvm.Ptr, "noalias")
	add(p.isLarge(s.thrown), llvm.Ptr, "noalias")
	add(s.yields != nil, llvm.Ptr)
	for _, param := range s.params {
		for i, t := range p.passed(param) {
			add(true, t, p.paramAttributes(param, i)...)
		}
	}
	add(s.context, llvm.Ptr)
	add(s.position, llvm.I32)

	results := slices.Concat(p.returned(s.result), p.returned(s.thrown))
	if s.hasThrownFlag() {
		results = append(results, llvm.I1)
	}
	if s.yields != nil {
		results = p.passed(*s.yields)
	}
	s.prototype = &llvm.Prototype{Convention: llvm.Swift, Result: llvm.Param{Type: llvm.Returning(results...)}, Params: params}
	if pieces := p.layouts.Of(s.result).Pieces; len(results) == 1 && len(pieces) == 1 && pieces[0].Referent != nil {
		s.prototype.Result.Attributes = []llvm.Attribute{"nonnull"}
	}
	return s
}

func (p *program) paramAttributes(param ir.Param, part int) []llvm.Attribute {
	l := p.layouts.Of(param.Type)
	readable := func(size, align int) []llvm.Attribute {
		return []llvm.Attribute{llvm.Attribute(fmt.Sprintf("align %d dereferenceable(%d)", min(align, p.out.TrustedAlign), size))}
	}
	switch {
	case !p.Optimize || l.Size == 0:
		return nil
	case param.Convention == ir.PassInout && param.Exclusive:
		return append(readable(l.Size, l.Align), "noalias")
	case param.Convention == ir.PassInout:
		return readable(l.Size, l.Align)
	case l.InMemory:
		return append(readable(l.Size, l.Align), "noalias", "readonly")
	case l.Pieces[part].Referent == nil:
		return nil
	case param.Convention == ir.PassOwned: // the function may free it
		return []llvm.Attribute{"nonnull"}
	}
	return readable(p.extent(l.Pieces[part].Referent), word)
}

// receive sorts a function's LLVM parameters into its hidden and its declared ones.
func (b *builder) receive(s *signature, params []llvm.Value) (args []value) {
	take := func(present bool) (param llvm.Value) {
		if present {
			param, params = params[0], params[1:]
		}
		return param
	}
	b.signature = s
	b.received.result, b.received.thrown, b.received.frame = take(b.isLarge(s.result)), take(b.isLarge(s.thrown)), take(s.yields != nil)
	for _, param := range s.params {
		count := len(b.passed(param))
		args, params = append(args, params[:count:count]), params[count:]
	}
	b.received.context, b.received.position = take(s.context), take(s.position)
	return args
}

// outcome is what a call gave.
type outcome struct {
	result value      // or what a coroutine yielded
	threw  llvm.Value // nil if it cannot
	thrown value
}

func (b *builder) invoke(target llvm.Value, s *signature, args []value, extra hidden) (o outcome) {
	var flat []llvm.Value
	if b.isLarge(s.result) {
		o.result = value{b.temporary(s.result).address}
	}
	if b.isLarge(s.thrown) {
		o.thrown = value{b.temporary(s.thrown).address}
	}
	flat = slices.Concat(o.result, o.thrown)
	if s.yields != nil {
		flat = append(flat, extra.frame)
	}
	for _, arg := range args {
		flat = append(flat, arg...)
	}
	if s.context {
		flat = append(flat, extra.context)
	}
	if s.position {
		flat = append(flat, extra.position)
	}
	var attributes []llvm.Attribute
	if extra.untyped {
		attributes = append(attributes, "noinline")
	}
	results := b.Results(b.CallAddress(target, s.prototype, flat, attributes...))
	if s.yields != nil {
		return outcome{result: results}
	}
	resultEnd := len(b.returned(s.result))
	thrownEnd := resultEnd + len(b.returned(s.thrown))
	o.result, o.thrown = append(o.result, results[:resultEnd]...), append(o.thrown, results[resultEnd:thrownEnd]...)
	if s.hasThrownFlag() {
		o.threw = results[thrownEnd]
	} else if s.thrown != nil {
		o.threw = b.Compare(llvm.NotEqual, o.thrown[0], llvm.Null)
	}
	return o
}

// handBack stores a large result or error for the caller, and gives the registers of any other.
func (b *builder) handBack(t *types.Type, v value, to llvm.Value) value {
	if to == nil {
		return slices.Clone(v)
	}
	b.store(t, v, place{to, anywhere})
	return nil
}

func (b *builder) returnValue(v value) {
	s := b.signature
	results := b.handBack(s.result, v, b.received.result)
	if s.hasThrownFlag() {
		results = append(append(results, undefined(b.returned(s.thrown))...), llvm.False)
	} else if s.thrown != nil {
		results = append(results, llvm.Null)
	}
	b.Return(results...)
}

func (b *builder) throwValue(v value) {
	s := b.signature
	if s.thrown == nil { // the error's type turned out to be uninhabited
		b.Unreachable()
		return
	}
	results := append(undefined(b.returned(s.result)), b.handBack(s.thrown, v, b.received.thrown)...)
	if s.hasThrownFlag() {
		results = append(results, llvm.True)
	}
	b.Return(results...)
}
