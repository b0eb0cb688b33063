package passes

import (
	"swc/passes/deadfunc"
	"swc/passes/devirtualize"
	"swc/passes/exclusivity"
	"swc/passes/specialize"
)

// Specialize names the pass that ends the generic stage.
const Specialize = "specialize"

type pass struct {
	name     string
	required bool // code generation depends on it, so it cannot be disabled
	run      func(*session)
}

var table = []pass{
	{Specialize, true, func(s *session) {
		specialize.Run(s.module, specialize.Options{Asserts: s.options.Level == None}, s.diags)
	}},
	{"exclusivity", true, func(s *session) { exclusivity.Run(s.module) }},
	{"devirtualize", false, func(s *session) { devirtualize.Run(s.module) }},
	{"deadfunc", false, func(s *session) { deadfunc.Run(s.module) }},
}

func pipeline(level Level) []string {
	if level == None {
		return []string{Specialize, "exclusivity"}
	}
	return []string{Specialize, "devirtualize", "exclusivity", "deadfunc"}
}
