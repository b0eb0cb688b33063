package driver

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"swc/internal/cache"
	"swc/internal/program"
	"swc/internal/source"
	"swc/internal/toolchain"
	"swc/ir"
	"swc/ir/analysis"
	"swc/passes"
)

// cState is what a job knows of the program's C.
type cState struct {
	ctx      context.Context
	modules  map[string]*cModule
	imported []*cModule
	owners   map[cName]string      // the module that declares each
	calls    map[string]source.Pos // the C symbols that the program calls, and one place where
	paths    map[string]string     // without symbolic links

	mu       sync.Mutex
	read     []string // every file that the build depends on, apart from Swift sources
	warnings []string // clang's
}

func newCState(ctx context.Context) *cState {
	return &cState{ctx: ctx, modules: map[string]*cModule{}, owners: map[cName]string{}, calls: map[string]source.Pos{},
		paths: map[string]string{}}
}

func (c *cState) noteRead(paths ...string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read = append(c.read, paths...)
}

func (c *cState) realPath(path string) string {
	if c.paths[path] == "" {
		c.paths[path], _ = filepath.Abs(path)
		if linked, err := filepath.EvalSymlinks(c.paths[path]); err == nil {
			c.paths[path] = linked
		}
	}
	return c.paths[path]
}

// includePath is what the environment adds to clang's search for headers.
func includePath() string { return os.Getenv("CPATH") + "\x00" + os.Getenv("C_INCLUDE_PATH") }

// workingFolder is where the relative paths among clang's arguments start.
func workingFolder() string {
	dir, _ := os.Getwd()
	return dir
}

// noteCalls records the calls of C that are left after optimization.
func (j *job) noteCalls(m *ir.Module) {
	if len(j.c.imported) == 0 {
		return
	}
	for fn := range analysis.Defined(m) {
		for in := range fn.Insts {
			if !analysis.IsExternalCall(in) || j.c.calls[in.Callee.Func.Extern].IsValid() {
				continue
			}
			loc := &in.Loc
			for loc != nil && j.owners[j.files.File(loc.Pos)] == nil {
				loc = loc.Caller
			}
			if j.c.calls[in.Callee.Func.Extern] = 0; loc != nil {
				j.c.calls[in.Callee.Func.Extern] = loc.Pos
			}
		}
	}
}

func (j *job) cFlags() []string {
	flags := append(j.sanitizerFlags(), clangLevels[j.Level], "-ffunction-sections", "-fdata-sections")
	if j.DebugFrom != "" {
		flags = append(flags, "-g", "-fdebug-compilation-dir="+j.DebugFrom)
	}
	return flags
}

// compileC runs clang, unless the cache has what it would make.
func (j *job) compileC(ctx context.Context, tools *tools, args []string, input string) (cache.Entry, error) {
	key := slices.Concat(cache.Key{"compile", tools.clangStamp, includePath(), workingFolder(), input}, args)
	if entry, read, ok := tools.cache.GetIfFresh(key); ok {
		j.c.noteRead(read...)
		return entry, nil
	}
	out, err := tools.clang.Translate(ctx, args, input)
	if rejection, ok := errors.AsType[*toolchain.Rejection](err); ok {
		return cache.Entry{}, cErrors{rejection}
	} else if err != nil {
		return cache.Entry{}, err
	}
	if file := args[len(args)-1]; file != "-" {
		out.Read = append(out.Read, file)
	}
	j.c.noteRead(out.Read...)
	return tools.cache.PutWithFiles(key, out.Read, out.Product, out.Messages)
}

// cErrors is clang's refusal of the user's C.
type cErrors struct{ *toolchain.Rejection }

// cObjects compiles the sources of the C targets on all cores.
func (j *job) cObjects(ctx context.Context, tools *tools) (objects [][]byte, err error) {
	var commands [][]string
	for _, target := range j.Program.CTargets {
		for _, path := range target.Sources {
			args := slices.Concat(j.cFlags(), target.Flags, j.Program.CFlags)
			if target.Fetched {
				args = append(args, "-w")
			}
			if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
				path = "./" + path
			}
			commands = append(commands, append(args, "-c", path))
		}
	}
	objects, j.c.warnings = make([][]byte, len(commands)), make([]string, len(commands))
	compilers, ctx := errgroup.WithContext(ctx)
	compilers.SetLimit(runtime.GOMAXPROCS(0))
	for i, args := range commands {
		compilers.Go(func() error {
			entry, err := j.compileC(ctx, tools, args, "")
			objects[i], j.c.warnings[i] = entry.Contents, entry.Note
			return err
		})
	}
	err = compilers.Wait()
	return objects, err
}

// firstToLinkBitcode is the oldest clang that adds bitcode to a module of LLVM IR.
const firstToLinkBitcode = 17

// addShims compiles the inline functions and the variables' addresses that the program uses. As bitcode they become a
// part of each unit that calls them, where LLVM inlines them.
func (j *job) addShims(ctx context.Context, tools *tools, parts *toolchain.Parts) error {
	for _, m := range j.c.imported {
		text := m.text + "\n"
		for _, d := range m.Decls {
			if _, called := j.c.calls[d.Symbol]; called {
				text += d.Shim
			}
		}
		if text == m.text+"\n" {
			continue
		}
		// Without optimization, clang would drop the body of an inline function that is not static.
		args, list := append(j.cFlags(), "-c", "-O2"), &parts.Objects
		if j.clangVersion >= firstToLinkBitcode && !m.HasState && j.Level != passes.None && !j.Sanitize && j.DebugFrom == "" {
			args, list = append(args, "-emit-llvm"), &parts.Bitcode
		}
		entry, err := j.compileC(ctx, tools, m.arguments(args...), text)
		if err != nil {
			return err
		}
		*list = append(*list, entry.Contents)
	}
	return nil
}

// libraries returns what is linked after the objects, and notes the files that it may stand for.
func (j *job) libraries() []string {
	flags := slices.Clone(j.Program.LinkFlags)
	for _, m := range j.c.imported {
		for _, name := range m.described.Libraries {
			flags = append(flags, "-l"+name)
		}
	}
	folders := append(filepath.SplitList(os.Getenv("LIBRARY_PATH")), "/usr/local/lib", "/usr/lib", "/usr/lib/x86_64-linux-gnu")
	words := strings.Split(strings.NewReplacer("\x00-Xlinker", "", "\x00-L\x00", "\x00-L", "\x00-l\x00", "\x00-l").Replace("\x00"+strings.Join(flags, "\x00")), "\x00")
	for _, word := range words {
		if dir, ok := strings.CutPrefix(word, "-L"); ok {
			folders = append(folders, dir)
		} else if word != "" && !strings.HasPrefix(word, "-") {
			j.c.noteRead(word)
		}
	}
	for _, word := range words {
		if name, ok := strings.CutPrefix(word, "-l"); ok {
			for _, dir := range folders {
				j.c.noteRead(filepath.Join(dir, "lib"+name+".so"), filepath.Join(dir, "lib"+name+".a"), filepath.Join(dir, strings.TrimPrefix(name, ":")))
			}
		}
	}
	return flags
}

// isPlainC reports whether a program has no Swift at all.
func isPlainC(p program.Program) bool { return len(p.Modules) == 0 && len(p.CTargets) > 0 }
