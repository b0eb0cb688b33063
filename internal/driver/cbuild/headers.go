package cbuild

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"swc/frontend/cimport"
	"swc/internal/cache"
	"swc/internal/driver/native"
	"swc/internal/modulemap"
	"swc/internal/toolchain"
)

// Module is a set of headers that Swift can import.
type Module struct {
	Map   modulemap.Module
	Flags []string
	Text  string // C that follows the headers

	cimport.Module // once it is imported
}

// arguments has clang read the module's headers, and then standard input.
func (m *Module) arguments(more ...string) []string {
	args := slices.Concat([]string{"-std=gnu11", "-D__swift__=60003", "-w"}, m.Flags, more)
	for _, header := range m.Map.Headers {
		args = append(args, "-include", header)
	}
	return append(args, "-x", "c", "-")
}

// Import fills in a module's declarations from the cache, or else has clang describe them.
func (b *Builder) Import(ctx context.Context, m *Module) error {
	tools, err := b.Tools()
	if err != nil {
		return err
	}
	key := slices.Concat(cache.Key{"import", tools.SwcStamp, tools.ClangStamp, IncludePath(), m.Map.Name, m.Text}, m.arguments())
	if len(m.Map.Headers)+len(m.Flags) > 0 { // libc's are the same from anywhere
		key = append(key, workingFolder())
	}
	entry, read, ok := tools.Cache.GetIfFresh(key)
	if !ok {
		if entry.Contents, read, err = describe(ctx, tools, m); err != nil {
			return blamingUser(err)
		}
		if _, err := tools.Cache.PutWithFiles(key, read, entry.Contents, ""); err != nil {
			return err
		}
	}
	b.NoteRead(read...)
	b.Imported = append(b.Imported, m)
	return gob.NewDecoder(bytes.NewReader(entry.Contents)).Decode(&m.Module)
}

// describe returns a module's declarations as the cache keeps them, and the headers that they come from.
func describe(ctx context.Context, tools *native.Tools, m *Module) (encoded []byte, read []string, err error) {
	preprocessed, err := tools.Clang.Translate(ctx, m.arguments("-E", "-dD"), m.Text)
	if err != nil {
		return nil, nil, err
	}
	unit := cimport.ReadUnit(string(preprocessed.Product))
	tree, layouts, err := dump(ctx, tools.Clang, m, unit)
	if _, rejected := errors.AsType[*toolchain.Rejection](err); rejected { // again, for errors at places in the headers
		_, again := tools.Clang.Translate(ctx, m.arguments("-fsyntax-only"), m.Text)
		err = cmp.Or(again, err)
	}
	if err != nil {
		return nil, nil, err
	}
	imported, err := cimport.Translate(m.Map.Name, unit, tree, layouts)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot import %s: %w", m.Map.Name, err)
	}
	var out bytes.Buffer
	err = gob.NewEncoder(&out).Encode(imported)
	return out.Bytes(), preprocessed.Read, err
}

// dump has one clang print the syntax tree, and another the layouts, which it works out for debug information.
func dump(ctx context.Context, clang *toolchain.Clang, m *Module, unit *cimport.Unit) (tree, layouts string, err error) {
	language := slices.DeleteFunc(slices.Clone(m.Flags), func(flag string) bool {
		return !strings.HasPrefix(flag, "-std") && !strings.HasPrefix(flag, "-f") && !strings.HasPrefix(flag, "-m")
	})
	clangs, ctx := errgroup.WithContext(ctx)
	start := func(printed *string, action ...string) {
		clangs.Go(func() error {
			out, err := clang.Translate(ctx, slices.Concat([]string{"-std=gnu11", "-w", "-undef"}, language, action, []string{"-x", "c", "-"}), unit.Text)
			*printed = out.Printed
			return err
		})
	}
	start(&tree, "-fsyntax-only", "-Xclang", "-ast-dump=json")
	start(&layouts, "-c", "-emit-llvm", "-g", "-fno-eliminate-unused-debug-types", "-Xclang", "-fdump-record-layouts-simple")
	err = clangs.Wait()
	return tree, layouts, err
}
