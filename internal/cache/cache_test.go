package cache

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) Cache {
	t.Helper()
	t.Setenv("SWC_CACHE", t.TempDir())
	c, err := Open()
	must(t, err)
	return c
}

func TestKeepsContentsAndNoteByKey(t *testing.T) {
	c := open(t)
	_, err := c.Put(Key{"ab", "c"}, []byte("contents"), "note")
	must(t, err)
	if entry, ok := c.Get(Key{"ab", "c"}); !ok || string(entry.Contents) != "contents" || entry.Note != "note" {
		t.Errorf("got %+v", entry)
	}
	if _, ok := c.Get(Key{"a", "bc"}); ok {
		t.Error("another key found the entry")
	}
}

func TestDamageIsAMiss(t *testing.T) {
	c := open(t)
	entry, err := c.Put(nil, []byte("contents"), "note")
	must(t, err)
	whole, err := os.ReadFile(entry.Path)
	must(t, err)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 0x80
		for _, damaged := range [][]byte{flipped, whole[:i], make([]byte, i)} {
			must(t, os.WriteFile(entry.Path, damaged, 0o666))
			if _, ok := c.Get(nil); ok {
				t.Errorf("accepted %q", damaged)
			}
		}
	}
}

func TestRacingBuildsSeeWholeEntries(t *testing.T) {
	c := open(t)
	want := bytes.Repeat([]byte("swc"), 1<<18)
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			_, err := c.Put(nil, want, "")
			if got, _ := c.Get(nil); err != nil || !bytes.Equal(got.Contents, want) {
				t.Errorf("read %d of %d bytes, error %v", len(got.Contents), len(want), err)
			}
		})
	}
	builds.Wait()
	if files, _ := filepath.Glob(c.Dir + "/*/*"); len(files) != 1 {
		t.Errorf("the cache holds %v", files)
	}
}

func TestTrimsTheLeastRecentlyUsed(t *testing.T) {
	c := open(t)
	c.limit = shards * 3500
	var keys []Key // all in one shard
	for i := 0; len(keys) < 4; i++ {
		if key := (Key{strconv.Itoa(i)}); filepath.Base(filepath.Dir(c.path(key))) == "0" {
			keys = append(keys, key)
		}
	}
	for i, key := range keys {
		entry, err := c.Put(key, make([]byte, 1000), "")
		must(t, err)
		must(t, os.Chtimes(entry.Path, time.Time{}, time.Now().Add(time.Duration(i-9)*time.Hour)))
		c.Get(keys[0])
	}
	for i, want := range []bool{true, false, true, true} {
		if _, kept := c.Get(keys[i]); kept != want {
			t.Errorf("entry %d kept: %v", i, kept)
		}
	}
}

func TestCleanSparesOtherFiles(t *testing.T) {
	c := open(t)
	other := filepath.Join(os.Getenv("SWC_CACHE"), "notes")
	must(t, os.WriteFile(other, nil, 0o666))
	_, err := c.Put(nil, nil, "")
	must(t, err)
	must(t, c.Clean())
	if _, ok := c.Get(nil); ok {
		t.Error("the entry is still there")
	}
	_, err = os.Stat(other)
	must(t, err)
}
