package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// packageBuilds times clean builds of packages. Each is of a new copy, so that neither tool has its manifest cached.
func (s *settings) packageBuilds(swiftc []string, workDir string) error {
	last := len(swiftc) - 1
	swift := append(slices.Clone(swiftc[:last]), strings.TrimSuffix(swiftc[last], "c"))
	manifests, err := filepath.Glob(filepath.Join(s.Packages, "*", "Package.swift"))
	if err != nil {
		return err
	}
	fmt.Printf("\n%-26s %8s %9s %8s\n", "package, release", "swc s", "swift s", "speed-up")
	var speeds []float64
	for _, manifest := range manifests {
		var copyErr error
		inCopy := func(tool ...string) command {
			return func() []string {
				dir, err := os.MkdirTemp(workDir, "package-")
				copyErr = errors.Join(copyErr, err, os.CopyFS(dir, os.DirFS(filepath.Dir(manifest))))
				return slices.Concat(tool, []string{"build", "-c", "release", "--package-path", dir})
			}
		}
		best, err := s.race(inCopy(s.Swc), inCopy(swift...))
		if err = errors.Join(copyErr, err); err != nil {
			return err
		}
		speeds = append(speeds, best[1]/best[0])
		fmt.Printf("  %-24s %8.3f %9.3f %7.2fx\n", groupOf(manifest), best[0], best[1], best[1]/best[0])
	}
	fmt.Printf("  %-43s %7.2fx\n", "geometric mean", geometricMean(speeds))
	return nil
}
