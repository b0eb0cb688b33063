package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// reference is a declaration as one expression uses it, with types or variables for its generic parameters.
type reference struct {
	d      *decl.Decl
	at     source.Range
	base   *operand
	self   *types.Type // the type that it is used as a member of, or nil
	static bool        // the base is a metatype
	opened *opening    // set if the base is an existential

	args           []*types.Type
	params         []*types.Type // as the callee's body sees them
	result, thrown *types.Type
	usesDefaults   bool
}

// instantiate gives d's generic parameters their arguments, and requires what d requires of them.
func (g *gen) instantiate(d *decl.Decl, base *operand, at source.Range) *reference {
	r, generics := &reference{d: d, at: at, base: base}, d.Generics()
	satisfied := 0
	switch {
	case base != nil && d.Owner.IsProtocol() && d.Owner.Type.Protocol.Marker: // every type has the member, as it is
		r.self = g.Resolve(base.typ)
		r.args = []*types.Type{r.self}
	case base != nil:
		if r.self, r.static = instanceType(g.Resolve(base.typ)); r.self.Kind == types.KindExistential && d.Owner.IsProtocol() {
			r.opened = newOpening(r.self)
			r.self = r.opened.param.Type()
		}
		owner := r.self
		if !d.Owner.IsProtocol() {
			satisfied = len(d.Owner.Type.Generics().AllRequirements())
			if class := g.body.generics().ClassOf(owner); class != nil {
				owner = class
			}
		}
		r.args = slices.Clone(d.Owner.Substitution(owner).Args)
	case d.IsLocal():
		r.args, satisfied = d.Scope.Generics().Identity(), len(d.Scope.Generics().AllRequirements())
	}
	for len(r.args) < len(generics.AllParams()) {
		r.args = append(r.args, g.NewVariable())
	}
	sub, origin, face := generics.Bind(r.args), g.origin(at, ""), d.Interface()
	if base == nil && d.Owner != nil {
		r.self, r.static = sub.Apply(d.Owner.SelfType()), true
	}
	for _, requirement := range generics.AllRequirements()[satisfied:] {
		g.Require(requirement.Substituted(sub), origin)
	}
	self := r.self
	if base != nil && base.self != nil {
		self = base.self
	}
	open := func(t *types.Type) *types.Type {
		return g.valid(g.Open(substituteWithSelf(t, sub, self), origin))
	}
	for _, p := range face.Params {
		t := open(p.Type)
		if r.params = append(r.params, t); t.Kind == types.KindFunction && t.Thrown() != nil && t.Thrown().Kind == types.KindVariable {
			g.Fallback(t.Thrown(), g.Never, origin)
		}
	}
	if r.result = open(face.Result); face.Thrown != nil {
		r.thrown = open(face.Thrown)
	}
	if d.Kind == decl.Init {
		if r.result = r.self; d.Failability() != syntax.NotFailable {
			r.result = g.Optional.Of(r.self)
		}
	}
	return r
}

func (s *session) typeArgs(b *body, r *reference) []*types.Type {
	args := make([]*types.Type, len(r.args))
	for i, arg := range r.args {
		if arg = s.Resolve(arg); arg.HasVariable() && !s.broken {
			s.broken = true
			b.errorf(r.at, "generic parameter '%s' of '%s' could not be inferred", r.d.Generics().Params[i].Name, r.d.BaseName())
		}
		if args[i] = s.final(b, arg, r.at); decl.IsNoncopyable(args[i]) && r.d.NeedsCopyable(i) {
			b.errorf(r.at, "'%s' needs a type that is copyable, but '%v' is not", r.d.BaseName(), args[i])
		}
	}
	return args
}

