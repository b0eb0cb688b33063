package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Rejection reports that clang ran and refused what it was given.
type Rejection struct {
	Status error
	Output string
}

func (r *Rejection) Error() string {
	return fmt.Sprintf("clang failed (%v):\n%s", r.Status, strings.TrimSpace(r.Output))
}

// Version returns the line in which clang names itself.
func (c *Clang) Version(ctx context.Context) (string, error) {
	out, err := exec.CommandContext(ctx, c.Path, "--version").Output()
	line, _, _ := strings.Cut(string(out), "\n")
	return line, err
}

// CompileC compiles the .c files at the top of sources into one object file.
func (c *Clang) CompileC(ctx context.Context, sources fs.FS, flags []string) ([]byte, error) {
	names, err := fs.Glob(sources, "*.c")
	if err != nil {
		return nil, err
	}
	return c.run(ctx, sources, nil, flags, names, c.linker(), []string{"-r", "-nostdlib", "-fno-sanitize-link-runtime"})
}

// Assembly compiles LLVM IR to assembly text.
func (c *Clang) Assembly(ctx context.Context, llvm io.Reader, flags []string) ([]byte, error) {
	return c.run(ctx, nil, llvm, flags, c.fromStandardInput(), []string{"-S"})
}

// Executable compiles LLVM IR and links it with an object file. Clang starts at once, and loads while llvm is
// still being made.
func (c *Clang) Executable(ctx context.Context, llvm io.Reader, object string, flags []string) ([]byte, error) {
	return c.run(ctx, nil, llvm, flags, c.fromStandardInput(), c.linker(),
		[]string{"-x", "none", object, "-Wl,--gc-sections,--as-needed", "-lm"})
}

func (c *Clang) fromStandardInput() []string {
	// Each clang has its own spelling of the target, and would warn that the module's differs.
	flags := []string{"-Wno-override-module", "-x", "ir", "-"}
	if c.typedPointers {
		flags = append(flags, "-mllvm", "-opaque-pointers")
	}
	return flags
}

func (c *Clang) linker() []string {
	if c.LLD == "" {
		return nil
	}
	return []string{"--ld-path=" + c.LLD}
}

// run runs clang in a scratch folder that holds files, and returns what it made. Nothing is left behind,
// even if ctx ends first.
func (c *Clang) run(ctx context.Context, files fs.FS, stdin io.Reader, args ...[]string) (made []byte, err error) {
	scratch, err := os.MkdirTemp("", "swc-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if files != nil {
		if err := os.CopyFS(scratch, files); err != nil {
			return nil, err
		}
	}

	const product = "product"
	var output bytes.Buffer
	cmd := exec.CommandContext(ctx, c.Path, append(slices.Concat(args...), "-fno-crash-diagnostics", "-o", product)...)
	cmd.Dir, cmd.Env = scratch, append(os.Environ(), "TMPDIR=.")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &output, &output
	// Clang has children, which must stop with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }

	var exit *exec.ExitError
	switch err := cmd.Run(); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err == nil:
		return os.ReadFile(filepath.Join(scratch, product))
	case !errors.As(err, &exit):
		return nil, fmt.Errorf("cannot run clang: %w", err)
	case strings.Contains(output.String(), "libclang_rt."):
		return nil, errors.New("clang's sanitizer library is missing; on Debian or Ubuntu, install libclang-rt-19-dev, or the one for your version of clang")
	default:
		return nil, &Rejection{Status: err, Output: output.String()}
	}
}
