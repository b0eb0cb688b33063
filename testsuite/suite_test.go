// Package testsuite runs the lit tests, and the checks that span the whole repository.
package testsuite

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestLit(t *testing.T) {
	dependOnRepository(t)
	out, err := exec.CommandContext(t.Context(), "./run", ".").CombinedOutput()
	t.Logf("%s", out)
	if err != nil {
		t.Fatal(err)
	}
}

// dependOnRepository tells go test's cache about the files that only other processes read.
func dependOnRepository(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == ".git" && entry.IsDir() || path == "../bin" {
			return fs.SkipDir
		}
		_, err = os.Stat(path)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
