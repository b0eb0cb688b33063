package decl

import (
	"slices"

	"swc/frontend/syntax"
	"swc/internal/source"
	"swc/ir/types"
)

func (r *resolver) applyAlias(d *Decl, base *types.Type, args []*types.Type, at source.Range) *types.Type {
	underlying := d.aliased()
	var sub types.Substitution
	if base != nil {
		sub = d.Owner.Substitution(base)
	}
	if underlying == nil {
		target := d.bareTarget()
		if target.Kind == Alias {
			return r.applyAlias(target, sub.Apply(target.selfType()), args, at)
		}
		return r.applyNominal(target, sub.Apply(target.selfType()), args, at)
	}
	if _, written := d.written(); len(written.Params)+len(args) > 0 {
		args, ok := r.arguments(d, args, len(written.Params), at)
		if !ok {
			return types.Invalid
		}
		sub = types.Substitution{Params: slices.Concat(sub.Params, d.OwnParams()), Args: slices.Concat(sub.Args, args)}
		r.checkArguments(d, sub, at)
	}
	return sub.Apply(underlying)
}

// aliased is the type that an alias stands for, or nil if that is a generic type without its arguments.
func (d *Decl) aliased() *types.Type {
	if d.face != nil {
		return d.face.Result
	}
	r := &resolver{scope: d.Inner(), structural: true}
	if d.resolving {
		return r.fail(d.Range, "type alias '%s' refers to itself", d.Name)
	}
	if d.bareTarget() != nil {
		return nil
	}
	d.resolving = true
	d.face = &Interface{Result: r.resolve(d.Node.(*syntax.TypeAliasDecl).Type)}
	d.resolving = false
	return d.face.Result
}

// bareTarget finds the generic type or alias that the alias d names without arguments, or returns nil.
func (d *Decl) bareTarget() *Decl {
	named, ok := d.Node.(*syntax.TypeAliasDecl).Type.(*syntax.NamedType)
	if !ok || len(named.Args) > 0 {
		return nil
	}
	target := d.Inner().findDeclared(named)
	if target == nil || d.Scope.isInside(target) || target.Owner.IsProtocol() ||
		target.Owner != nil && target.selfType().HasParam() && !d.Scope.isInside(target.Owner.Type) {
		return nil
	}
	if _, written := target.written(); len(written.Params) > 0 || target.Kind == Nominal && len(target.inner.names) > 0 {
		return target
	}
	return nil
}
