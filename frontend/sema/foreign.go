package sema

import (
	"regexp"
	"slices"
	"strings"

	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// cFunction converts a function or a closure literal to a C function pointer.
func (b *body) cFunction(e typed.Expr, to *types.Type) typed.Expr {
	closure, ok := e.(*typed.Closure)
	switch at := posOf(e); {
	case !ok && typeOf(e).C: // its parameters and result differ only as one C pointer does from another
		return b.callLibrary(at, "_convert", []*types.Type{typeOf(e), to}, e, metatype(to, at))
	case !ok:
		b.errorf(source.At(at), "a C function pointer can be made only from a reference to a 'func' or from a closure literal")
		return invalid(at)
	case b.reduce(typeOf(e)) != to.WithConvention(false):
		return b.wrapFunction(e, to, true)
	default:
		return &typed.Closure{Node: node(to, at), Func: closure.Func, Escapes: true}
	}
}

var cIdentifier = regexp.MustCompile(`^[\pL_$][\pL\pN_$]*$`)

// findExports lists the functions marked `@_cdecl`, which are part of the program even if no Swift code calls them.
func (c *checker) findExports() {
	for _, m := range c.table.Modules {
		for _, d := range m.Decls {
			if d.Kind == decl.Func && d.HasAttribute("_cdecl") {
				c.export(d, d.Head.Attributes.Find("_cdecl"))
			}
		}
	}
}

func (c *checker) export(d *decl.Decl, a *syntax.Attribute) {
	var symbol string
	if len(a.Args) == 1 {
		if text, ok := a.Args[0].Value.(*syntax.StringLiteral); ok {
			symbol = text.Value
		}
	}
	earlier := slices.IndexFunc(c.program.Exports, func(e typed.Export) bool { return e.Symbol == symbol })
	switch {
	case !cIdentifier.MatchString(symbol):
		c.diags.Errorf(a.Range(), "'@_cdecl' needs the name of a C function in quotes")
	case symbol == "main" || strings.HasPrefix(symbol, "swc_"):
		c.diags.Errorf(a.Range(), "the C name '%s' belongs to swc's runtime", symbol)
	case earlier >= 0:
		c.diags.Errorf(a.Range(), "another function has the C name '%s'", symbol).
			Notef(source.At(c.program.Exports[earlier].Func.Range.Start), "it is declared here")
	case len(d.Generics().AllParams()) > 0:
		c.diags.Errorf(a.Range(), "a generic function cannot be used with '@_cdecl'")
	default:
		face := d.Interface()
		var params []*types.Type
		for _, p := range face.Params {
			params = append(params, p.Passed())
		}
		t := types.Function(params, face.Result, face.Thrown)
		c.table.RequireCSignature(t, d.Range, "'@_cdecl'")
		c.program.Exports = append(c.program.Exports, typed.Export{Symbol: symbol, Func: c.funcOf(d), Type: t.WithConvention(true)})
	}
}

// meansCFunction tells `stat(path, &result)` from `stat()`: in C, a function and a struct may have the same name.
func (g *gen) meansCFunction(call *syntax.CallExpr, named *types.Type) bool {
	if named.Record() == nil || len(call.Args) == 0 || call.Args[0].Label.Name != "" {
		return false
	}
	d := g.table.OfNominal(named.Nominal)
	written, ok := syntax.AsType(call.Callee).(*syntax.NamedType)
	return ok && written.Name.Name == d.Name && len(decl.Filter(d.Scope.LookupInModule(d.Scope.Module, d.Name), isFunc)) > 0
}

func isFunc(d *decl.Decl) bool { return d.Kind == decl.Func }

// completeCEnumSwitch lets a switch do without a default if it names all the cases of an enum that C declares with
// `enum_extensibility`. Any other value then traps. It returns what missingCase would.
func (b *body) completeCEnumSwitch(s *syntax.SwitchStmt, checked *typed.Switch) (missing string) {
	members := b.table.OfNominal(typeOf(checked.Subject).Nominal).Containers[0].Members
	cases := decl.Filter(members, func(d *decl.Decl) bool { return d.HasAttribute("_cCase") })
	if len(cases) == 0 {
		return "_"
	}
	for _, c := range s.Cases {
		for _, item := range c.Items {
			if p, ok := item.Pattern.(*syntax.EnumPattern); ok && item.Where == nil {
				cases = decl.Filter(cases, func(d *decl.Decl) bool { return d.Name != p.Name.Name })
			}
		}
	}
	if len(cases) > 0 {
		return "." + cases[0].Name
	}
	checked.Cases = append(checked.Cases, &typed.Case{Items: []typed.CaseItem{{Pattern: &typed.Wildcard{}}},
		Body: blockOf(eval(b.callLibrary(s.Start, "_unexpectedCEnumValue", nil)))})
	return ""
}
