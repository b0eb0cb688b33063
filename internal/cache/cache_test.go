package cache

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func open(t *testing.T) (Cache, string) {
	t.Helper()
	root := t.TempDir()
	t.Setenv("SWC_CACHE", root)
	c, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	return c, root
}

func TestBuildsOncePerKey(t *testing.T) {
	c, _ := open(t)
	builds := 0
	for _, key := range [][]string{{"ab", "c"}, {"a", "bc"}, {"ab", "c"}} {
		if _, err := c.File(key, func() ([]byte, error) { builds++; return []byte("x"), nil }); err != nil {
			t.Fatal(err)
		}
	}
	if builds != 2 {
		t.Errorf("%d builds for two keys", builds)
	}
}

func TestFailureIsNotKept(t *testing.T) {
	c, _ := open(t)
	failure := errors.New("failure")
	for range 2 {
		if _, err := c.File(nil, func() ([]byte, error) { return nil, failure }); !errors.Is(err, failure) {
			t.Fatalf("got %v", err)
		}
	}
}

func TestRacingBuildsSeeWholeEntries(t *testing.T) {
	c, _ := open(t)
	want := bytes.Repeat([]byte("swc"), 1<<18)
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			path, err := c.File(nil, func() ([]byte, error) { return want, nil })
			if got, _ := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
				t.Errorf("read %d of %d bytes, error %v", len(got), len(want), err)
			}
		})
	}
	builds.Wait()
	if entries, _ := os.ReadDir(c.Dir); len(entries) != 1 {
		t.Errorf("the cache holds %v", entries)
	}
}

func TestCleanSparesOtherFiles(t *testing.T) {
	c, root := open(t)
	other := filepath.Join(root, "notes")
	entry, err := c.File(nil, func() ([]byte, error) { return nil, os.WriteFile(other, nil, 0o666) })
	if err = errors.Join(err, c.Clean()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(entry); err == nil {
		t.Error("the entry is still there")
	}
	if _, err := os.Stat(other); err != nil {
		t.Error(err)
	}
}