// use describes one way to read a name: as the declaration d.
func (g *gen) use(d *decl.Decl, base *operand, u *usage) (op operand) {
	if u.step != nil {
		if u.step.member = d; d.Kind != decl.Var && d.Kind != decl.Subscript || d.Static {
			return g.fail(u.at, "a key path cannot refer to the %s '%s'", d.Noun(), d.FullName())
		}
	}
	if d.IsMissingProjection() {
		return g.fail(u.at, "there is no '%s', because its property wrapper has no 'projectedValue'", d.Name)
	}
	if d.Kind == decl.Var && d.Owner == nil && !g.hasAccessors(d) && d.Wrapped == nil {
		op = g.local(d, u.nameRange())
	} else if kind := attributeText(d, "_typedByChecker"); kind != "" {
		return g.typedByChecker(kind, d, u)
	} else {
		if why, is := d.Unavailability(); is && (g.body.owner == nil || !g.body.owner.IsInRetiredCode()) {
			return g.fail(u.at, "'%s' is unavailable%s", d.FullName(), why)
		}
		if d.HasAttribute("_disfavoredOverload") {
			g.Penalize(solver.Disfavored, u.at)
		}
		r := g.instantiate(d, base, u.at)
		switch {
		case g.Failed():
			return operand{typ: types.Invalid, at: u.at}
		case len(u.genericArgs) > 0:
			return g.fail(u.at, "a function's generic arguments cannot be written; give its arguments or result a type")
		case d.Kind == decl.Var || d.Kind == decl.Subscript:
			op = g.storage(r, u)
		case r.static && d.IsInstanceMember():
			g.Penalize(solver.Disfavored, u.at)
			return g.callIfAsked(g.unboundMethod(r), u)
		case d.IsPlainCase():
			return g.callIfAsked(g.functionValue(r), u)
		case u.called:
			if op = g.application(r, u); u.overloaded && !u.operator {
				g.requireInferred(r)
			}
		default:
			return g.functionValue(r)
		}
	}
	if u.unwraps = d.Interface().Unwrapped; u.unwraps && !u.delegating {
		op = g.implicitlyUnwrapped(op)
	}
	if d.Kind == decl.Var {
		return g.callIfAsked(op, u)
	}
	return op
}

// requireInferred rules out an overload with a generic parameter that only its result has, unless the context gives that.
func (g *gen) requireInferred(r *reference) {
	for i, p := range r.d.Generics().AllParams() {
		takes := func(q decl.Param) bool { return q.Type.Contains(func(t *types.Type) bool { return t.Param == p }) }
		if r.d.Kind == decl.Func && r.args[i].Kind == types.KindVariable && !slices.ContainsFunc(r.d.Interface().Params, takes) {
			g.Await(&solver.Wait{Origin: g.origin(r.at, ""), Heads: r.args[i : i+1], Passive: true, Run: func() {}})
		}
	}
}

func (u *usage) nameRange() source.Range {
	if u.name.Start.IsValid() {
		return u.name
	}
	return u.at
}

// passArguments constrains the arguments of a call or subscript, and returns those for each parameter.
func (g *gen) passArguments(r *reference, u *usage) (args []argument, matched [][]int, openings []*opening) {
	args = u.args
	matched, _ = matchArguments(r.d, args)
	for i, p := range r.d.Interface().Params {
		r.usesDefaults = r.usesDefaults || matched[i] == nil && p.Default != nil
		if matched[i] == nil && g.defaultGivesType(r.d, i) {
			g.Convert(g.defaultOf(r.d, i).Result, r.params[i], 0, g.origin(u.at, ""))
		}
		for _, j := range matched[i] {
			if o := g.openArgument(r.d, i, args[j]); o != nil && (!u.delegating || !r.base.direct) { // self is not whole until super.init has run
				args, openings = slices.Clone(args), append(openings, o)
				args[j].operand = o.inside()
			}
			if r.opened != nil {
				if wide := r.opened.callback(g.body.generics(), g.Resolve(r.params[i])); wide != nil {
					args = slices.Clone(args)
					args[j].operand = g.converted(args[j].operand, wide, 0, "")
				}
			}
			if args[j].use != nil {
				args[j].use.rivalled = u.overloaded && !r.d.InLibrary()
				args[j].use.builder = r.d.Generics().Bind(r.args).Apply(r.d.Inner().Builder(p.Attributes))
			}
			if args[j].forwarded && !p.IsInout() {
				g.pass(args[j], r.params[i], false)
			} else {
				g.pass(args[j], argumentType(p, r.params[i]), u.operator)
			}
		}
	}
	return args, matched, openings
}

