// Package native puts the cache in front of clang, and builds the parts of the C runtime that a program uses.
package native

import (
	"context"
	"strconv"

	"swc/internal/cache"
	"swc/internal/toolchain"
)

// Tools is what one build needs of the machine.
type Tools struct {
	Clang *toolchain.Clang
	Cache *cache.Reader
	// These stand for the two compilers in a key.
	ClangStamp, SwcStamp string
}

// Find starts no process.
func Find() (t *Tools, err error) {
	t = &Tools{}
	if t.Clang, err = toolchain.Find(); err != nil {
		return nil, err
	}
	store, err := cache.Open()
	if err != nil {
		return nil, err
	}
	t.Cache = store.NewReader()
	if t.ClangStamp, err = cache.Stamp(t.Clang.Path); err != nil {
		return nil, err
	}
	t.SwcStamp, err = cache.Stamp("/proc/self/exe")
	return t, err
}

// ClangVersion asks each clang only once, because that takes a process.
func (t *Tools) ClangVersion(ctx context.Context) (int, error) {
	key := cache.Key{t.ClangStamp, "version"}
	if entry, ok := t.Cache.Get(key); ok {
		return strconv.Atoi(entry.Note)
	}
	version, err := t.Clang.Major(ctx)
	if err == nil {
		_, err = t.Cache.Put(key, nil, strconv.Itoa(version))
	}
	return version, err
}
