// Package atomicfile replaces files so that nobody sees half of one.
package atomicfile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
)

// Write makes path a new file with the given contents and mode. It does not wait for the disk: a build that
// a power cut spoils is simply run again.
func Write(path string, contents []byte, mode fs.FileMode) error {
	draft := filepath.Join(filepath.Dir(path), ".swc-"+rand.Text())
	err := os.WriteFile(draft, contents, mode)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}
