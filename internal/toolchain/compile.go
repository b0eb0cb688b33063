package toolchain

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

// CompileC compiles the .c files at the top of sources into one object file.
func (c *Clang) CompileC(ctx context.Context, sources fs.FS, flags []string) ([]byte, error) {
	return c.inWorkshop(ctx, func(w *workshop) error {
		names, err := fs.Glob(sources, "*.c")
		if err != nil {
			return err
		}
		if err := os.CopyFS(w.dir, sources); err != nil {
			return err
		}
		objects, err := inParallel(len(names), func(i int) error { return w.start(flags, toObject(i), names[i:i+1])(nil) })
		if err != nil {
			return err
		}
		return w.start(objects, c.linkFlags(), []string{"-r", "-nostdlib"})(nil)
	})
}

// Assembly compiles LLVM IR to assembly text.
func (c *Clang) Assembly(ctx context.Context, llvm []byte, flags []string) ([]byte, error) {
	return c.inWorkshop(ctx, func(w *workshop) error {
		return w.start(flags, fromStandardInput, []string{"-S", "-o", product})(llvm)
	})
}

// Parts is what an executable is made of.
type Parts struct {
	Units   [][]byte // modules of LLVM IR
	Cold    []byte   // one more, if not nil, that is not worth optimizing
	Runtime []byte   // an object file
}

// Executable compiles the units of a program on all cores, and links them. Clang takes as long to load as a small
// program takes to compile, so the first compiler and the linker start at once, and load while parts runs.
func (c *Clang) Executable(ctx context.Context, flags, linkFlags []string, parts func() (Parts, error)) ([]byte, error) {
	return c.inWorkshop(ctx, func(w *workshop) error {
		compiler := func(i int) func([]byte) error { return w.start(flags, fromStandardInput, toObject(i)) }
		first := compiler(0)
		link := w.start(linkFlags, c.linkFlags(), []string{"@/dev/stdin", "runtime.o", "-Wl,--gc-sections,--as-needed", "-lm"})
		p, err := parts()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(w.dir, "runtime.o"), p.Runtime, 0o666); err != nil {
			return err
		}
		count := len(p.Units)
		if p.Cold != nil {
			count++
		}
		objects, err := inParallel(count, func(i int) error {
			switch i {
			case 0:
				return first(p.Units[0])
			case len(p.Units):
				return w.start(flags, []string{"-O0"}, fromStandardInput, toObject(i))(p.Cold)
			}
			return compiler(i)(p.Units[i])
		})
		if err != nil {
			return err
		}
		return link([]byte(strings.Join(objects, "\n")))
	})
}

func objectName(i int) string { return fmt.Sprintf("%d.o", i) }
func toObject(i int) []string { return []string{"-c", "-o", objectName(i)} }

// inParallel has n objects compiled, one on each core at a time, and returns their names.
func inParallel(n int, compile func(i int) error) (objects []string, err error) {
	var compilers errgroup.Group
	compilers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		objects = append(objects, objectName(i))
		compilers.Go(func() error { return compile(i) })
	}
	return objects, compilers.Wait()
}

// Each clang has its own spelling of the target, and would warn that the module's differs.
var fromStandardInput = []string{"-Wno-override-module", "-x", "ir", "-"}

func (c *Clang) linkFlags() []string {
	flags := []string{"-o", product}
	if c.LLD != "" {
		flags = append(flags, "--ld-path="+c.LLD)
	}
	return flags
}
