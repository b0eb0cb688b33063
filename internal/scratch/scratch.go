// Package scratch lends temporary folders.
package scratch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// In calls work with a new folder, and then removes it. Its path is absolute, for processes that run elsewhere.
func In(work func(dir string) error) (err error) {
	dir, err := os.MkdirTemp("", "swc-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	return work(dir)
}
