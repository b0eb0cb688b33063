package sema

import (
	"cmp"
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir"
	"swc/ir/types"
)

type witnessKey struct {
	conformer, requirement *decl.Decl
}

// witnessFor finds the member with which a type meets a requirement of one of its own conformances, or nil.
func (c *checker) witnessFor(conformer, requirement *decl.Decl) *decl.Decl {
	key := witnessKey{conformer, requirement}
	best, known := c.witnesses[key]
	if known {
		return best
	}
	candidates := c.table.Members(conformer.Nominal.Declared(), requirement.Name, nil)
	if requirement.IsOperator() {
		candidates = slices.Concat(candidates, decl.Filter(c.table.Operators(requirement.Name), func(d *decl.Decl) bool { return d.Owner == nil }))
	}
	u := &usage{at: requirement.Range}
	for _, candidate := range candidates {
		if conformer.MayWitness(requirement.Owner.Type.Protocol, candidate) && c.isWitness(conformer, requirement, candidate) &&
			(best == nil || (&rank{c, candidate, u}).Compare(&rank{c, best, u}) > 0) {
			best = candidate
		}
	}
	// An enum with raw values compares by case, which is faster than the library's comparison of the raw values.
	if best == nil || best.InLibrary() && best.InProtocolExtension() && conformer.RawType() != nil {
		best = cmp.Or(conformer.Derive(requirement), best)
	}
	c.witnesses[key] = best
	return best
}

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

// hasShapeOf checks what a witness must share with its requirement apart from types.
func hasShapeOf(candidate, requirement *decl.Decl) bool {
	kind, static := candidate.Kind, candidate.Static || candidate.IsOperator()
	if kind == decl.Case {
		if kind, static = decl.Func, true; candidate.WrittenParams() == nil {
			kind = decl.Var
		}
	}
	if kind != requirement.Kind || static != requirement.Static || !candidate.HasLabels(requirement.Labels()) ||
		requirement.IsOperator() && fixityOf(candidate) != fixityOf(requirement) {
		return false
	}
	if candidate.HasMutatingGetter() && !requirement.HasMutatingGetter() {
		return false
	}
	return (!candidate.IsMutating() || requirement.IsMutating()) && (candidate.IsSettable() || !requirement.IsSettable()) &&
		(candidate.Failability() != syntax.Failable || requirement.Failability() != syntax.NotFailable) &&
		(candidate.Interface().Thrown == nil || requirement.Interface().Thrown != nil)
}

func (c *checker) isWitness(conformer, requirement, candidate *decl.Decl) bool {
	return hasShapeOf(candidate, requirement) && c.hasTypesOf(conformer, requirement, candidate)
}

func (c *checker) hasTypesOf(conformer, requirement, candidate *decl.Decl) bool {
	self, at := conformer.Nominal.Declared(), candidate.Range
	// A subclass shares the witness, so one that gives Self must give the subclass.
	givesSelf := requirement.Kind != decl.Init && isOrWraps(requirement.Type(), requirement.Owner.SelfType())
	if givesSelf && self.IsClass() && !self.Nominal.Final && !candidate.InProtocolExtension() && withoutDynamicSelf(candidate.Type(), nil) == candidate.Type() {
		return false
	}
	generics, sub := conformanceSignature(conformer, requirement, self)
	g := c.newBody(&typed.Func{Generics: generics}, conformer.Containers[0].Scope).newGen()
	var base *operand
	if candidate.Owner != nil {
		base = &operand{typ: self}
	}
	r, origin, wanted := g.instantiate(candidate, base, at), g.origin(at, ""), requirement.Interface()
	for i, p := range wanted.Params {
		if given := candidate.Interface().Params[i]; given.IsInout() != p.IsInout() || given.Variadic != p.Variadic {
			return false
		}
		g.Equal(generics.Reduce(sub.Apply(p.Type)), r.params[i], origin)
	}
	if candidate.Kind != decl.Init {
		g.Equal(r.result, generics.Reduce(sub.Apply(wanted.Result)), origin)
	}
	return g.broken || g.Solve(at) == nil
}

// isOrWraps reports whether t is the given type or has it as a part, other than as the base of an associated type.
func isOrWraps(t, part *types.Type) bool {
	return t == part || t.Kind != types.KindMember && slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return isOrWraps(arg, part) })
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
