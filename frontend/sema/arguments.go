package sema

import (
	"fmt"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

type argument struct {
	operand
	label      string
	trailing   bool
	staysBoxed bool // it ends in `as any P`, without parentheses, and so is not opened
	// forwarded is set for a thunk's own parameter, which is already an array or closure if its like is
	// variadic or an autoclosure.
	forwarded bool
}

func (g *gen) arguments(written []syntax.Arg) []argument {
	args := make([]argument, len(written))
	for i, w := range written {
		args[i] = argument{label: w.Label.Name, trailing: w.Trailing}
		if inout, ok := w.Value.(*syntax.InoutExpr); ok {
			args[i].operand = g.access(inout.X, writing)
			args[i].typ, args[i].at = types.Inout(args[i].typ), inout.Range()
		} else if _, ok := w.Value.(*syntax.StmtExpr); ok {
			args[i].operand = g.fail(w.Value.Range(), "an 'if' or 'switch' can give a value only to a variable, 'return' or 'throw'")
		} else {
			args[i].operand = g.expr(w.Value)
			cast, isCast := args[i].source.(*syntax.CastExpr)
			args[i].staysBoxed = isCast && cast.Kind == syntax.CastCoerce && cast.Range() == w.Value.Range()
		}
	}
	return args
}

// matchArguments gives the arguments for each parameter of d, or says why the labels do not fit.
func matchArguments(d *decl.Decl, args []argument) (matched [][]int, problem func() string) {
	params := d.WrittenParams()
	matched = make([][]int, len(params))
	next := 0
	for i, p := range params {
		switch {
		case next == len(args):
		case args[next].trailing && args[next].label == "" && (next == 0 || !args[next-1].trailing):
			if takesTrailingClosure(d, i, args[next+1:]) {
				matched[i], next = []int{next}, next+1
			}
		case args[next].label == p.Label:
			matched[i], next = []int{next}, next+1
			for ; p.Variadic && next < len(args) && args[next].label == "" && !args[next].trailing && !args[next].forwarded; next++ {
				matched[i] = append(matched[i], next)
			}
		}
		if matched[i] != nil || p.Default != nil || p.Variadic {
			continue
		}
		return nil, func() string {
			if len(args) == len(params) {
				return fmt.Sprintf("incorrect argument labels '%s'", labelsOf(args))
			} else if len(args) > len(params) && next < len(args) && args[next].label != "" {
				return strayArgument(d, args[next])
			}
			return fmt.Sprintf("missing argument for parameter '%s'", parameterName(p, i))
		}
	}
	if next < len(args) {
		return nil, func() string { return strayArgument(d, args[next]) }
	}
	return matched, nil
}

func strayArgument(d *decl.Decl, arg argument) string {
	switch {
	case arg.label == "":
		return "extra argument"
	case slices.Contains(d.Labels(), arg.label):
		return fmt.Sprintf("misplaced argument '%s'", arg.label)
	}
	return fmt.Sprintf("extra argument '%s'", arg.label)
}

func parameterName(p *syntax.Param, i int) string {
	if p.Label != "" {
		return p.Label
	}
	return fmt.Sprint("#", i+1)
}

// takesTrailingClosure reports whether the first trailing closure belongs to the i'th parameter. It passes over one
// with a default if that is no function, or if a later parameter needs the closure.
func takesTrailingClosure(d *decl.Decl, i int, later []argument) bool {
	params := d.WrittenParams()
	if params[i].Default == nil && !params[i].Variadic {
		return true
	}
	t := closureType(d.Interface().Params[i])
	for _, q := range params[i+1:] {
		if len(later) > 0 && q.Label == later[0].label {
			break
		}
		if q.Default == nil && !q.Variadic {
			return false
		}
	}
	// In language mode 5 a lone trailing closure goes to the last parameter that could take it as well.
	if len(later) == 0 && t.Kind == types.KindFunction && slices.ContainsFunc(d.Interface().Params[i+1:], func(q decl.Param) bool {
		other := closureType(q)
		return other.Kind == types.KindFunction && len(other.Params()) == len(t.Params())
	}) {
		return false
	}
	return t.Kind == types.KindFunction || t == types.Any || t.Kind == types.KindParam
}

// closureType is the type that a closure would have as the argument for p.
func closureType(p decl.Param) *types.Type {
	t := argumentType(p, p.Type)
	for t.IsOptional() {
		t = t.Elem()
	}
	return t
}

// argumentType is what one written argument converts to, for a parameter of type t.
func argumentType(p decl.Param, t *types.Type) *types.Type {
	switch {
	case p.IsInout():
		return types.Inout(t)
	case p.Variadic:
		return t.Elem()
	case p.IsAutoclosure():
		return t.Result()
	}
	return t
}

// pass constrains an argument, given the type of the parameter within a function type.
func (g *gen) pass(arg argument, to *types.Type, implicitInout bool) {
	origin := g.origin(arg.at, "expected an argument of type '%[2]v', but this is '%[1]v'")
	if to.Kind != types.KindInout && !implicitInout {
		g.noteConversion(conversion{value: arg.source, to: g.Resolve(to), format: origin.Format})
	}
	pointer := g.Head(to)
	if pointer.IsOptional() {
		pointer = g.Head(pointer.Elem())
	}
	switch given := arg.typ.Kind == types.KindInout; {
	case to.Kind == types.KindInout && (given || implicitInout || arg.forwarded):
		if given {
			g.suspect(arg.at, func(f *solver.Failure) string {
				if f.Range != arg.at || f.Expected == nil {
					return ""
				}
				return fmt.Sprintf("an inout argument must be a variable of type '%v', but this is '%v'", f.Expected, f.Found)
			})
		}
		g.Equal(arg.typ.WithoutInout(), to.Elem(), origin)
	case to.Kind == types.KindInout:
		g.fail(arg.at, "an argument for an inout parameter needs '&'")
	case given && pointer.Primitive() != types.Pointer:
		g.fail(arg.at, "'&' is used for a parameter that is not inout")
	case implicitInout:
		g.Convert(arg.typ, to, 0, origin)
	default:
		g.Convert(arg.typ, to, solver.AsArgument, origin)
	}
}

// passing collects what building a call's arguments finds out.
type passing struct {
	*gen
	b       *body
	prelude []typed.Stmt // must run first, and last until the call returns
	throws  throwing     // when the functions that are passed do
}

// argument builds one argument for a parameter of the given final type.
func (p *passing) argument(arg argument, to *types.Type, escapes bool) typed.Expr {
	b := p.b
	if arg.use != nil {
		arg.use.noEscape = !escapes
	}
	value := p.value(b, arg.operand)
	switch {
	case typeOf(value).HasInvalid() || to.HasInvalid():
		return value
	case to.Kind == types.KindInout:
		b.requireMutable(p.scope, value, arg.at, "cannot change", false)
		return value
	case to.Kind == types.KindFunction:
		p.throws = max(p.throws, b.whenCalled(value))
		return b.coerceFunction(value, to, escapes)
	case to.IsOptional() && to.Elem().Kind == types.KindFunction:
		p.throws = max(p.throws, b.whenCalled(value))
	}
	return b.coerce(p.pointer(arg, value, to), to)
}

// autoclosure builds a function of type t that evaluates the argument.
func (p *passing) autoclosure(arg argument, t *types.Type, escapes bool) typed.Expr {
	value := p.b.closureOf(t, arg.at, escapes, func(inner *body, _ []typed.Expr) typed.Expr {
		inner.tried = p.b.tried
		return p.valueAs(inner, arg.operand, t.Result())
	})
	p.throws = max(p.throws, p.b.whenCalled(value))
	return value
}

// pointer turns a variable, array or string into a pointer, if the parameter is one.
func (p *passing) pointer(arg argument, value typed.Expr, to *types.Type) typed.Expr {
	b, t, at := p.b, typeOf(value), arg.at.Start
	if to.IsOptional() {
		to = to.Elem()
	}
	switch {
	case to.Primitive() != types.Pointer:
	case arg.typ.Kind == types.KindInout:
		b.requireMutable(p.scope, value, arg.at, "cannot take the address of", false)
		if t.Is(types.KnownArray) {
			return b.callLibrary(at, "_mutableArrayAddress", t.Args, value)
		}
		return b.callLibrary(at, "_address", []*types.Type{t}, value)
	case t == b.text:
		return p.pointer(arg, b.callLibrary(at, "_terminatedBytes", nil, value), to)
	case t.IsOptional() && t.Elem() == b.text:
		return p.pointer(arg, b.callLibrary(at, "_optionalTerminatedBytes", nil, value), to)
	case wrapped(t).Is(types.KnownArray):
		kept := temporary(t)
		p.prelude = append(p.prelude, declare(kept, value), &typed.Defer{At: typed.At{Pos: at},
			Body: blockOf(eval(b.callLibrary(at, "_keepAlive", []*types.Type{t}, read(kept, at))))})
		if t.IsOptional() {
			return b.callLibrary(at, "_optionalArrayAddress", t.Elem().Args, read(kept, at))
		}
		return b.callLibrary(at, "_arrayAddress", t.Args, read(kept, at))
	}
	return value
}

// all builds the arguments of a call to the declaration that r refers to, one for each parameter.
func (p *passing) all(r *reference, args []argument, matched [][]int, at source.Range) (values []typed.Expr) {
	b := p.b
	for i, param := range r.d.Interface().Params {
		t := p.final(b, r.params[i], at)
		var arg argument
		if len(matched[i]) > 0 {
			arg = args[matched[i][0]]
		}
		text, isText := arg.source.(*syntax.StringLiteral)
		var value typed.Expr
		switch {
		case t.HasInvalid():
			value = invalid(at.Start)
		case param.Variadic && !arg.forwarded:
			var elements []typed.Expr
			for _, j := range matched[i] {
				elements = append(elements, p.argument(args[j], t.Elem(), true))
			}
			value = b.arrayOf(t.Elem(), at.Start, elements)
		case matched[i] == nil:
			value = b.defaultArgument(r.d, i, p.typeArgs(b, r), t, at)
		case param.IsAutoclosure() && !arg.forwarded:
			value = p.autoclosure(arg, t, param.Escapes())
		case isText && r.d.HasAttribute("_builtin"):
			value = b.staticText(text.Value, text.Start)
		case param.IsInout():
			value = p.argument(arg, types.Inout(t), true)
		default:
			value = p.argument(arg, t, param.Escapes())
		}
		values = append(values, value)
	}
	return values
}
