package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"swc/internal/scratch"
)

// Rejection reports that clang ran and refused what it was given.
type Rejection struct {
	Status error
	Output string
}

func (r *Rejection) Error() string {
	return fmt.Sprintf("clang failed (%v):\n%s", r.Status, strings.TrimSpace(r.Output))
}

// workshop is a scratch folder and the clangs that run in it.
type workshop struct {
	clang   *Clang
	ctx     context.Context
	dir     string
	running sync.WaitGroup
}

const product = "product"

// inWorkshop calls work, and returns the file named product that it has had made. No file or process is left behind,
// even if ctx ends first.
func (c *Clang) inWorkshop(ctx context.Context, work func(*workshop) error) (made []byte, err error) {
	err = scratch.In(func(dir string) (err error) {
		ctx, cancel := context.WithCancel(ctx)
		w := &workshop{clang: c, ctx: ctx, dir: dir}
		defer w.running.Wait()
		defer cancel()
		if err = work(w); err == nil {
			made, err = os.ReadFile(w.path(product))
		}
		return err
	})
	return made, err
}

func (w *workshop) path(name string) string { return filepath.Join(w.dir, name) }

// start starts a clang, and returns the function that gives it its standard input and waits for it.
func (w *workshop) start(args ...[]string) func(input []byte) error {
	var output strings.Builder
	return w.startIn(w.dir, &output, &output, args...)
}

// startIn is start in any folder; "" is the working one.
func (w *workshop) startIn(dir string, printed, output *strings.Builder, args ...[]string) func(input []byte) error {
	cmd := exec.CommandContext(w.ctx, w.clang.Path, append(slices.Concat(args...), "-fno-crash-diagnostics")...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR="+w.dir)
	cmd.Stdout, cmd.Stderr = printed, output
	// Clang has children, which must stop with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

	ended := make(chan error, 1)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return func([]byte) error { return err }
	}
	w.running.Go(func() { ended <- cmd.Run() })

	return func(input []byte) error {
		_, _ = stdin.Write(input) // fails only if clang has, which says why
		_ = stdin.Close()
		var exit *exec.ExitError
		switch err := <-ended; {
		case w.ctx.Err() != nil:
			return w.ctx.Err()
		case err == nil:
			return nil
		case !errors.As(err, &exit):
			return fmt.Errorf("cannot run clang: %w", err)
		case strings.Contains(output.String(), "libclang_rt."):
			return errors.New("clang's sanitizer library is missing; on Debian or Ubuntu, install libclang-rt-19-dev, or the one for your version of clang")
		default:
			return &Rejection{Status: err, Output: output.String()}
		}
	}
}
