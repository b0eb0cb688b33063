package driver

import (
	"errors"
	"fmt"

	"swc/internal/toolchain"
	"swc/ir"
	"swc/passes"
)

// Fault is an error of swc's own, not of the program or the command.
type Fault struct {
	Message string
	Stack   []byte // of the Go panic, if there was one
}

func (f *Fault) Error() string { return f.Message }

// catch calls f, and returns a panic or any other failure of a stage as a *Fault.
func (j *job) catch(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := ir.AsFault(cause, nil)
			place := "in " + j.monitor.current()
			if fn := fault.Func; fn != nil {
				place += fmt.Sprintf(", on %s (%v)", fn.Name, j.files.Position(fn.Pos))
			}
			err = &Fault{Message: fmt.Sprintf("%s: %v", place, fault.Cause), Stack: fault.Stack}
		}
	}()
	return asFault(f())
}

// asFault recognizes the errors for which only swc can be to blame.
func asFault(err error) error {
	if failed, ok := errors.AsType[*passes.Error](err); ok {
		return &Fault{Message: failed.Error(), Stack: failed.Stack}
	}
	if rejection, ok := errors.AsType[*toolchain.Rejection](err); ok {
		return &Fault{Message: rejection.Error()}
	}
	return err
}
