// Package cache keeps files that are slow to make, each under a hash of all that it was made from.
package cache

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Cache is a folder of entries, which any number of builds may use at once.
type Cache struct {
	// Dir lies inside the folder that the user names, so that Clean removes nothing of theirs.
	Dir string
}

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
	return Cache{dir}, err
}

// File returns the path of the entry for key, and calls build for its contents if there is none.
// An entry appears whole or not at all; builds that race each make the same bytes.
func (c Cache) File(key []string, build func() ([]byte, error)) (string, error) {
	hash := sha256.New()
	for _, part := range key {
		hash.Write(fmt.Appendf(nil, "%d:%s", len(part), part))
	}
	path := filepath.Join(c.Dir, fmt.Sprintf("%x", hash.Sum(nil)[:16]))
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	contents, err := build()
	if err != nil {
		return "", err
	}
	if err = os.MkdirAll(c.Dir, 0o777); err == nil {
		err = renameio.WriteFile(path, contents, 0o777, renameio.WithTempDir(c.Dir))
	}
	if err != nil {
		return "", fmt.Errorf("cannot write to the cache: %w; set SWC_CACHE to another folder", err)
	}
	return path, nil
}

// Clean removes every entry.
func (c Cache) Clean() error { return os.RemoveAll(c.Dir) }
