package driver

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"swc/internal/cache"
	"swc/internal/toolchain"
	"swc/passes"
)

// executable returns the program from the cache, where it builds it first if need be.
func (j *job) executable(ctx context.Context) (cache.Entry, error) {
	tools, err := j.tools()
	if err != nil {
		return cache.Entry{}, err
	}
	key := slices.Concat(tools.key, cache.Key{"executable", fmt.Sprintf("%#v %#v", j.Mode, j.Program), includePath()})
	for _, file := range j.sources {
		key = append(key, file.Name, file.Text)
	}
	if watched := j.Verify || j.Time || len(j.PrintAfter) > 0 || j.profile != nil; !watched {
		if entry, read, ok := tools.cache.GetIfFresh(key); ok {
			j.c.noteRead(read...)
			j.monitor.log(entry.Note)
			return entry, nil
		}
	}
	linkFlags := j.sanitizerFlags()
	if j.Static {
		linkFlags = append(linkFlags, "-static")
	}
	made, err := tools.clang.Executable(ctx, j.clangFlags(), linkFlags, func() (toolchain.Parts, error) { return j.parts(ctx, tools) })
	if err := j.concludeC(err); err != nil {
		return cache.Entry{}, err
	}
	if j.profile != nil { // it is of no use without its study
		return cache.Entry{Contents: made}, nil
	}
	return tools.cache.PutWithFiles(key, j.c.read, made, j.diagnostics())
}

// parts compiles the program, and beside it the runtime and the program's C, if those are not in the cache.
func (j *job) parts(ctx context.Context, tools *tools) (parts toolchain.Parts, err error) {
	if isPlainC(j.Program) {
		parts.Objects, err = j.cObjects(ctx, tools)
		parts.Libraries = j.libraries()
		return parts, err
	}
	var objects [][]byte
	var objectsErr error // stops nothing, so that the errors in Swift are found too
	sides, ctx := errgroup.WithContext(ctx)
	sides.Go(func() error {
		objects, objectsErr = j.cObjects(ctx, tools)
		return nil
	})
	sides.Go(func() error {
		runtime, err := j.runtimeObject(ctx, tools)
		parts.Runtime = runtime.Contents
		return err
	})
	sides.Go(func() (err error) {
		if j.clangVersion, err = tools.clangVersion(ctx); err != nil {
			return err
		}
		units, err := guard(ctx, j, j.units)
		parts.Units, parts.Cold = units.Texts, units.Cold
		if j.monitor.begin("clang"); err != nil {
			return err
		}
		parts.Libraries = j.libraries()
		return j.addShims(ctx, tools, &parts)
	})
	err = sides.Wait()
	parts.Objects = append(parts.Objects, objects...)
	return parts, cmp.Or(err, objectsErr)
}

func (j *job) assembly(ctx context.Context) ([]byte, error) {
	tools, err := j.tools()
	if err != nil {
		return nil, err
	}
	if j.clangVersion, err = tools.clangVersion(ctx); err != nil {
		return nil, asFault(err)
	}
	llvm, err := guard(ctx, j, func() ([]byte, error) { return j.compile(LLVM) })
	if err != nil {
		return nil, err
	}
	j.monitor.begin("clang")
	flags := j.clangFlags()
	if j.DebugFrom != "" {
		flags = append(flags, "-fno-verbose-asm") // LLVM would copy file names into comments unescaped
	}
	made, err := tools.clang.Assembly(ctx, llvm, flags)
	return made, asFault(err)
}

var clangLevels = map[passes.Level]string{passes.Speed: "-O2", passes.None: "-O0", passes.Size: "-Os", passes.Unchecked: "-O2"}

func (j *job) clangFlags() []string {
	// LLVM would turn selects back into branches, which data such as a sort's cannot predict. And it would
	// swap two neighbouring elements as one vector, whose load then stalls on the stores of the swap before.
	return append(j.sanitizerFlags(), clangLevels[j.Level], "-mllvm", "-x86-cmov-converter=false",
		"-mllvm", "-slp-threshold=1")
}

func (j *job) sanitizerFlags() []string {
	if j.Sanitize {
		return []string{"-fsanitize=address", "-fno-omit-frame-pointer"}
	}
	return nil
}

// runtimeObject returns the C runtime, compiled for this build's mode.
func (j *job) runtimeObject(ctx context.Context, tools *tools) (cache.Entry, error) {
	flags := append(j.sanitizerFlags(), "-std=gnu11", "-O2", "-ffunction-sections", "-fdata-sections")
	if j.Stats {
		flags = append(flags, "-DSWC_STATS")
	}
	if j.Sanitize {
		flags = append(flags, "-DSWC_SANITIZE")
	}
	sources, err := fs.Sub(runtimeFiles(), "c")
	if err != nil {
		return cache.Entry{}, err
	}
	key, err := withFiles(append(cache.Key{tools.clangStamp}, flags...), sources)
	if err != nil {
		return cache.Entry{}, err
	}
	if entry, ok := tools.cache.Get(key); ok {
		return entry, nil
	}
	object, err := tools.clang.CompileC(ctx, sources, flags)
	if err != nil {
		return cache.Entry{}, err
	}
	return tools.cache.Put(key, object, "")
}

// tools is what building an executable needs of the machine.
type tools struct {
	clang      *toolchain.Clang
	clangStamp string
	swcStamp   string
	cache      *cache.Reader
	key        cache.Key // stands for swc, its library and clang
}

func findTools() (t *tools, err error) {
	t = &tools{}
	if t.clang, err = toolchain.Find(); err != nil {
		return nil, err
	}
	folder, err := cache.Open()
	if err != nil {
		return nil, err
	}
	t.cache = folder.NewReader()
	if t.clangStamp, err = cache.Stamp(t.clang.Path); err != nil {
		return nil, err
	}
	if t.swcStamp, err = cache.Stamp("/proc/self/exe"); err != nil {
		return nil, err
	}
	t.key = cache.Key{t.swcStamp, t.clangStamp}
	if os.Getenv(runtimeVariable) != "" {
		t.key, err = withFiles(t.key, runtimeFiles())
	}
	return t, err
}

// clangVersion asks each clang only once, because that takes a process.
func (t *tools) clangVersion(ctx context.Context) (int, error) {
	key := cache.Key{t.clangStamp, "version"}
	if entry, ok := t.cache.Get(key); ok {
		return strconv.Atoi(entry.Note)
	}
	version, err := t.clang.Major(ctx)
	if err == nil {
		_, err = t.cache.Put(key, nil, strconv.Itoa(version))
	}
	return version, err
}

// withFiles adds the name and text of every file to a key.
func withFiles(key cache.Key, files fs.FS) (cache.Key, error) {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, name)
		key = append(key, name, string(text))
		return err
	})
	return key, err
}
