// Package seeds gives the fuzz targets the test suite's own cases to start from.
package seeds

import (
	"os"
	"path/filepath"
	"testing"
)

// maxBytes leaves out the long cases, which would slow every execution that stems from them.
const maxBytes = 5000

// Matching returns the text of the short files that match a pattern.
func Matching(f *testing.F, pattern string) (texts []string) {
	f.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		f.Fatalf("nothing matches %s: %v", pattern, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		if len(text) <= maxBytes {
			texts = append(texts, string(text))
		}
	}
	return texts
}
