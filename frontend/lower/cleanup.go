package lower

import (
	"slices"

	"swc/ir"
)

type cleanupKind uint8

const (
	endsLifetime cleanupKind = iota // it uses only the value that it destroys
	endsAccess
	runsCode
)

// cleanup is what must happen on every way out of the scope that pushed it.
type cleanup struct {
	kind      cleanupKind
	run       func(unwinding bool) // nil if there is nothing to emit
	index     int
	cancelled bool
	lingers   bool        // see temporary.go
	open      *openAccess // the accesses in progress up to here
	// exits holds, for each destination, the block that runs this cleanup and all the others on the way there.
	exits map[*destination]*ir.Block
}

func (f *function) push(kind cleanupKind, run func(unwinding bool)) *cleanup {
	return f.add(&cleanup{kind: kind, run: run})
}

func (f *function) add(c *cleanup) *cleanup {
	c.index, c.open, c.exits = len(f.cleanups), f.openAccesses(), nil
	f.cleanups = append(f.cleanups, c)
	return c
}

func (f *function) pop() *cleanup {
	c := f.cleanups[len(f.cleanups)-1]
	f.cleanups = f.cleanups[:c.index]
	return c
}

// setCancelled hands the duty of a cleanup to someone else, or takes it back.
func (f *function) setCancelled(c *cleanup, cancelled bool) {
	c.cancelled = cancelled
	for _, above := range f.cleanups[c.index:] {
		above.exits = nil
	}
}

// depth marks the start of a scope, which popTo ends.
func (f *function) depth() int { return len(f.cleanups) }

func (f *function) popTo(depth int) {
	for len(f.cleanups) > depth {
		f.finish(f.pop())
	}
}

func (f *function) finish(c *cleanup) {
	if c.run != nil && !c.cancelled && f.reachable() {
		c.run(false)
	}
}

// endEarly runs some of the cleanups, the last first, while the scope goes on.
func (f *function) endEarly(cleanups []*cleanup) {
	for _, c := range slices.Backward(cleanups) {
		f.finish(c)
		f.setCancelled(c, true)
	}
}

// onlyAbove reports whether the cleanups from depth on are all of the given kind.
func (f *function) onlyAbove(depth int, kind cleanupKind) bool {
	for _, c := range f.cleanups[depth:] {
		if c.kind != kind && !c.cancelled {
			return false
		}
	}
	return true
}
