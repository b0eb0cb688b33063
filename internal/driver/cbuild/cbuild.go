// Package cbuild has clang read and compile a program's own C, through the cache, and notes every file that this depends on.
package cbuild

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"

	"swc/internal/cache"
	"swc/internal/driver/native"
	"swc/internal/program"
	"swc/internal/toolchain"
)

// Builder serves one build.
type Builder struct {
	Program *program.Program
	Flags   []string // the build's optimization, sanitizer and debug information
	Tools   func() (*native.Tools, error)

	Imported []*Module
	Warnings string // clang's, once Objects has returned

	mu   sync.Mutex
	read []string
}

// Refusal is clang's rejection of the user's C.
type Refusal struct{ *toolchain.Rejection }

// blamingUser makes a Refusal of a rejection, which would otherwise count as swc's fault.
func blamingUser(err error) error {
	if rejection, ok := errors.AsType[*toolchain.Rejection](err); ok {
		return Refusal{rejection}
	}
	return err
}

// NoteRead records files that the build has read or looked for.
func (b *Builder) NoteRead(paths ...string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.read = append(b.read, paths...)
}

// Read returns every file that the build depends on, apart from Swift sources.
func (b *Builder) Read() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.read)
}

// IncludePath is what the environment adds to clang's search for headers.
func IncludePath() string { return os.Getenv("CPATH") + "\x00" + os.Getenv("C_INCLUDE_PATH") }

// workingFolder is where the relative paths among clang's arguments start.
func workingFolder() string {
	dir, _ := os.Getwd()
	return dir
}

// compile runs clang on the file that ends args, or on input if that is "-".
func (b *Builder) compile(ctx context.Context, args []string, input string) (cache.Entry, error) {
	tools, err := b.Tools()
	if err != nil {
		return cache.Entry{}, err
	}
	key := slices.Concat(cache.Key{"compile", tools.ClangStamp, IncludePath(), workingFolder(), input}, args)
	if entry, read, ok := tools.Cache.GetIfFresh(key); ok {
		b.NoteRead(read...)
		return entry, nil
	}
	out, err := tools.Clang.Translate(ctx, args, input)
	if err != nil {
		return cache.Entry{}, blamingUser(err)
	}
	if file := args[len(args)-1]; file != "-" {
		out.Read = append(out.Read, file)
	}
	b.NoteRead(out.Read...)
	return tools.Cache.PutWithFiles(key, out.Read, out.Product, out.Messages)
}

// Objects compiles the sources of the C targets.
func (b *Builder) Objects(ctx context.Context) ([][]byte, error) {
	var commands [][]string
	for _, target := range b.Program.CTargets {
		for _, path := range target.Sources {
			args := slices.Concat(b.Flags, target.Flags, b.Program.CFlags)
			if target.Fetched {
				args = append(args, "-w")
			}
			if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
				path = "./" + path
			}
			commands = append(commands, append(args, "-c", path))
		}
	}
	warnings := make([]string, len(commands))
	objects, err := toolchain.OnAllCores(len(commands), func(i int) ([]byte, error) {
		entry, err := b.compile(ctx, commands[i], "")
		warnings[i] = entry.Note
		return entry.Contents, err
	})
	b.Warnings = strings.Join(warnings, "")
	return objects, err
}

// AddShims compiles the inline functions and the variables' addresses that the program uses. As bitcode they become a
// part of each unit that calls them, where LLVM inlines them.
func (b *Builder) AddShims(ctx context.Context, parts *toolchain.Parts, used func(symbol string) bool, asBitcode bool) error {
	for _, m := range b.Imported {
		var shims strings.Builder
		for _, d := range m.Decls {
			if used(d.Symbol) {
				shims.WriteString(d.Shim)
			}
		}
		if shims.Len() == 0 {
			continue
		}
		// Without optimization, clang would drop the body of an inline function that is not static.
		args, list := slices.Concat(b.Flags, []string{"-c", "-O2"}), &parts.Objects
		if asBitcode && !m.HasState {
			args, list = append(args, "-emit-llvm"), &parts.Bitcode
		}
		entry, err := b.compile(ctx, m.arguments(args...), m.Text+"\n"+shims.String())
		if err != nil {
			return err
		}
		*list = append(*list, entry.Contents)
	}
	return nil
}
