// Package exit names the statuses that swc ends with.
package exit

import (
	"os"
	"strconv"
	"syscall"
)

// Status is an exit status. As an error, it says that the user has already been told why.
type Status int

// swc's own statuses. It also passes on those of the programs that it runs.
const (
	FaultyProgram Status = 1
	FaultyCommand Status = 2
	InternalFault Status = 70
	Interrupted   Status = 130
)

func (s Status) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// Of returns the status that a shell would report for a process.
func Of(ended *os.ProcessState) Status {
	if wait := ended.Sys().(syscall.WaitStatus); wait.Signaled() {
		return Status(128 + wait.Signal())
	}
	return Status(ended.ExitCode())
}
