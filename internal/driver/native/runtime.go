package native

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"regexp"
	"slices"

	"swc/internal/cache"
	"swc/internal/toolchain"
)

// Runtime returns the objects of the C runtime that some modules of LLVM IR need. Most programs need under half of its
// files, so compiling the rest would be most of a first build.
func (t *Tools) Runtime(ctx context.Context, sources fs.FS, flags []string, modules [][]byte) ([][]byte, error) {
	digest, err := cache.Digest(sources)
	if err != nil {
		return nil, err
	}
	names, err := neededFiles(sources, modules)
	if err != nil {
		return nil, err
	}
	return toolchain.OnAllCores(len(names), func(i int) ([]byte, error) {
		key := append(cache.Key{"runtime", t.ClangStamp, digest, names[i]}, flags...)
		entry, ok := t.Cache.Get(key)
		if ok {
			return entry.Contents, nil
		}
		object, err := t.Clang.CompileC(ctx, sources, names[i], flags)
		if err == nil {
			_, err = t.Cache.Put(key, object, "")
		}
		return object, err
	})
}

// neededFiles follows the runtime's names from the modules, as a linker does in an archive, but through the text. It may
// take a file too many. One that offers no such name has what LLVM calls by itself, and is always taken.
func neededFiles(sources fs.FS, modules [][]byte) ([]string, error) {
	files, err := fs.Glob(sources, "*.c")
	if err != nil {
		return nil, err
	}
	texts, offeredBy, needed := map[string][]byte{}, map[string][]string{}, map[string]bool{}
	for _, file := range files {
		if texts[file], err = fs.ReadFile(sources, file); err != nil {
			return nil, err
		}
		offered := offeredNames(texts[file])
		for _, name := range offered {
			offeredBy[name] = append(offeredBy[name], file)
		}
		if offered == nil {
			needed[file] = true
		}
	}
	for queue := slices.Clone(modules); len(queue) > 0; queue = queue[1:] {
		for _, name := range runtimeNames(queue[0]) {
			for _, file := range offeredBy[name] {
				if !needed[file] {
					needed[file], queue = true, append(queue, texts[file])
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(needed)), nil
}

// offeredNames lists the runtime's names that a C file declares at the margin, other than as `static` or `extern`.
func offeredNames(text []byte) (names []string) {
	for line := range bytes.Lines(text) {
		skipped := func(start string) bool { return bytes.HasPrefix(line, []byte(start)) }
		if !slices.ContainsFunc([]string{" ", "//", "static ", "extern "}, skipped) {
			head, _, _ := bytes.Cut(line, []byte("{"))
			names = append(names, runtimeNames(head)...)
		}
	}
	return names
}

// runtimeName matches any symbol of the runtime.
var runtimeName = regexp.MustCompile(`swc_\w+`)

func runtimeNames(text []byte) (names []string) {
	for _, name := range runtimeName.FindAll(text, -1) {
		names = append(names, string(name))
	}
	return names
}
