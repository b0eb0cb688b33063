// Package passes holds the table of passes, which take a module from generic IR to optimized specialized IR.
package passes

import (
	"fmt"
	"slices"
	"time"

	"swc/internal/diag"
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// Level is how hard to optimize, and for what.
type Level uint8

const (
	Speed     Level = iota // -O
	None                   // -Onone
	Size                   // -Osize
	Unchecked              // -Ounchecked
)

// Options controls a run of passes. The zero value is -O.
type Options struct {
	Level    Level
	Disabled []string
	Asserts  bool // check `assert`, as the level None always does
	// ShareAll compiles generic functions once instead of specializing them, wherever that is possible.
	ShareAll bool
	// PackedBits is the width that code generation's layout gives a type in a PackedArray.
	PackedBits func(*types.Type) int
	// StopAfter names a pass after whose first run nothing more is done.
	StopAfter string
	// Verify, if set, is called after each pass, and its error ends the run.
	Verify func(*ir.Module) error
	// VerifyStructure takes its place while ownership is erased.
	VerifyStructure func(*ir.Module) error
	// Before, if set, is called before each pass.
	Before func(pass string, m *ir.Module)
	// After, if set, is called after each pass and before Verify, for dumps and statistics.
	After func(pass string, elapsed time.Duration, m *ir.Module)
}

// Error is a fault of the compiler's own in a pass.
type Error struct {
	Pass     string
	Func     *ir.Function // nil if not known
	Cause    any
	Stack    []byte // of the Go panic, if there was one
	position string
}

func (e *Error) Error() string {
	if e.Func == nil {
		return fmt.Sprintf("in pass %s: %v", e.Pass, e.Cause)
	}
	return fmt.Sprintf("in pass %s, on %s%s: %v", e.Pass, e.Func.Name, e.position, e.Cause)
}

// Names lists every pass.
func Names() []string {
	names := make([]string, len(table))
	for i, p := range table {
		names[i] = p.name
	}
	return names
}

// Run runs the pipeline of the level. Faults of the program go to diags and end the run; an error is an *Error,
// or says that the options name an unknown pass.
func Run(m *ir.Module, opts Options, diags *diag.List) error {
	return RunNamed(m, pipeline(opts.Level), opts, diags)
}

// RunNamed runs the given passes in order.
func RunNamed(m *ir.Module, names []string, opts Options, diags *diag.List) error {
	for _, name := range slices.Concat(names, opts.Disabled) {
		if find(name) == nil {
			return fmt.Errorf("there is no pass named %q", name)
		}
	}
	s := &session{module: m, options: opts, diags: diags}
	for _, name := range names {
		if p := find(name); s.enabled(name) {
			if err := s.runInForm(p); err != nil {
				return err
			}
		}
		if name == opts.StopAfter || diags.HasErrors() {
			break
		}
	}
	return s.convertTo(explicit)
}

// session is what the passes of one run share.
type session struct {
	module  *ir.Module
	options Options
	diags   *diag.List
	// lifetimes is set while ownership is erased.
	lifetimes *analysis.Lifetimes
}

func find(name string) *pass {
	if i := slices.IndexFunc(table, func(p pass) bool { return p.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

func (s *session) enabled(name string) bool {
	return !slices.Contains(s.options.Disabled, name) || find(name).required
}

func (s *session) runInForm(p *pass) error {
	if err := s.convertTo(p.needs); err != nil {
		return err
	}
	return s.run(p)
}

func (s *session) convertTo(wanted form) error {
	switch {
	case wanted == erased && s.lifetimes == nil:
		return s.run(find(eraseOwnership))
	case wanted == explicit && s.lifetimes != nil:
		return s.run(find(restoreOwnership))
	}
	return nil
}

func (s *session) run(p *pass) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := ir.AsFault(cause, nil)
			e := &Error{Pass: p.name, Func: fault.Func, Cause: fault.Cause, Stack: fault.Stack}
			if e.Func != nil && e.Func.Pos.IsValid() {
				e.position = fmt.Sprintf(" (%v)", s.module.Files.Position(e.Func.Pos))
			}
			err = e
		}
	}()
	if s.options.Before != nil {
		s.options.Before(p.name, s.module)
	}
	start := time.Now()
	p.run(s)
	if s.options.After != nil {
		s.options.After(p.name, time.Since(start), s.module)
	}
	verify := s.options.Verify
	if s.lifetimes != nil {
		verify = s.options.VerifyStructure
	}
	if verify != nil && !s.diags.HasErrors() {
		if err := verify(s.module); err != nil {
			return &Error{Pass: p.name, Cause: err}
		}
	}
	return nil
}
