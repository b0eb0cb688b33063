package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

// conformanceSignature is the signature under which a conformance implements a requirement, with self for Self.
func conformanceSignature(conformer, requirement *decl.Decl, self *types.Type) (*types.Signature, types.Substitution) {
	generics := conformer.Declaring(requirement.Owner.Type.Protocol).Scope.Generics()
	if self.Kind == types.KindParam {
		generics = generics.Extended([]*types.Param{self.Param},
			[]types.Requirement{{Kind: types.Inherits, Subject: self, Other: conformer.Nominal.Declared()}})
	}
	sub := requirement.Owner.Substitution(self)
	return withOwnGenerics(generics, requirement, sub), sub
}

// withOwnGenerics adds the generic parameters that the member d has of its own, with its owner's substituted.
func withOwnGenerics(generics *types.Signature, d *decl.Decl, owner types.Substitution) *types.Signature {
	var requirements []types.Requirement
	for _, r := range d.OwnRequirements() {
		requirements = append(requirements, r.Substituted(owner))
	}
	return generics.Extended(d.OwnParams(), requirements)
}

type thunkKey struct {
	abstract *typed.Func
	owner    *decl.Decl // the conforming type, or the override
}

// Witness implements typed.Resolver.
func (c *checker) Witness(requirement *typed.Func, typeArgs []*types.Type) (*typed.Func, []*types.Type) {
	wanted := c.declOf[requirement]
	_, declaring := types.FindConformance(typeArgs[0], requirement.Requirement)
	conformer, args := c.table.OfNominal(declaring.Nominal), declaring.Args
	witness := c.witnessFor(conformer, wanted.decl)
	// A subclass shares the conformance, and is Self in it, unless the witness needs Self to be the class itself.
	covariant := declaring.IsClass() && !declaring.Nominal.Final
	if covariant {
		args = append(slices.Clip(args), typeArgs[0])
	}
	key := thunkKey{requirement, conformer}
	if c.thunks[key] == nil {
		self := conformer.Nominal.Declared()
		if covariant {
			self = types.NewParam("Self").Type()
		}
		generics, sub := conformanceSignature(conformer, wanted.decl, self)
		thunk := thunkLike(requirement, generics, sub)
		thunk.Name, thunk.Library = conformer.QualifiedName()+":"+requirement.Name, conformer.InLibrary() || witness == nil || witness.InLibrary()
		if c.thunks[key] = thunk; witness == nil {
			c.reportMissing(conformer, requirement.Requirement, []*decl.Decl{wanted.decl})
		} else {
			if covariant && witness.InProtocolExtension() && slices.ContainsFunc(witness.Scope.Generics().Requirements, isSameType) {
				self = conformer.Nominal.Declared()
			}
			if !wanted.decl.IsInstanceMember() {
				self = types.Metatype(self)
			}
			c.forward(thunk, wanted, witness, self)
		}
	}
	return c.thunks[key], slices.Concat(args, typeArgs[1:])
}

func isSameType(r types.Requirement) bool { return r.Kind == types.SameType }

// Override implements typed.Resolver.
func (c *checker) Override(method *typed.Func, typeArgs []*types.Type, class *types.Type) (*typed.Func, []*types.Type) {
	wanted := c.declOf[method]
	override := c.table.OfNominal(class.Nominal).Implementation(wanted.decl)
	for wanted.writes() && !override.IsSettable() { // it overrides only the getter, since it cannot see the setter
		override = override.Overridden()
	}
	if override == wanted.decl {
		return method, typeArgs
	}
	key, owner := thunkKey{method, override}, override.Owner
	if c.thunks[key] == nil {
		sub, self := wanted.decl.Owner.Substitution(owner.SelfType()), owner.SelfType()
		thunk := thunkLike(method, withOwnGenerics(owner.Scope.Generics(), wanted.decl, sub), sub)
		thunk.Name, thunk.Library = owner.Type.QualifiedName()+":"+method.Name, override.InLibrary()
		if !override.IsInstanceMember() {
			self = types.Metatype(self)
		}
		c.thunks[key] = thunk
		c.forward(thunk, wanted, override, self)
	}
	return c.thunks[key], slices.Concat(owner.Substitution(class).Args, typeArgs[len(wanted.decl.Owner.Type.Nominal.Params):])
}

// thunkLike makes a function with the parameters and conventions of another.
func thunkLike(model *typed.Func, generics *types.Signature, sub types.Substitution) *typed.Func {
	apply := func(t *types.Type) *types.Type { return generics.Reduce(sub.Apply(t)) }
	like := func(v *typed.Var) *typed.Var {
		copied := *v
		copied.Type = apply(v.Type)
		return &copied
	}
	thunk := &typed.Func{Range: model.Range, Thunk: true, Generics: generics, Self: like(model.Self), Result: apply(model.Result)}
	if thrown := apply(model.Thrown); thrown != nil && !thrown.Is(types.KnownNever) {
		thunk.Thrown = thrown
	}
	for _, p := range model.Params {
		thunk.Params = append(thunk.Params, like(p))
	}
	if model.Yields != nil {
		thunk.Yields = &ir.Param{Type: apply(model.Yields.Type), Convention: model.Yields.Convention}
	}
	return thunk
}

// forward gives a thunk, which has the given role, a body that uses target on a receiver of type self.
func (c *checker) forward(thunk *typed.Func, as role, target *decl.Decl, self *types.Type) {
	at := target.Range
	thunk.Range = at
	thunk.Body = types.Later(func() *typed.Block {
		b := c.newBody(thunk, target.Scope)
		b.tried = true
		var base *operand
		if target.Owner != nil {
			receiver := known(b.coerce(read(thunk.Self, at.Start), self))
			receiver.direct, base = !as.decl.IsRequirement(), &receiver
		}
		u := &usage{at: at, called: as.decl.Kind != decl.Var, args: forwarded(thunk.Params, as.decl, at.Start)}
		storage := as.decl.Kind == decl.Var || as.decl.Kind == decl.Subscript
		place := func(t *types.Type) typed.Expr {
			return b.infer(at, func(g *gen) operand {
				op := g.use(target, base, u)
				g.Equal(op.typ, t, g.origin(at, ""))
				return op
			})
		}
		switch {
		case storage && as.kind == syntax.AccessorSet:
			value := thunk.Params[len(thunk.Params)-1]
			return b.finish([]typed.Stmt{eval(assign(place(value.Type), read(value, at.Start)))})
		case storage && as.kind == syntax.AccessorModify:
			return b.finish([]typed.Stmt{&typed.Yield{At: typed.At{Pos: at.Start}, Value: place(thunk.Yields.Type)}})
		}
		return b.finish([]typed.Stmt{returning(b.coerce(b.infer(at, func(g *gen) operand {
			op := g.use(target, base, u)
			if len(target.OwnParams()) > 0 || target.Interface().Unwrapped {
				return g.converted(op, thunk.Result, 0, "") // the result may be all that decides a generic argument
			}
			return op
		}), thunk.Result))})
	})
}
