package profile

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"swc/internal/scratch"
)

// variable names, in the program's environment, the file that it writes. The file must exist.
const variable = "SWC_PROFILE"

// Run runs a program with swc's input and output. It has counters for some sites, padded to a size. If it fails or is
// interrupted, they hold what it did until then.
func Run(ctx context.Context, executable []byte, args []string, sites, countersSize int) (m *Measurement, err error) {
	err = scratch.In(func(dir string) error {
		program, path := filepath.Join(dir, "program"), filepath.Join(dir, "profile")
		if err := errors.Join(os.WriteFile(program, executable, 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			return err
		}
		cmd := exec.CommandContext(ctx, program)
		cmd.Args, cmd.Env = args, append(os.Environ(), variable+"="+path)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
		cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, time.Second
		if err := cmd.Run(); cmd.ProcessState == nil {
			return fmt.Errorf("cannot run the program: %w", err)
		}
		written, err := os.ReadFile(path)
		if err != nil || len(written) < countersSize {
			return errors.Join(errors.New("the program left no profile"), err)
		}
		m = &Measurement{Sites: make([]Counters, sites), Heap: decodeHeap(written[countersSize:]), Ending: cmd.ProcessState}
		_, err = binary.Decode(written, binary.LittleEndian, m.Sites)
		return err
	})
	return m, err
}
