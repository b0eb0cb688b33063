package main

import (
	"errors"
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
	var contests []contest
	var copyErr error
	for _, manifest := range manifests {
		inCopy := func(tool ...string) command {
			return func() []string {
				dir, err := os.MkdirTemp(workDir, "package-")
				copyErr = errors.Join(copyErr, err, os.CopyFS(dir, os.DirFS(filepath.Dir(manifest))))
				return slices.Concat(tool, []string{"build", "-c", "release", "--package-path", dir})
			}
		}
		contests = append(contests, contest{groupOf(manifest), inCopy(s.Swc), inCopy(swift...)})
	}
	err = s.tableWithMean("package, release", "swift", contests)
	return errors.Join(copyErr, err)
}
