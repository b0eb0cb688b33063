// Package packages turns a SwiftPM package into programs for the driver: it runs manifests, resolves and fetches
// dependencies, and finds each target's sources and flags. It writes only to the cache.
package packages

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"swc/internal/cache"
	"swc/internal/diag"
	"swc/internal/program"
	"swc/internal/source"
)

const manifestName = "Package.swift"

// Options says how to load a package.
type Options struct {
	Debug      bool // the configuration is debug, not release
	SkipUpdate bool // a repository that has been fetched before is not asked for news
	// Run is the command that compiles and runs the Swift file that is named after it.
	Run         []string
	Log         io.Writer
	Diagnostics diag.Format
}

// Workspace is a package, and those that it depends on.
type Workspace struct {
	Options
	root  *pkg
	files source.FileSet
	store string // the folder of mirrors and checkouts

	logging sync.Mutex
	logged  map[string]bool

	loaded   memo[*pkg]        // by folder
	remotes  memo[*repository] // by URL
	pins     map[string]pin    // by identity
	resolved map[string]*pkg   // by identity; nil until a target needs another package
}

// IsPackage reports whether dir holds a manifest.
func IsPackage(dir string) bool { return isFile(filepath.Join(dir, manifestName)) }

// Find returns the nearest package at or above the working folder, or "".
func Find() string {
	dir, err := os.Getwd()
	for err == nil && !IsPackage(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// Open runs the manifest in dir. Dependencies are resolved when a program first needs one.
func Open(ctx context.Context, dir string, opts Options) (*Workspace, error) {
	if !IsPackage(dir) {
		return nil, fmt.Errorf("there is no %s in %s", manifestName, dir)
	}
	store, err := cache.Open()
	if err != nil {
		return nil, err
	}
	w := &Workspace{Options: opts, store: filepath.Join(store.Dir, "packages"), logged: map[string]bool{}}
	if dir, err = canonical(dir); err != nil {
		return nil, program.FileError("read", dir, err)
	}
	if w.root, err = w.load(ctx, dir, false); err != nil {
		return nil, w.report(ctx, err)
	}
	w.log(w.root.output)
	return w, nil
}

// Dir returns the package's folder.
func (w *Workspace) Dir() string { return w.root.dir }

func canonical(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path, err
	}
	return filepath.EvalSymlinks(absolute)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// memo computes the value of each key once, for any number of goroutines.
type memo[T any] struct{ values sync.Map }

func (m *memo[T]) get(key string, compute func() (T, error)) (T, error) {
	once, _ := m.values.LoadOrStore(key, sync.OnceValues(compute))
	return once.(func() (T, error))()
}
