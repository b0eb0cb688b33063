package driver

import (
	"context"
	"io"
	"io/fs"
	"slices"

	"golang.org/x/sync/errgroup"

	"swc/internal/cache"
	"swc/internal/toolchain"
	"swc/passes"
)

// native compiles the program to assembly or an executable. Clang takes as long to load as a small program takes
// to compile, so it starts first, and waits for the LLVM IR on a pipe.
func (j *job) native(ctx context.Context, product Product) ([]byte, error) {
	clang, err := toolchain.Find()
	if err != nil {
		return nil, err
	}
	var made []byte
	fromCompiler, toClang := io.Pipe()
	sides, ctx := errgroup.WithContext(ctx)
	context.AfterFunc(ctx, func() { _ = toClang.Close() })

	sides.Go(func() (err error) {
		made, err = j.runClang(ctx, clang, fromCompiler, product)
		return asFault(err)
	})
	sides.Go(func() error {
		llvm, err := j.guard(ctx, func() ([]byte, error) { return j.compile(LLVM) })
		if err != nil {
			return err
		}
		j.clock.begin("clang")
		_, _ = toClang.Write(llvm) // fails only if clang has, which says why
		return toClang.Close()
	})
	err = sides.Wait()
	return made, err
}

func (j *job) runClang(ctx context.Context, clang *toolchain.Clang, llvm io.Reader, product Product) ([]byte, error) {
	flags := append(j.sanitizerFlags(), clangLevels[j.Level])
	if product == Assembly {
		return clang.Assembly(ctx, llvm, flags)
	}
	object, err := j.runtimeObject(ctx, clang)
	if err != nil {
		return nil, err
	}
	if j.Static {
		flags = append(flags, "-static")
	}
	return clang.Executable(ctx, llvm, object, flags)
}

var clangLevels = map[passes.Level]string{passes.Speed: "-O2", passes.None: "-O0", passes.Size: "-Os", passes.Unchecked: "-O2"}

func (j *job) sanitizerFlags() []string {
	if j.Sanitize {
		return []string{"-fsanitize=address", "-fno-omit-frame-pointer"}
	}
	return nil
}

// runtimeObject returns the path of the C runtime, compiled for this build's mode.
func (j *job) runtimeObject(ctx context.Context, clang *toolchain.Clang) (string, error) {
	flags := append(j.sanitizerFlags(), "-std=gnu11", "-O2", "-ffunction-sections", "-fdata-sections")
	if j.Stats {
		flags = append(flags, "-DSWC_STATS")
	}
	if j.Sanitize {
		flags = append(flags, "-DSWC_SANITIZE")
	}
	sources, err := fs.Sub(runtimeFiles(), "c")
	if err != nil {
		return "", err
	}
	key := slices.Concat([]string{clang.Identity}, flags)
	err = fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(sources, name)
		key = append(key, name, string(text))
		return err
	})
	if err != nil {
		return "", err
	}
	store, err := cache.Open()
	if err != nil {
		return "", err
	}
	return store.File(key, func() ([]byte, error) { return clang.CompileC(ctx, sources, flags) })
}
