package packages

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/semver"

	"swc/internal/diag"
	"swc/internal/git"
)

// repository is a git dependency. It is fetched at most once in a build, and only if the cache cannot answer.
type repository struct {
	mirror   *git.Mirror
	update   func() error
	versions func() ([]origin, error) // newest first
}

func (w *Workspace) repository(ctx context.Context, d *dependency) *repository {
	r, _ := w.remotes.get(d.address, func() (*repository, error) {
		r := &repository{mirror: git.NewMirror(filepath.Join(w.store, "mirrors"), d.address)}
		r.update = sync.OnceValue(func() error { return w.update(ctx, r.mirror, d) })
		r.versions = sync.OnceValues(func() (versions []origin, err error) {
			if err := r.update(); err != nil {
				return nil, err
			}
			tags, err := r.mirror.Tags(ctx)
			for _, tag := range slices.Sorted(maps.Keys(tags)) {
				if version := versionOf(tag); version != "" {
					versions = append(versions, origin{byExact, d.address, version, tags[tag]})
				}
			}
			slices.SortStableFunc(versions, func(a, b origin) int { return compareVersions(b.name, a.name) })
			return versions, err
		})
		return r, nil
	})
	return r
}

// versionOf returns the version that a tag such as 1.2.0, v1.2.0 or 1.2 stands for, or "".
func versionOf(tag string) string {
	if !strings.Contains(tag, ".") {
		return ""
	}
	return strings.TrimPrefix(semver.Canonical("v"+strings.TrimPrefix(tag, "v")), "v")
}

func (w *Workspace) update(ctx context.Context, mirror *git.Mirror, d *dependency) error {
	known := mirror.Exists()
	if known && w.SkipUpdate {
		return nil
	}
	if !known && w.Diagnostics != diag.JSON {
		w.log(fmt.Sprintf("swc: fetching %q\n", d.Location))
	}
	switch err := mirror.Fetch(ctx); {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case known:
		w.warnf(d.at, "cannot fetch %s, so an earlier copy stands in: %v", d.Location, err)
		return nil
	default:
		return problemf(d.at, "cannot fetch %s: %v", d.Location, err)
	}
}

// find returns the commit that a revision names, or "". Only a whole hash means the same for ever.
func (r *repository) find(ctx context.Context, revision string) (string, error) {
	fixed := git.IsCommit(revision)
	if fixed && r.mirror.Commit(ctx, revision) != "" {
		return revision, nil
	}
	if err := r.update(); err != nil {
		return "", err
	}
	commit := r.mirror.Commit(ctx, "refs/heads/"+revision) // before a tag of that name
	if commit == "" {
		commit = r.mirror.Commit(ctx, revision)
	}
	if commit == "" && fixed && r.mirror.FetchCommit(ctx, revision) == nil {
		commit = r.mirror.Commit(ctx, revision)
	}
	return commit, nil
}

func (w *Workspace) checkoutOf(d *dependency, commit string) string {
	return filepath.Join(w.store, "checkouts", d.identity+"-"+commit)
}

// obtain loads the package that a dependency gets from an origin.
func (w *Workspace) obtain(ctx context.Context, d *dependency, o origin) (*pkg, error) {
	dir, fetched := o.address, d.owner.fetched
	if o.kind != byPath {
		dir, fetched = w.checkoutOf(d, o.commit), true
		if !isFolder(dir) {
			if err := w.repository(ctx, d).mirror.Checkout(ctx, o.commit, dir); err != nil {
				return nil, problemf(d.at, "cannot check out %v of %s: %v", o, d.Location, err)
			}
		}
	}
	if !IsPackage(dir) {
		// An early version may be from before the repository was a package.
		return nil, unsupportedTools{problemf(d.at, "there is no %s in %v of '%s'", manifestName, o, d.identity)}
	}
	return w.load(ctx, dir, fetched)
}
