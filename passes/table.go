package passes

import "swc/passes/specialize"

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
}

func pipeline(Level) []string { return []string{Specialize} }
