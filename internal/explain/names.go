package explain

import (
	"slices"
	"strings"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// maxSteps bounds each walk along the definitions or uses of a value.
const maxSteps = 24

// ownName is the name of the user's variable that v is, if any. Inlining leaves the library's names on values too.
func (s *Study) ownName(b *body, v *ir.Value) string {
	name, _, _ := strings.Cut(v.Name, "._") // a part of one of the library's structs
	root, _, _ := strings.Cut(name, ".")
	if name == "" || name[0] == '_' {
		return ""
	}
	if v.Def == nil && b.homes[v.ID] == b.Entry() {
		if b.Library || b.Thunk {
			return ""
		}
		return name
	}
	def := v.Def
	if def == nil {
		def = b.homes[v.ID].Insts[0]
	}
	for _, pos := range s.stack(def.Loc) {
		if s.variables[variable{s.functionAt(pos), root}] && (root != "self" || s.isWritten(def.Loc.Pos)) {
			return name
		}
	}
	return ""
}

// expression is how the user's code would get at a value or address, or "".
func (s *Study) expression(b *body, v *ir.Value) string { return s.trace(b, v, maxSteps) }

func (s *Study) trace(b *body, v *ir.Value, steps int) string {
	if name := s.ownName(b, v); name != "" || steps <= 0 {
		return name
	}
	return s.source(b, v, steps-1)
}

// source is expression for where a value comes from, whatever its own name.
func (s *Study) source(b *body, v *ir.Value, steps int) string {
	in := v.Def
	if in == nil {
		return s.mergedName(b, v, steps/2)
	}
	switch in.Op {
	case ir.OpField, ir.OpFieldAddr, ir.OpObjectField:
		return s.member(b, in, in.Index, steps)
	case ir.OpDestructure:
		return s.member(b, in, slices.Index(in.Results, v), steps)
	case ir.OpGlobalAddr:
		if s.isUsers(in.Global.Pos) && s.module.Remarks.Kept[in.Global].Cause != ir.BuiltOnce {
			return in.Global.Name
		}
	case ir.OpPointerAddr:
		if storage := storageBehind(in.Args[0]); storage != nil {
			if whole := s.trace(b, storage, steps); whole != "" {
				return whole + "[…]"
			}
		}
	case ir.OpAggregate, ir.OpEnum:
		if parts := filtered(in.Args, (*ir.Value).IsManaged); len(parts) == 1 && s.libraryName(v.Type) != "" {
			return s.trace(b, parts[0], steps)
		}
	case ir.OpCopy, ir.OpLoad, ir.OpBorrow, ir.OpTake, ir.OpRefCast, ir.OpMoveRefCast, ir.OpPayload, ir.OpTakePayload,
		ir.OpPayloadAddr, ir.OpUnwrap, ir.OpUnwrapAddr, ir.OpBoxAddr, ir.OpStrengthen, ir.OpErase:
		return s.trace(b, in.Args[0], steps)
	}
	return ""
}

// mergedName names a block parameter, if all that flows into it and has a name has the same one.
func (s *Study) mergedName(b *body, v *ir.Value, steps int) (name string) {
	const maxInputs = 3
	home := b.homes[v.ID]
	if len(b.preds[home.ID]) > maxInputs {
		return ""
	}
	for _, pred := range b.preds[home.ID] {
		if jump := pred.Terminator(); jump.Op == ir.OpJump {
			input := s.trace(b, jump.Args[slices.Index(home.Params, v)], steps)
			if name == "" {
				name = input
			} else if input != "" && input != name {
				return ""
			}
		}
	}
	return name
}

// member names a field. The parts of the library's types go by the name of the whole.
func (s *Study) member(b *body, in *ir.Inst, field, steps int) string {
	whole, t := s.trace(b, in.Args[0], steps), in.Args[0].Type
	switch {
	case s.libraryName(t) != "", t.Kind == types.KindTuple && (!s.isWritten(in.Loc.Pos) || t.Label(field) == ""):
		return whole
	case whole == "" && t.Kind == types.KindNominal:
		whole = t.Nominal.Name
	}
	return ir.PartName(whole, t, field)
}

// storageBehind is the array or storage whose elements a pointer leads into, or nil.
func storageBehind(pointer *ir.Value) *ir.Value {
	for in := pointer.Def; in != nil && len(in.Args) > 0; in = in.Args[0].Def {
		switch {
		case in.Builtin == ir.BuiltinTailAddress:
			return in.Args[0]
		case in.Op == ir.OpDestructure && makesLiteral(in.Args[0].Def):
			return in.Results[0]
		case in.Op != ir.OpBuiltin:
			return nil
		}
	}
	return nil
}

// subject names a value in a sentence.
func (s *Study) subject(b *body, v *ir.Value) string {
	name := s.expression(b, v)
	if producer := s.producer(v); name == "" && producer != "" {
		return "the result of " + producer
	}
	return s.named(name, v)
}

// producer names the call or the syntax that made a value, if that shows.
func (s *Study) producer(v *ir.Value) string {
	for range maxSteps {
		in := v.Def
		switch {
		case s.libraryName(v.Type) == "DefaultStringInterpolation":
			return interpolation
		case in == nil:
			return ""
		case in.Op == ir.OpCall && !isArguments(v.Type):
			return s.calleeName(in)
		case in.Instantiates() || in.Op == ir.OpLoad || in.Op == ir.OpTake:
			if entry := s.entry(in); entry != nil && (in.Instantiates() || analysis.PlaceOf(in.Args[0]).Kind == analysis.InSlot) {
				return called(entry)
			} else if in.Instantiates() || analysis.BaseOf(in.Args[0]).Def == nil {
				return ""
			}
			return s.slotOwner(analysis.BaseOf(in.Args[0]).Def)
		case in.Op == ir.OpCopy || len(in.Args) == 1 && s.libraryName(v.Type) != "" && in.Op != ir.OpBuiltin:
			v = in.Args[0]
		default:
			return ""
		}
	}
	return ""
}

// slotOwner names the part of the library whose local variable an instruction makes, if it does.
func (s *Study) slotOwner(in *ir.Inst) string {
	if in.Op != ir.OpAllocStack {
		return ""
	}
	if entry := s.entry(in); entry != nil {
		return called(entry)
	}
	for _, use := range s.owners[in].uses[in.Result().ID] {
		if entry := s.entry(use.Inst); entry != nil && called(entry) == interpolation {
			return interpolation
		}
	}
	return ""
}

func (s *Study) named(expression string, v *ir.Value) string {
	switch {
	case expression != "":
		return code(expression)
	case s.isInternal(v.Type):
		return temporary
	}
	return article(code(s.spelled(v.Type)))
}

// variableAt names the memory that a store goes to.
func (s *Study) variableAt(b *body, address *ir.Value) string {
	base := analysis.BaseOf(address)
	switch name := s.expression(b, address); {
	case name != "" && base.DefinedBy(ir.OpGlobalAddr):
		return "the global " + code(name)
	case name != "":
		return code(name)
	case base.DefinedBy(ir.OpPointerAddr):
		if storage := storageBehind(base.Def.Args[0]); storage != nil {
			if name := s.futureName(b, storage); name != "" {
				return code(name)
			} else if s.producer(storage) == arrayLiteral {
				return "an array literal"
			} else if entry := s.entry(base.Def); entry != nil && !mutates(entry) {
				return "the result of " + called(entry)
			}
			return s.named("", storage)
		}
		return "a collection"
	case base.DefinedBy(ir.OpAllocStack) && s.slotOwner(base.Def) != "":
		return "the result of " + s.slotOwner(base.Def)
	case base.DefinedBy(ir.OpAllocStack):
		return temporary
	case base.DefinedBy(ir.OpBoxAddr):
		return "a box"
	}
	return "memory"
}

// handedOn is the value that a use makes its argument a part of, or nil.
func handedOn(use ir.Use) *ir.Value {
	switch use.Inst.Op {
	case ir.OpAggregate, ir.OpEnum, ir.OpErase, ir.OpMoveRefCast, ir.OpAllocBox, ir.OpTakePayload:
		return use.Inst.Result()
	case ir.OpJump:
		return use.Inst.Succs[0].Params[use.Arg]
	}
	return nil
}

// fate follows an owned value into whatever it becomes a part of. It ends at a variable, or at a use that takes the
// value out of sight, or at the last value, which is only destroyed.
func (s *Study) fate(b *body, v *ir.Value) (last *ir.Value, use ir.Use) {
	for range maxSteps {
		if use = b.consumer(v); use.Inst == nil || handedOn(use) == nil {
			return v, use
		}
		if v = handedOn(use); s.ownName(b, v) != "" {
			break
		}
	}
	return v, ir.Use{}
}

// futureName is the variable that a new value ends up in, or "".
func (s *Study) futureName(b *body, v *ir.Value) string {
	last, use := s.fate(b, v)
	if use.Inst != nil && use.Inst.Op == ir.OpStore {
		return s.expression(b, use.Inst.Args[1])
	}
	return s.ownName(b, last)
}

const temporary = "a temporary"

const merged = "one of several values that an expression can have"

// destination says what becomes of an owned value: "stored in `x`".
func (s *Study) destination(b *body, v *ir.Value) string {
	last, use := s.fate(b, v)
	switch in := use.Inst; {
	case in == nil && s.ownName(b, last) != "" && last.Def == nil:
		return "assigned to " + code(s.ownName(b, last))
	case in == nil && s.ownName(b, last) != "":
		return "put in " + code(s.ownName(b, last))
	case in == nil:
		if last.Def == nil {
			return merged
		}
		if last.Type.Kind == types.KindExistential {
			return "converted to " + code(last.Type)
		}
		return "put in " + s.named("", last)
	case in.Op == ir.OpStore && s.variableAt(b, in.Args[1]) == temporary:
		return "copied to a temporary, as for a change through a setter or an observer"
	case in.Op == ir.OpStore:
		return "stored in " + s.variableAt(b, in.Args[1])
	case in.Op == ir.OpReturn:
		return "returned"
	case in.Op == ir.OpThrow:
		return "thrown"
	case in.Op == ir.OpClosure:
		return "captured by a closure"
	case in.IsCall():
		return "handed over to " + s.calleeName(in)
	}
	return "taken apart"
}

func (s *Study) calleeName(call *ir.Inst) string {
	if entry := s.entry(call); entry != nil {
		return called(entry)
	}
	if call.Callee.Dispatch == ir.ViaValue {
		return "a function value"
	}
	return title(call.Callee.Func)
}
