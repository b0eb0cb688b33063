package driver

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/sync/errgroup"

	"swc/internal/cache"
	"swc/internal/driver/cbuild"
	"swc/internal/driver/native"
	"swc/internal/toolchain"
	"swc/passes"
)

// noteSeparator parts the warnings that the cache keeps with an executable. None can hold it.
const noteSeparator = "\x00"

// executable returns the program from the cache, where it builds it first if need be.
func (j *job) executable() (cache.Entry, error) {
	tools, err := j.tools()
	if err != nil {
		return cache.Entry{}, err
	}
	key, err := j.executableKey(tools)
	if err != nil {
		return cache.Entry{}, err
	}
	if watched := j.Verify || j.Time || len(j.PrintAfter) > 0 || j.profile != nil; !watched {
		if entry, read, ok := tools.Cache.GetIfFresh(key); ok {
			j.c.NoteRead(read...)
			j.say(strings.Split(entry.Note, noteSeparator))
			return entry, nil
		}
	}
	made, err := tools.Clang.Executable(j.ctx, j.llvmFlags(), j.linkFlags(), func() (toolchain.Parts, error) { return j.parts(tools) })
	if err := j.concludeC(err); err != nil {
		return cache.Entry{}, err
	}
	if j.profile != nil { // it is of no use without its study
		return cache.Entry{Contents: made}, nil
	}
	return tools.Cache.PutWithFiles(key, j.c.Read(), made, strings.Join(j.said, noteSeparator))
}

// executableKey lists all that the executable depends on, but for the files that only building it reveals.
func (j *job) executableKey(tools *native.Tools) (key cache.Key, err error) {
	library := "" // swc's stamp stands for the copy inside it
	if os.Getenv(runtimeVariable) != "" {
		library, err = cache.Digest(runtimeFiles())
	}
	key = cache.Key{"executable", tools.SwcStamp, tools.ClangStamp, library, fmt.Sprintf("%#v %#v", j.Mode, j.Program), cbuild.IncludePath()}
	for _, file := range j.sources {
		key = append(key, file.Name, file.Text)
	}
	return key, err
}

// parts compiles the program's Swift, and its C beside that. An error in C stops nothing, so that those in Swift are found too.
func (j *job) parts(tools *native.Tools) (parts toolchain.Parts, err error) {
	var beside errgroup.Group
	var objects [][]byte
	beside.Go(func() (err error) {
		objects, err = j.c.Objects(j.ctx)
		return err
	})
	if len(j.Program.Modules) > 0 {
		parts, err = j.swiftParts(tools)
	}
	if err = cmp.Or(err, beside.Wait()); err != nil {
		return parts, err
	}
	parts.Objects, parts.Libraries = append(parts.Objects, objects...), j.c.Libraries()
	return parts, nil
}

// firstToLinkBitcode is the oldest clang that adds bitcode to a module of LLVM IR.
const firstToLinkBitcode = 17

func (j *job) swiftParts(tools *native.Tools) (parts toolchain.Parts, err error) {
	if j.clangVersion, err = tools.ClangVersion(j.ctx); err != nil {
		return parts, err
	}
	units, err := guard(j, j.units)
	if j.monitor.begin("clang"); err != nil {
		return parts, err
	}
	parts.Units, parts.Cold = units.Texts, units.Cold
	parts.Runtime = func() ([][]byte, error) {
		sources, err := fs.Sub(runtimeFiles(), "c")
		if err != nil {
			return nil, err
		}
		return tools.Runtime(j.ctx, sources, j.runtimeFlags(), append([][]byte{units.Cold}, units.Texts...))
	}
	called := func(symbol string) bool {
		_, found := j.cCalls[symbol]
		return found
	}
	inlined := j.clangVersion >= firstToLinkBitcode && j.Level != passes.None && !j.Sanitize && j.DebugFrom == ""
	err = j.c.AddShims(j.ctx, &parts, called, inlined)
	return parts, err
}

func (j *job) assembly() ([]byte, error) {
	tools, err := j.tools()
	if err != nil {
		return nil, err
	}
	if j.clangVersion, err = tools.ClangVersion(j.ctx); err != nil {
		return nil, asFault(err)
	}
	llvm, err := guard(j, func() ([]byte, error) { return j.compile(LLVM) })
	if err != nil {
		return nil, err
	}
	j.monitor.begin("clang")
	flags := j.llvmFlags()
	if j.DebugFrom != "" {
		flags = append(flags, "-fno-verbose-asm") // LLVM would copy file names into comments unescaped
	}
	made, err := tools.Clang.Assembly(j.ctx, llvm, flags)
	return made, asFault(err)
}
