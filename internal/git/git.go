// Package git keeps copies of repositories, and checks their commits out. It runs the user's git, so their
// credentials, proxies and URL rewrites apply.
package git

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Mirror is a bare copy of a repository's branches and tags. Any number of builds may use one at once.
type Mirror struct {
	url, dir string
}

// NewMirror returns the mirror of url in the folder store. It is empty until the first Fetch.
func NewMirror(store, url string) *Mirror {
	return &Mirror{url, filepath.Join(store, fmt.Sprintf("%.12x.git", sha256.Sum256([]byte(url))))}
}

// IsCommit reports whether a text is the whole hash of a commit, in either of git's formats.
var IsCommit = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`).MatchString

// Exists reports whether a Fetch has ever succeeded.
func (m *Mirror) Exists() bool { return exists(m.dir) }

// Fetch brings the mirror up to date.
func (m *Mirror) Fetch(ctx context.Context) error {
	return m.locked(func() error {
		if m.Exists() {
			return m.fetch(ctx, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")
		}
		return create(m.dir, func(draft string) error {
			_, err := run(ctx, "", "clone", "--quiet", "--bare", "--", m.url, draft)
			return err
		})
	})
}

// FetchCommit asks for a commit that is on no branch or tag, which most servers allow.
func (m *Mirror) FetchCommit(ctx context.Context, commit string) error {
	return m.locked(func() error { return m.fetch(ctx, commit+":refs/commits/"+commit) })
}

func (m *Mirror) fetch(ctx context.Context, refs ...string) error {
	// Checkouts borrow the mirror's objects, so none may be collected.
	_, err := m.run(ctx, append([]string{"-c", "gc.auto=0", "fetch", "--quiet", "--prune", "--", m.url}, refs...)...)
	return err
}

// Tags returns the commit of each tag.
func (m *Mirror) Tags(ctx context.Context) (map[string]string, error) {
	out, err := m.run(ctx, "for-each-ref", "--format=%(refname:strip=2) %(objectname) %(*objectname)", "refs/tags")
	tags := map[string]string{}
	for line := range strings.Lines(out) {
		// An annotated tag is an object of its own, which the commit follows.
		fields := strings.Fields(line)
		tags[fields[0]] = fields[len(fields)-1]
	}
	return tags, err
}

// Commit returns the hash of the commit that a revision names, or "" if there is none.
func (m *Mirror) Commit(ctx context.Context, revision string) string {
	out, _ := m.run(ctx, "rev-parse", "--quiet", "--verify", "--end-of-options", revision+"^{commit}")
	if !IsCommit(out) {
		return ""
	}
	return out
}

// Checkout makes dir a working copy of a commit and its submodules, unless dir exists.
func (m *Mirror) Checkout(ctx context.Context, commit, dir string) error {
	return m.locked(func() error {
		if exists(dir) {
			return nil
		}
		return create(dir, func(draft string) error {
			if _, err := run(ctx, "", "clone", "--quiet", "--shared", "--no-checkout", "--origin=origin", "--", m.dir, draft); err != nil {
				return err
			}
			if _, err := run(ctx, draft, "checkout", "--quiet", "--detach", commit); err != nil || !exists(filepath.Join(draft, ".gitmodules")) {
				return err
			}
			// A submodule's URL may be relative to its parent's.
			if _, err := run(ctx, draft, "config", "--", "remote.origin.url", m.url); err != nil {
				return err
			}
			_, err := run(ctx, draft, "submodule", "--quiet", "update", "--init", "--recursive")
			return err
		})
	})
}

// Describe returns the tag, commit and whether there are uncommitted changes of the working copy that holds dir,
// or nothing if there is none.
func Describe(ctx context.Context, dir string) []string {
	commit, err := run(ctx, dir, "rev-parse", "--verify", "HEAD")
	if err != nil {
		return nil
	}
	tag, _ := run(ctx, dir, "describe", "--exact-match", "--tags")
	changes, _ := run(ctx, dir, "status", "--porcelain")
	return []string{tag, commit, strconv.FormatBool(changes != "")}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// create makes a folder that appears whole or not at all.
func create(dir string, fill func(draft string) error) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(dir), ".draft-")
	if err != nil {
		return err
	}
	if err = fill(draft); err == nil {
		// The mirror of another URL may have made the same checkout meanwhile.
		if err = os.Rename(draft, dir); exists(dir) {
			err = nil
		}
	}
	return errors.Join(err, os.RemoveAll(draft))
}

// locked keeps other builds from changing the mirror while work runs.
func (m *Mirror) locked(work func() error) error {
	if err := os.MkdirAll(filepath.Dir(m.dir), 0o777); err != nil {
		return err
	}
	lock, err := os.Create(m.dir + ".lock")
	if err != nil {
		return err
	}
	if err = syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err == nil {
		err = work()
	}
	return errors.Join(err, lock.Close())
}

func (m *Mirror) run(ctx context.Context, args ...string) (string, error) {
	return run(ctx, "", append([]string{"--git-dir=" + m.dir}, args...)...)
}

// inHook are the variables that point git at the user's own repository when a hook runs swc.
var inHook = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"}

// run returns git's output without the final newline, or an error in git's own words.
func run(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(inHook, name)
	})
	// Git removes its lock files if it is asked to stop, and not killed.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 2 * time.Second
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrWaitDelay) {
		err = nil // a daemon that git started, such as ssh's, holds its output open
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.TrimSpace(string(out)), err
}