// application describes a call of a function, initializer or enum case.
func (g *gen) application(r *reference, u *usage) operand {
	args, matched, openings := g.passArguments(r, u)
	return g.throughOpenings(r, openings, func(b *body, receiver typed.Expr) typed.Expr {
		if kind := attributeText(r.d, "_shortCircuit"); kind != "" && !args[1].forwarded {
			return g.shortCircuit(b, kind, r, args[0].operand, args[1].operand)
		}
		if name := attributeText(r.d, "_unboxed"); name != "" && (len(args) == 0 || !args[0].forwarded) {
			return g.unboxed(b, name, r, args, matched)
		}
		p := &passing{gen: g, b: b}
		values := p.all(r, args, matched, u.at)
		return after(p.prelude, g.invoke(b, r, u, receiver, values, p.throws))
	})
}

// invoke builds a call from its finished parts.
func (g *gen) invoke(b *body, r *reference, u *usage, receiver typed.Expr, args []typed.Expr, argumentsThrow throwing) typed.Expr {
	d, at, typeArgs := r.d, u.nameRange().Start, g.typeArgs(b, r)
	b.checkUse(d, u.nameRange())
	result := g.final(b, r.result, r.at)
	if g.broken || receiver != nil && typeOf(receiver).HasInvalid() {
		b.markFailed()
		return invalid(at)
	}
	if d.Kind == decl.Case {
		e := &typed.Enum{Node: node(result, at), Case: d.Index}
		if payload := d.PayloadType(); payload != nil {
			if e.Payload = args[0]; len(args) > 1 || d.Labels()[0] != "" {
				e.Payload = &typed.Tuple{Node: node(b.reduce(d.Generics().Bind(typeArgs).Apply(payload)), at), Elements: args}
			}
		}
		return e
	}
	fn := b.calleeOf(d)
	when := byItself
	if face := d.Interface(); face.Rethrows {
		when = argumentsThrow
	} else if face.Thrown != nil && face.Thrown.IsDependent() && argumentsThrow != never {
		when = argumentsThrow
	} else if d.IsLocal() {
		when = withParameter // it may only be passing on the errors of the function around it
	}
	throws := g.final(b, r.thrown, r.at) != nil && !g.Resolve(r.thrown).Is(types.KnownNever) && when != never
	if throws {
		b.noteThrow(g.final(b, r.thrown, r.at), r.at, true, when)
	}
	if u.delegating && r.base.direct {
		if !d.IsDesignated() {
			b.errorf(r.at, "'super.init' must call a designated initializer")
			return invalid(at)
		}
		return &typed.SuperInit{Node: node(types.Void, at), Ref: typed.Ref{Func: b.funcOf(d), TypeArgs: typeArgs}, Args: args}
	}
	if d.Kind == decl.Init && d.Owner.IsClass() && !d.IsRequiredInit() && !u.delegating && !r.base.direct &&
		!d.Owner.Type.Nominal.Final && !b.fn.Thunk && (!r.base.isType || !r.self.IsClass()) {
		b.errorf(r.at, "making an object of class '%v' from a metatype needs a 'required' initializer", g.final(b, r.self, r.at))
	}
	call := b.call(at, fn, typeArgs, args...)
	call.Throws = throws
	if fn.Self != nil {
		receiver, call.Dispatch, call.TypeArgs = g.receive(b, r, receiver, typeArgs)
		if call.Args = append([]typed.Expr{receiver}, args...); fn.Self.Convention == ir.PassInout {
			b.requireMutable(g.scope, receiver, r.at, "cannot use the mutating method '"+d.BaseName()+"' on", false)
		}
	}
	return b.coerce(b.openingSelf(g.scope, call), result)
}

