package lower

import (
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// builtin lowers a call of a function that the compiler implements; see ir.Builtin.
func (f *function) builtin(e *typed.Call) *ir.Value {
	in := &ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinNamed(e.Func.Builtin)}
	hasMessage := in.Builtin == ir.BuiltinTrap || in.Builtin == ir.BuiltinTrapIf
	var args []typed.Expr
	var params []*typed.Var
	var subjects []*types.Type
	for i, param := range parameters(e.Func) {
		switch {
		case param.Type.Kind == types.KindMetatype:
			if subject := param.Type.Elem(); !e.Func.Result.Contains(func(t *types.Type) bool { return t == subject }) {
				subjects = append(subjects, f.canonical(e.Func.Generics.Bind(e.TypeArgs).Apply(subject)))
			}
		case hasMessage && i == len(e.Args)-1:
			in.Text = fatalError(f.literalText(e.Args[i], "the message of a trap"))
		case in.Builtin == ir.BuiltinLanewise && i == len(e.Args)-1:
			in.Text = f.literalText(e.Args[i], "the operation on lanes")
		default:
			args, params = append(args, e.Args[i]), append(params, param)
		}
	}
	if subjects != nil {
		in.Type = types.Tuple(subjects, nil)
	}
	depth := f.depth()
	result := f.emitBuiltin(e, in, f.arguments(args, func(i int) ir.Param { return ir.Param{Convention: params[i].Convention} }, e).begin(f))
	f.popTo(depth)
	return result
}

func (f *function) emitBuiltin(e *typed.Call, in *ir.Inst, operands []operand) *ir.Value {
	result := f.typeOf(e)
	switch e.Func.Builtin {
	case "initialize":
		f.Store(f.consume(operands[1]), f.Value(ir.OpPointerAddr, operands[1].Type, operands[0].Value))
		return f.Void()
	case "take":
		return f.Take(f.Value(ir.OpPointerAddr, result, operands[0].Value))
	case "take_apart":
		slot := f.Value(ir.OpAllocStack, operands[0].Type)
		f.Store(f.consume(operands[0]), slot)
		operands[0] = operand{Value: slot}
	case "address_of":
		return f.Value(ir.OpAddrPointer, result, operands[0].Value)
	}
	if in.Builtin == ir.NoBuiltin {
		f.errorf("unknown builtin '%s'", e.Func.Builtin)
	}
	for _, op := range operands {
		in.Args = append(in.Args, op.Value)
	}
	switch declared := e.Func.Result; {
	case declared == types.Void:
		f.Emit(in)
		return f.Void()
	case declared.IsUninhabited():
		f.Emit(in)
		return f.diverge(result)
	}
	return f.Emit(in, result).Result()
}

// diverge ends a path that cannot go on, and returns a stand-in for the value that it would have given.
func (f *function) diverge(t *types.Type) *ir.Value {
	f.unreachable()
	return f.Value(ir.OpUndef, t)
}

func (f *function) literalText(e typed.Expr, role string) string {
	text, ok := e.(*typed.Text)
	if !ok {
		f.errorf("%s must be a string literal", role)
		return ""
	}
	return text.Value
}

func fatalError(message string) string {
	if message == "" {
		return "Fatal error"
	}
	return "Fatal error: " + message
}

func (f *function) trap(message string) {
	f.Emit(&ir.Inst{Op: ir.OpBuiltin, Builtin: ir.BuiltinTrap, Text: fatalError(message)})
	f.unreachable()
}
