package sema

import (
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/ir"
	"swc/ir/types"
)

// library holds the declarations of the standard library that the language itself refers to.
type library struct {
	ir.Library
	array, dictionary                *types.Nominal
	double, text, anyError, hashable *types.Type
}

func findLibrary(table *decl.Table) *library {
	named := func(name string) *types.Type { return table.Library(name).Nominal.Declared() }
	l := &library{
		Library: ir.Library{Bool: named("Bool"), Int: named("Int"), UInt8: named("UInt8"), Never: named("Never"),
			Optional: named("Optional").Nominal, UnsafePointer: named("UnsafePointer").Nominal,
			Error: table.Library("Error").Protocol, Hashable: table.Library("Hashable").Protocol},
		array: named("Array").Nominal, dictionary: named("Dictionary").Nominal,
		double: named("Double"), text: named("String"), hashable: named("AnyHashable"),
	}
	l.anyError = l.Error.Type()
	return l
}

func (c *checker) protocol(name string) *types.Protocol { return c.table.Library(name).Protocol }

func (l *library) forSolver(table *decl.Table) *solver.Library {
	conformers := map[*types.Protocol][]*types.Type{}
	scanned := 0
	conforms := func(t *types.Type, p *types.Protocol) bool {
		c, _ := types.FindConformance(t, p)
		return c != nil
	}
	return &solver.Library{
		Optional: l.Optional, AnyHashable: l.hashable.Nominal, Hashable: l.Hashable, PassesAsPointer: l.passesAsPointer,
		Overlap: func(literal, other *types.Protocol) bool {
			if scanned != len(table.Types) { // a function has declared a local type
				scanned = len(table.Types)
				clear(conformers)
			}
			all, known := conformers[literal]
			if !known {
				for _, d := range table.Types {
					if d.Kind == decl.Nominal && conforms(d.Nominal.Declared(), literal) {
						all = append(all, d.Nominal.Declared())
					}
				}
				conformers[literal] = all
			}
			return slices.ContainsFunc(all, func(t *types.Type) bool { return conforms(t, other) })
		},
	}
}

// passesAsPointer gives the rules by which an argument becomes an unsafe pointer.
func (l *library) passesAsPointer(argument, pointer *types.Type) (pointee *types.Type, ok bool) {
	if !strings.HasPrefix(pointer.Nominal.Name, "Unsafe") {
		return nil, false
	}
	mutable, raw := strings.Contains(pointer.Nominal.Name, "Mutable"), len(pointer.Args) == 0
	value := argument.WithoutInout()
	switch {
	case value.Is(types.KnownArray):
		return value.Elem(), !mutable || value != argument
	case value != argument:
		return value, true
	case value == l.text && raw:
		return nil, !mutable
	case value == l.text:
		return pointer.Elem(), !mutable && pointer.Elem().Primitive().Bits() == 8
	case value.Primitive() != types.Pointer || !strings.HasPrefix(value.Nominal.Name, "Unsafe") ||
		mutable && !strings.Contains(value.Nominal.Name, "Mutable"):
		return nil, false
	case len(value.Args) == 0:
		return nil, raw
	}
	return value.Elem(), true
}
