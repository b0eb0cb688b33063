package passes

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/closures"
	"swc/passes/conventions"
	"swc/passes/deadfunc"
	"swc/passes/devirtualize"
	"swc/passes/earlytake"
	"swc/passes/exclusivity"
	"swc/passes/globals"
	"swc/passes/inline"
	"swc/passes/literals"
	"swc/passes/loops"
	"swc/passes/ownership"
	"swc/passes/promote"
	"swc/passes/simplify"
	"swc/passes/specialize"
	"swc/passes/specialize/shared"
	"swc/passes/stackalloc"
	"swc/passes/writeback"
)

const (
	// Specialize names the pass that ends the generic stage.
	Specialize       = "specialize"
	eraseOwnership   = "erase-ownership"
	restoreOwnership = "ownership"
)

// form is how a pass wants ownership to be written. The loop converts the module when it has to.
type form uint8

const (
	explicit form = iota
	erased        // see package ownership
	either
)

type pass struct {
	name     string
	needs    form
	required bool // it cannot be disabled
	run      func(*session)
}

var table = []pass{
	{Specialize, explicit, true, (*session).specialize},
	{"exclusivity", explicit, true, func(s *session) { exclusivity.Run(s.module) }},
	{"devirtualize", either, false, func(s *session) { devirtualize.Run(s.module) }},
	{"deadfunc", either, false, func(s *session) { deadfunc.Run(s.module) }},
	{"inline-mandatory", explicit, false, func(s *session) { inline.Run(s.module, inline.Mandatory, func(*ir.Function) {}) }},
	{eraseOwnership, explicit, true, func(s *session) {
		s.lifetimes = analysis.NewLifetimes(s.module)
		ownership.Erase(s.module, s.lifetimes)
	}},
	{"simplify", erased, false, func(s *session) { s.eachFunction(simplify.Function) }},
	{"promote", erased, false, func(s *session) { s.eachFunction(func(f *ir.Function) { s.promote(f) }) }},
	{"inline", erased, false, func(s *session) {
		policy := inline.ForSpeed
		if s.options.Level == Size {
			policy = inline.ForSize
		}
		inline.Run(s.module, policy, s.cleanUp)
	}},
	{"recursion", erased, false, func(s *session) { inline.Unroll(s.module, s.cleanUp) }},
	{"literals", erased, false, func(s *session) { literals.Run(s.module) }},
	{"globals", erased, false, func(s *session) { globals.Run(s.module, s.cleanUp) }},
	{"closures", erased, false, func(s *session) { closures.Run(s.module) }},
	{"writeback", erased, false, func(s *session) { writeback.Run(s.module, s.cleanUp) }},
	{"earlytake", erased, false, func(s *session) { earlytake.Run(s.module) }},
	{"conventions", erased, false, func(s *session) { conventions.Run(s.module, s.lifetimes) }},
	{"loops", erased, false, func(s *session) { loops.Run(s.module, s.lifetimes, s.cleanUp) }},
	{"stackalloc", erased, false, func(s *session) { stackalloc.Run(s.module) }},
	{restoreOwnership, erased, true, func(s *session) {
		ownership.Restore(s.module, s.lifetimes)
		s.lifetimes = nil
	}},
}

func pipeline(level Level) []string {
	if level == None {
		return []string{Specialize, "exclusivity", "inline-mandatory", "deadfunc"}
	}
	names := []string{
		Specialize, "devirtualize", "exclusivity", "deadfunc", "literals",
		"inline", "deadfunc", "globals", "devirtualize", "closures", "inline", "deadfunc", "writeback", "earlytake",
		"conventions",
	}
	if level != Size {
		names = append(names, "recursion", "loops")
	}
	return append(names, "stackalloc", restoreOwnership, "exclusivity")
}

func (s *session) specialize() {
	opts := specialize.Options{
		Asserts: s.options.Asserts || s.options.Level == None, Small: s.options.Level == Size, PackedBits: s.options.PackedBits,
	}
	if shared.IsAvailable(s.module) {
		opts.Share, opts.ShareAll = shared.New, s.options.ShareAll
	}
	specialize.Run(s.module, opts, s.diags)
}

func (s *session) eachFunction(run func(*ir.Function)) {
	for f := range analysis.Defined(s.module) {
		run(f)
	}
}

func (s *session) promote(f *ir.Function) bool {
	dissolved := promote.Objects(s.module, f, s.lifetimes)
	return promote.Slots(f) || dissolved
}

// cleanUp alternates "promote" and "simplify" on a function that another pass has changed.
func (s *session) cleanUp(f *ir.Function) {
	promotes, simplifies := !slices.Contains(s.options.Disabled, "promote"), !slices.Contains(s.options.Disabled, "simplify")
	if promotes {
		promote.Slots(f)
	}
	for again := true; again; again = promotes && s.promote(f) {
		if simplifies {
			simplify.Function(f)
		}
	}
}
