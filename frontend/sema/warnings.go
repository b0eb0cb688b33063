package sema

import (
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

func (b *body) warnf(at source.Range, format string, args ...any) {
	if b.trial == nil && !b.failed && !b.fn.Library {
		b.diags.Warnf(at, format, args...)
	}
}

// discarded is an expression that stands as a statement, where a value is probably meant for something.
func (b *body) discarded(e syntax.Expr) typed.Expr {
	if _, ok := e.(*syntax.ClosureExpr); ok {
		b.errorf(e.Range(), "this closure is never called; write 'do' before it for a block")
		return invalid(e.Range().Start)
	}
	value := b.expr(e)
	t := typeOf(value)
	if t.Kind == types.KindFunction && isName(e) {
		b.errorf(e.Range(), "this function is never called; write its arguments in parentheses")
	}
	for t.IsOptional() {
		t = t.Elem()
	}
	if t == types.Void || t.HasInvalid() || t.IsUninhabited() {
		return value
	}
	callee := b.declOf[calledBy(value)].decl
	switch {
	case callee == nil || callee.Kind == decl.Var || callee.Kind == decl.Subscript || callee.IsOperator() && callee.InLibrary():
		b.warnf(e.Range(), "this value of type '%v' is unused", typeOf(value))
	case !callee.HasAttribute("discardableResult"):
		b.warnf(e.Range(), "the result of '%s' is unused; write '_ = ' before it if that is meant", callee.FullName())
	}
	return value
}

func isName(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.NameExpr, *syntax.MemberExpr:
		return true
	}
	return false
}

// calledBy finds the function whose result e is, through the conversions around a call, or nil.
func calledBy(e typed.Expr) *typed.Func {
	switch e := e.(type) {
	case *typed.Call:
		return e.Func
	case *typed.Sequence:
		return calledBy(e.Result)
	case *typed.OptionalChain:
		return calledBy(e.Body)
	case *typed.Open:
		return calledBy(e.Body)
	case *typed.Enum:
		return calledBy(e.Payload)
	case *typed.Catch:
		return calledBy(e.Value)
	case *typed.Erase:
		return calledBy(e.Value)
	case *typed.RefCast:
		return calledBy(e.Value)
	}
	return nil
}

// warnOfNeedlessNilTest is for a `??`, or a comparison with `nil`.
func (b *body) warnOfNeedlessNilTest(operator string, u *usage, call typed.Expr, left *types.Type) {
	if callee := calledBy(call); left.IsOptional() || left.HasInvalid() || callee != nil && !callee.Library {
		return
	}
	if operator == "??" {
		b.warnf(u.args[1].at, "this will never be used, since the left side of '??' is '%v' and not an optional", left)
	} else if !b.generics().Conforms(left, b.protocol("ExpressibleByNilLiteral")) {
		b.warnf(u.at, "a value of type '%v' is never 'nil'", left)
	}
}

// warnOfPrintedOptional is for the value of an interpolation in a String.
func (b *body) warnOfPrintedOptional(arg argument, t *types.Type) {
	if cast, ok := arg.source.(*syntax.CastExpr); t.IsOptional() && arg.label == "" && (!ok || cast.Kind != syntax.CastCoerce) {
		b.warnf(arg.at, "this optional prints as 'Optional(...)' or 'nil'; give it a default with '??', or use 'String(describing:)'")
	}
}