// receive converts the base of a member to what its functions take as self, and says how to find them.
func (g *gen) receive(b *body, r *reference, base typed.Expr, typeArgs []*types.Type) (typed.Expr, ir.Dispatch, []*types.Type) {
	d := r.d
	self := b.reduce(d.Generics().Bind(typeArgs).Apply(d.Owner.SelfType()))
	if base == nil {
		base = metatype(self, r.at.Start)
	}
	if instance, _ := instanceType(typeOf(base)); r.opened != nil && instance.Kind == types.KindExistential {
		return base, ir.ViaExistential, append([]*types.Type{types.Opened}, typeArgs[1:]...)
	}
	if r.static {
		self = types.Metatype(self)
	}
	dispatch := ir.Direct
	switch {
	case d.IsRequirement():
		dispatch = ir.ViaWitness
	case !d.IsVirtual() || r.base == nil || r.base.direct || r.base.isType && r.self.IsClass():
	case d.Kind == decl.Func || d.IsDesignated() || d.IsRequiredInit() || d.Kind != decl.Init && b.overridden[d.Name]:
		dispatch = ir.ViaClass
	}
	return b.coerce(base, self), dispatch, typeArgs
}

// storage describes a variable or subscript.
func (g *gen) storage(r *reference, u *usage) operand {
	d := r.d
	var args []argument
	var matched [][]int
	var openings []*opening
	if d.Wrapped != nil && u.why == writing && !g.scope.CanSet(d) {
		return g.fail(u.at, "the setter of '%s' is inaccessible", d.Name)
	}
	if d.Kind == decl.Subscript {
		if args, matched, openings = g.passArguments(r, u); u.why == writing && !d.IsSettable() && !g.body.generics().IsObject(g.Head(r.result)) {
			g.Penalize(solver.Disfavored, u.at)
		}
	}
	return g.throughOpenings(r, openings, func(b *body, base typed.Expr) typed.Expr {
		p := &passing{gen: g, b: b}
		indices, typeArgs, at := p.all(r, args, matched, u.at), g.typeArgs(b, r), u.nameRange().Start
		if g.broken || base != nil && typeOf(base).HasInvalid() {
			b.markFailed()
			return invalid(at)
		}
		if b.checkUse(d, u.nameRange()); r.thrown != nil {
			b.noteThrow(g.final(b, r.thrown, u.at), u.at, true, byItself)
		}
		dispatch := ir.Direct
		t := b.reduce(d.Generics().Bind(typeArgs).Apply(withoutDynamicSelf(d.Type())))
		if d.Owner != nil {
			base, dispatch, typeArgs = g.receive(b, r, base, typeArgs)
		}
		var place typed.Expr
		if b.bypassesAccessors(d, base) || dispatch == ir.Direct && !b.hasAccessors(d) {
			place = b.stored(d, base, t, at)
		} else {
			accessors := b.accessorsOf(d)
			if dispatch == ir.ViaClass {
				accessors = b.dispatchersOf(d)
			}
			if getter := accessors.Get; getter != nil && getter.Self != nil && getter.Self.Convention == ir.PassInout {
				b.requireMutable(g.scope, base, u.at, "cannot use the mutating getter of '"+d.BaseName()+"' on", false)
			}
			place = &typed.Access{Node: node(t, at), Accessors: accessors, TypeArgs: typeArgs, Dispatch: dispatch, Self: base, Indices: indices,
				ByKeyPath: d.Owner != nil && d.Owner.Type == g.table.Library("Copyable")}
		}
		return after(p.prelude, b.coerce(b.openingSelf(g.scope, place), g.final(b, r.result, u.at)))
	})
}
