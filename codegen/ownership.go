package codegen

import (
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir/types"
)

// adjustment is what copying or destroying does to each count that a value holds.
type adjustment bool

const (
	up   adjustment = true
	down adjustment = false
)

func (a adjustment) String() string {
	if a == up {
		return "copy"
	}
	return "destroy"
}

// A struct or tuple with more counted parts than this is copied and destroyed by a helper.
const maxInlineAdjustments = 2

func (b *builder) copyValue(t *types.Type, v value) value {
	v = b.detach(t, v)
	b.adjust(t, v, up)
	return v
}

// adjust raises or lowers every count that a value holds.
func (b *builder) adjust(t *types.Type, v value, direction adjustment) {
	if t.IsTrivial() {
		return
	}
	if r, ok := b.soleReference(t); ok {
		b.adjustReference(r, v[r.piece], direction)
		return
	}
	if isRecord(t) && b.adjustments(t) <= maxInlineAdjustments {
		b.adjustFields(t, v, direction)
		return
	}
	subject := t
	if t.Kind == types.KindExistential { // whatever its protocols
		subject, v = types.Any, v[:descriptorWord+1]
	}
	b.outline(direction.String(), subject, llvm.Void, v, func(b *builder, v []llvm.Value) {
		switch {
		case t.IsReferenceStorage():
			b.adjustWeak(v[0], direction)
		case t.Kind == types.KindExistential:
			b.adjustBuffer(v, direction)
		case t.IsEnum():
			b.adjustPayload(t, v, direction)
		default:
			b.adjustFields(t, v, direction)
		}
		b.Return()
	})
}

// adjustments counts the calls or count updates that adjusting t in line would take, but stops soon after the limit.
func (p *program) adjustments(t *types.Type) (count int) {
	fields := p.layouts.Of(t).Fields
	if t.IsTrivial() {
		return 0
	} else if !isRecord(t) {
		return 1
	}
	for i := 0; i < len(fields) && count <= maxInlineAdjustments; i++ {
		count += p.adjustments(fields[i].Type)
	}
	return count
}

func (b *builder) adjustFields(t *types.Type, v value, direction adjustment) {
	for i, field := range b.layouts.Of(t).Fields {
		if !field.Type.IsTrivial() {
			b.adjust(field.Type, b.field(t, v, i), direction)
		}
	}
}

func (b *builder) adjustPayload(t *types.Type, v value, direction adjustment) {
	l := b.layouts.Of(t)
	if r, ok := b.sharedReference(l); ok {
		b.adjustReference(r, b.Reinterpret(b.withoutTag(t, v)[0], llvm.Ptr), direction)
		return
	}
	from, done := b.Block, b.NewBlock()
	targets := make([]*llvm.Block, len(l.Enum.Payloads))
	byType := map[*types.Type]*llvm.Block{}
	for i, payload := range l.Enum.Payloads {
		if payload == nil || payload.IsTrivial() {
			continue
		}
		if byType[payload] == nil {
			b.Block = b.NewBlock()
			byType[payload] = b.Block
			b.adjust(payload, b.payload(t, v, i), direction)
			b.Jump(done)
		}
		targets[i] = byType[payload]
	}
	b.Block = from
	b.switchEnum(t, v, targets, done)
	b.Block = done
}

// reference describes a piece that holds a strong count.
type reference struct {
	piece    int
	referent *types.Type // nil if only its descriptor knows
	optional bool        // it points to no object if it is below LeastAddress, or negative, as in a small string
}

// soleReference finds the only counted piece of a type, if looking at that piece alone is enough to adjust it.
func (p *program) soleReference(t *types.Type) (r reference, ok bool) {
	l := p.layouts.Of(t)
	switch {
	case l.InMemory:
		return r, false
	case t.IsClass() || t.Kind == types.KindBox:
		return reference{referent: t}, true
	case t.IsClassBound() || t.IsAnyError():
		return r, true
	case t.Kind == types.KindFunction:
		return reference{piece: contextWord, optional: true}, true
	case t.IsEnum():
		var only *types.Type
		for _, payload := range l.Enum.Payloads {
			if payload != nil && p.layouts.Of(payload).Size > 0 {
				if only != nil {
					return r, false
				}
				only = payload
			}
		}
		r, ok = p.soleReference(only) // the other cases leave the piece zero or use its spare values
		r.optional = r.optional || len(l.Enum.Payloads) > 1
		return r, ok
	case !isRecord(t):
		return r, false
	}
	for _, field := range l.Fields {
		if field.Type.IsTrivial() {
			continue
		}
		if ok {
			return r, false
		}
		if r, ok = p.soleReference(field.Type); !ok {
			return r, false
		}
		r.piece += field.First
	}
	return r, ok
}

// sharedReference covers an enum whose payloads are all one plain reference, as an indirect enum's are.
func (p *program) sharedReference(l *layout.Layout) (r reference, ok bool) {
	for _, payload := range l.Enum.Payloads {
		if payload == nil {
			r.optional = true
		} else if pieces := p.layouts.Of(payload).Pieces; len(pieces) != 1 || pieces[0].Referent == nil {
			return r, false
		}
	}
	return r, true
}

func (b *builder) adjustReference(r reference, object llvm.Value, direction adjustment) {
	if _, absent := llvm.Known(object); absent {
		return
	}
	switch {
	case b.onStack[object] != nil && direction == down:
		b.releaseOnStack(object)
	case r.optional:
		if direction == up {
			r.referent = nil
		}
		b.outline(direction.String()+" optional", r.referent, llvm.Void, value{object}, func(b *builder, args []llvm.Value) {
			b.If(b.isPresent(args[0]), func() { b.adjustReference(reference{referent: r.referent}, args[0], direction) })
			b.Return()
		})
	case direction == up:
		b.retain(object)
	default:
		b.release(object, r.referent)
	}
}

func (b *builder) isUniqueReference(t *types.Type, object llvm.Value) llvm.Value {
	if !t.IsOptional() {
		return b.isUnique(object)
	}
	return b.outline("is unique optional", nil, llvm.I1, value{object}, func(b *builder, args []llvm.Value) {
		b.If(b.isPresent(args[0]), func() { b.Return(b.isUnique(args[0])) })
		b.Return(llvm.False)
	})
}

func (b *builder) isPresent(object llvm.Value) llvm.Value {
	return b.Compare(llvm.GreaterOrEqual, object, llvm.Const(llvm.Ptr, layout.LeastAddress))
}

func isRecord(t *types.Type) bool { return t.IsStruct() || t.Kind == types.KindTuple }
