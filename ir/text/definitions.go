package text

import (
	"fmt"

	"swc/ir"
	"swc/ir/types"
)

// definitions is the ir.Source of a parsed module: its witness tables and method tables.
type definitions struct {
	members   map[*types.Nominal]*typeMembers
	functions map[string]*ir.Function // by symbol
	implicit  []string                // the types and protocols that came from the prelude
}

type typeMembers struct {
	aliases []*alias
	methods []method
	deinit  *ir.Function
}

type alias struct {
	name   string
	target types.Lazy[*types.Type]
}

// method implements a requirement or overrides a method. The target's type arguments are written
// in terms of the generic parameters of the type and of the declared function.
type method struct {
	declared *ir.Function
	target   ir.Instance
}

func (m *typeMembers) typeWitness(name string) *types.Type {
	for _, a := range m.aliases {
		if a.name == name {
			return a.target.Get()
		}
	}
	return nil
}

// implementation finds what t or its nearest superclass has for a requirement or method.
func (d *definitions) implementation(declared *ir.Function, typeArgs []*types.Type, t *types.Type) (ir.Instance, bool) {
	for ; t != nil && t.Kind == types.KindNominal; t = t.Superclass() {
		for _, m := range d.members[t.Nominal].methods {
			if m.declared == declared {
				args := declared.Generics.Bind(typeArgs).ApplyAll(t.Substitution().ApplyAll(m.target.TypeArgs))
				return ir.Instance{Func: m.target.Func, TypeArgs: args}, true
			}
		}
	}
	return ir.Instance{Func: declared, TypeArgs: typeArgs}, false
}

func (d *definitions) Load(*ir.Function) {}

func (d *definitions) Witness(requirement *ir.Function, typeArgs []*types.Type) ir.Instance {
	witness, found := d.implementation(requirement, typeArgs, typeArgs[0])
	if !found {
		panic(fmt.Sprintf("%v declares no witness for %s", typeArgs[0], requirement.Name))
	}
	return witness
}

func (d *definitions) Override(method *ir.Function, typeArgs []*types.Type, class *types.Type) ir.Instance {
	override, _ := d.implementation(method, typeArgs, class)
	return override
}

func (d *definitions) Deinit(class *types.Nominal) *ir.Function { return d.members[class].deinit }

func (d *definitions) LibraryFunction(name string) *ir.Function { return d.functions["@"+name] }
