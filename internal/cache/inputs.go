package cache

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

// Reader serves entries that also depend on files which are known only once the entry is made, as a C file's headers
// are. It lasts for one build, and looks at each file once.
type Reader struct {
	Cache
	began   time.Time
	digests sync.Map
}

func (c Cache) NewReader() *Reader { return &Reader{Cache: c, began: time.Now()} }

// GetIfFresh returns the entry for key and the files that it was made from, unless one of those has changed.
func (r *Reader) GetIfFresh(key Key) (entry Entry, paths []string, ok bool) {
	if list, ok := r.Get(listKey(key)); ok {
		paths = strings.Split(list.Note, "\x00")
	}
	entry, ok = r.Get(r.withDigests(key, paths))
	return entry, paths, ok
}

// PutWithFiles stores an entry that was made from the given files, folders and absences of files.
func (r *Reader) PutWithFiles(key Key, paths []string, contents []byte, note string) (Entry, error) {
	if paths = slices.Compact(slices.Sorted(slices.Values(paths))); len(paths) > 0 {
		if _, err := r.Put(listKey(key), nil, strings.Join(paths, "\x00")); err != nil {
			return Entry{}, err
		}
	}
	return r.Put(r.withDigests(key, paths), contents, note)
}

func listKey(key Key) Key { return append(Key{"files of"}, key...) }

func (r *Reader) withDigests(key Key, paths []string) Key {
	key = slices.Clone(key)
	for _, path := range paths {
		digest, known := r.digests.Load(path)
		if !known {
			digest, _ = r.digests.LoadOrStore(path, r.digest(path))
		}
		key = append(key, path, digest.(string))
	}
	return key
}

func (r *Reader) digest(path string) string {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "absent"
	case info.ModTime().After(r.began) || !info.IsDir() && !info.Mode().IsRegular():
		return r.began.String() // the build may have read something else than is there now
	case info.IsDir():
		entries, _ := os.ReadDir(path)
		return fmt.Sprint(entries)
	}
	contents, _ := os.ReadFile(path)
	return fmt.Sprintf("%x", sha256.Sum256(contents))
}
