package packages

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"swc/internal/exit"
)

func TestAManifestThatHangsIsStopped(t *testing.T) {
	defer func(limit time.Duration) { maxManifestTime = limit }(maxManifestTime)
	maxManifestTime = 200 * time.Millisecond
	dir := t.TempDir()
	t.Setenv("SWC_CACHE", dir)
	if err := os.WriteFile(filepath.Join(dir, manifestName), []byte("// swift-tools-version:5.9\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	_, err := Open(t.Context(), dir, Options{Log: &log, Run: []string{"sh", "-c", "trap '' INT; exec sleep 600"}})
	if !errors.Is(err, exit.FaultyProgram) || !strings.Contains(log.String(), "Package.swift:1:1: error: the manifest did not end within 200ms") {
		t.Errorf("got %v after %q", err, log.String())
	}
}
