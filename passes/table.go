package passes

// Specialize names the pass that ends the generic stage.
const Specialize = "specialize"

type pass struct {
	name     string
	required bool // code generation depends on it, so it cannot be disabled
	run      func(*session)
}

var table = []pass{}

func pipeline(Level) []string { return nil }
