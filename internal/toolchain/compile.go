package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// CompileC compiles one of the files in sources, which may include the others.
func (c *Clang) CompileC(ctx context.Context, sources fs.FS, name string, flags []string) ([]byte, error) {
	return c.inWorkshop(ctx, func(w *workshop) error {
		if err := os.CopyFS(w.dir, sources); err != nil {
			return err
		}
		return w.start(flags, []string{"-c", name, "-o", product})(nil)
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
	Units [][]byte // modules of LLVM IR
	Cold  []byte   // one more, if not nil, that is not worth optimizing
	// Runtime, unless nil, makes more objects while the units are compiled.
	Runtime func() ([][]byte, error)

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
		var beside errgroup.Group
		var runtimeObjects [][]byte
		if p.Runtime != nil {
			beside.Go(func() (err error) {
				runtimeObjects, err = p.Runtime()
				return err
			})
		}
		objects, err := w.compileUnits(p, flags, first)
		if err = cmp.Or(err, beside.Wait()); err != nil {
			return err
		}
		others, err := w.writeAll(slices.Concat(p.Objects, runtimeObjects), "c%d.o")
		if err != nil {
			return err
		}
		return link(append(objects, others...), p.Libraries)
	})
}

// compileUnits returns the names of the objects. The compiler of the first is already waiting.
func (w *workshop) compileUnits(p Parts, flags []string, first func([]byte) error) ([]string, error) {
	bitcode, err := w.writeAll(p.Bitcode, "%d.bc")
	if err != nil {
		return nil, err
	}
	for _, name := range bitcode {
		flags = slices.Concat(flags, []string{"-Xclang", "-mlink-builtin-bitcode", "-Xclang", name})
	}
	count := len(p.Units)
	if p.Cold != nil {
		count++
	}
	return OnAllCores(count, func(i int) (string, error) {
		switch {
		case i == 0 && bitcode == nil:
			return objectName(i), first(p.Units[0])
		case i == len(p.Units):
			return objectName(i), w.start(flags, []string{"-O0"}, fromStandardInput, toObject(i))(p.Cold)
		}
		return objectName(i), w.start(flags, fromStandardInput, toObject(i))(p.Units[i])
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

// OnAllCores has n things made, one on each core at a time, and returns them in order.
func OnAllCores[T any](n int, produce func(i int) (T, error)) ([]T, error) {
	made := make([]T, n)
	var makers errgroup.Group
	makers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		makers.Go(func() (err error) {
			made[i], err = produce(i)
			return err
		})
	}
	return made, makers.Wait()
}

// Each clang has its own spelling of the target, and would warn that the module's differs.
var fromStandardInput = []string{"-Wno-override-module", "-x", "ir", "-"}
