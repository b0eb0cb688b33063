package sema

import (
	"slices"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/exhaustive"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/ir/types"
)

// switchCase is a case of a `switch` or a `catch` clause, with the scope of its variables.
type switchCase struct {
	*typed.Case
	scope *decl.Scope
}

// caseLabel checks the patterns of a case. Without any, it is `default`.
func (b *body) caseLabel(items []*syntax.CaseItem, subject *types.Type) *switchCase {
	c := &switchCase{Case: &typed.Case{}}
	b.inScope(func() {
		c.scope = b.scope
		for i, item := range items {
			shared := &caseVars{vars: c.Vars, first: i == 0}
			checked := typed.CaseItem{Pattern: b.pattern(item.Pattern, subject, shared)}
			if c.Vars = shared.vars; shared.bound != len(c.Vars) {
				b.errorf(item.Range(), "every pattern of a case must bind the same variables")
			}
			if item.Where != nil {
				checked.Where = b.condition(item.Where)
			}
			c.Items = append(c.Items, checked)
		}
	})
	if len(items) == 0 {
		c.Items = []typed.CaseItem{{Pattern: &typed.Wildcard{}}}
	}
	return c
}

func (b *body) inCase(c *switchCase, check func()) {
	outer := b.scope
	b.scope = c.scope
	check()
	b.scope = outer
}

const maxMissingCases = 10 // that are named

func (b *body) switchStmt(s *syntax.SwitchStmt, branch brancher) typed.Stmt {
	checked := &typed.Switch{At: at(s), Subject: b.expr(s.Subject)}
	failedBefore := b.failed
	b.failed = false
	cases := make([]*switchCase, len(s.Cases)+1)
	for i, written := range s.Cases {
		cases[i] = b.caseLabel(written.Items, typeOf(checked.Subject))
		checked.Cases = append(checked.Cases, cases[i].Case)
	}
	if !b.failed && !typeOf(checked.Subject).HasInvalid() {
		missing := b.missingCase(checked)
		if missing == "_" && typeOf(checked.Subject).Record() != nil {
			missing = b.completeCEnumSwitch(s, checked)
		}
		if missing == "_" {
			b.errorf(s.Subject.Range(), "switch must be exhaustive; add a 'default' case")
		} else if missing != "" {
			report := b.errorf(s.Subject.Range(), "switch must be exhaustive, but no case matches '%s'", missing)
			all := exhaustive.MissingByCase(b.generics(), typeOf(checked.Subject), unguarded(checked))
			for _, other := range all[1:min(len(all), maxMissingCases)] {
				report.Notef(s.Subject.Range(), "nor does any match '%s'", other)
			}
		}
	}
	b.failed = b.failed || failedBefore
	outer := b.nextCase
	b.inTarget(s.Label, checked, func() {
		for i, written := range s.Cases {
			b.nextCase = cases[i+1]
			b.inCase(cases[i], func() { cases[i].Body = branch(written, written.Body) })
		}
	})
	b.nextCase = outer
	b.warnOfDeadCases(s, checked)
	return checked
}

// missingCase spells a value that no case matches, or returns "".
func (b *body) missingCase(s *typed.Switch) string {
	return exhaustive.Missing(b.generics(), typeOf(s.Subject), unguarded(s))
}

// unguarded lists the patterns that have no `where`.
func unguarded(s *typed.Switch) (patterns []typed.Pattern) {
	for _, c := range s.Cases {
		for _, item := range c.Items {
			if item.Where == nil {
				patterns = append(patterns, item.Pattern)
			}
		}
	}
	return patterns
}

func (b *body) fallthroughStmt(s *syntax.FallthroughStmt) typed.Stmt {
	checked := &typed.Fallthrough{At: at(s)}
	if b.nextCase == nil {
		b.errorf(s.Range(), "'fallthrough' needs a case after it")
		return checked
	}
	checked.Target, b.nextCase.FallenInto = b.nextCase.Case, true
	for _, v := range b.nextCase.Vars {
		checked.Values = append(checked.Values, b.exprAs(&syntax.NameExpr{Span: s.Span, Name: v.Name}, v.Type, ""))
	}
	return checked
}

// caseVars lets the later patterns of a case bind the variables of its first.
type caseVars struct {
	vars  []*typed.Var
	first bool
	bound int
}

func (b *body) bindPattern(p *syntax.BindingPattern, t *types.Type, shared *caseVars) typed.Pattern {
	if shared != nil {
		if shared.bound++; !shared.first {
			i := slices.IndexFunc(shared.vars, func(v *typed.Var) bool { return v.Name == p.Name })
			if i < 0 || shared.vars[i].Type != t && !t.HasInvalid() {
				b.errorf(p.Range(), "'%s' must be bound, with one type, in every pattern of the case", p.Name)
				return &typed.Wildcard{}
			}
			if shared.vars[i].Mutable == p.IsLet {
				b.errorf(p.Range(), "'%s' must be bound with 'let' in every pattern of the case, or with 'var' in every one", p.Name)
			}
			return &typed.Bind{Var: shared.vars[i]}
		}
	}
	v := &typed.Var{Name: p.Name, Range: p.Range(), Type: t, Mutable: !p.IsLet}
	if b.bind(v); shared != nil {
		shared.vars = append(shared.vars, v)
	}
	return &typed.Bind{Var: v}
}
