// Package cache keeps files that are slow to make, each under a hash of all that it was made from.
//
// It needs no locks: an entry appears whole or not at all, and builds that race make the same bytes.
package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"swc/internal/atomicfile"
)

const (
	// Entries are spread over shards by their first hex digit, so that trimming reads only a part of the cache.
	shards       = 16
	defaultLimit = 512 << 20
	// inUse is how long after its last use an entry is spared, since a build may be about to run it.
	inUse = 10 * time.Minute
)

// Cache is a folder of entries, which any number of builds may use at once.
type Cache struct {
	// Dir lies inside the folder that the user names, so that Clean removes nothing of theirs.
	Dir   string
	limit int64
}

// Entry is some bytes and a note on them. The file at Path ends with the note, its length and a checksum, which do not
// keep an executable from being run where it is.
type Entry struct {
	Path     string
	Contents []byte
	Note     string
}

// Key lists all that an entry was made from.
type Key []string

// Open returns the cache in $SWC_CACHE, or else in the user's cache folder.
func Open() (Cache, error) {
	root := os.Getenv("SWC_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return Cache{}, fmt.Errorf("no place for the cache: %w; set SWC_CACHE to a folder", err)
		}
		root = filepath.Join(user, "swc")
	}
	dir, err := filepath.Abs(filepath.Join(root, "swc-objects"))
	return Cache{dir, defaultLimit}, err
}

// Stamp returns a part of a key that stands for an installed program, without reading it.
func Stamp(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s %d %d", path, info.Size(), info.ModTime().UnixNano()), nil
}

func (k Key) hash() string {
	hash := sha256.New()
	for _, part := range k {
		hash.Write(fmt.Appendf(nil, "%d:%s", len(part), part))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

func (c Cache) path(key Key) string {
	name := key.hash()
	return filepath.Join(c.Dir, name[:1], name)
}

// Get returns the entry for key, unless there is none or it is damaged.
func (c Cache) Get(key Key) (Entry, bool) {
	path := c.path(key)
	data, err := os.ReadFile(path)
	if err != nil || len(data) < 8 {
		return Entry{}, false
	}
	end := len(data) - 8
	start := end - int(binary.LittleEndian.Uint32(data[end:]))
	if start < 0 || binary.LittleEndian.Uint32(data[end+4:]) != crc32.ChecksumIEEE(data[:end+4]) {
		return Entry{}, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // a cache that is read-only still serves
	return Entry{path, data[:start], string(data[start:end])}, true
}

// Put stores an entry, and makes room for it.
func (c Cache) Put(key Key, contents []byte, note string) (Entry, error) {
	data := binary.LittleEndian.AppendUint32(slices.Concat(contents, []byte(note)), uint32(len(note)))
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	path := c.path(key)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = atomicfile.Write(path, data, 0o777)
	}
	if err != nil {
		return Entry{}, fmt.Errorf("cannot write to the cache: %w; set SWC_CACHE to another folder", err)
	}
	c.trim(filepath.Dir(path))
	return Entry{path, contents, note}, nil
}

// trim removes the files of a shard that have been unused longest, drafts of killed builds among them.
// Another build may be doing the same, so files can vanish at any point.
func (c Cache) trim(shard string) {
	entries, _ := os.ReadDir(shard)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	room := c.limit / shards
	for _, file := range files {
		if room -= file.Size(); room < 0 && time.Since(file.ModTime()) > inUse {
			_ = os.Remove(filepath.Join(shard, file.Name()))
		}
	}
}

// Clean removes every entry.
func (c Cache) Clean() error { return os.RemoveAll(c.Dir) }

// Digest returns a part of a key that stands for the names and contents of all the files in a tree.
func Digest(files fs.FS) (string, error) {
	var key Key
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, name)
		key = append(key, name, string(text))
		return err
	})
	return key.hash(), err
}
