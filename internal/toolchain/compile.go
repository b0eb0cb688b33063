package toolchain

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"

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
		return w.start(objects, c.linkerChoice(), []string{"-r", "-nostdlib", "-o", product})(nil)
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
	Runtime []byte   // an object file, or nil in a program without units

	Bitcode   [][]byte // of C functions, which each unit gets its own copy of if it calls them
	Objects   [][]byte
	Libraries []string // flags and paths
}

// Executable compiles the units of a program on all cores, and links them. Clang takes as long to load as a small
// program takes to compile, so the first compiler and the linker start at once, and load while parts runs.
func (c *Clang) Executable(ctx context.Context, flags, linkFlags []string, parts func() (Parts, error)) ([]byte, error) {
	return c.inWorkshop(ctx, func(w *workshop) error {
		first := w.start(flags, fromStandardInput, toObject(0))
		link := w.startLinker(linkFlags)
		p, err := parts()
		if err != nil {
			return err
		}
		if p.Runtime != nil {
			p.Objects = append(p.Objects, p.Runtime)
		}
		others, err := w.writeAll(p.Objects, "c%d.o")
		if err != nil {
			return err
		}
		bitcode, err := w.writeAll(p.Bitcode, "%d.bc")
		if err != nil {
			return err
		}
		for _, name := range bitcode {
			flags = slices.Concat(flags, []string{"-Xclang", "-mlink-builtin-bitcode", "-Xclang", name})
		}
		count := len(p.Units)
		if p.Cold != nil {
			count++
		}
		objects, err := inParallel(count, func(i int) error {
			switch {
			case i == 0 && bitcode == nil:
				return first(p.Units[0])
			case i == len(p.Units):
				return w.start(flags, []string{"-O0"}, fromStandardInput, toObject(i))(p.Cold)
			}
			return w.start(flags, fromStandardInput, toObject(i))(p.Units[i])
		})
		if err != nil {
			return err
		}
		return link(append(objects, others...), p.Libraries)
	})
}

// writeAll numbers the files that it writes, and returns their names.
func (w *workshop) writeAll(files [][]byte, format string) (names []string, err error) {
	for i, contents := range files {
		names = append(names, fmt.Sprintf(format, i))
		err = errors.Join(err, os.WriteFile(w.path(names[i]), contents, 0o666))
	}
	return names, err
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

func (c *Clang) linkerChoice() []string {
	if c.LLD == "" {
		return nil
	}
	return []string{"--ld-path=" + c.LLD}
}
