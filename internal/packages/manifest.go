package packages

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"swc/internal/git"
	"swc/internal/source"
)

// manifest is what PackageDescription reports. Each Line is that of the call that made the thing.
type manifest struct {
	Name          string
	Line          int
	CStandard     string
	LanguageModes []string
	Products      []*product
	Dependencies  []*dependency
	Targets       []*target

	MalformedVersion *string // in place of all else
}

type product struct {
	Name    string
	Line    int
	Kind    string // library, executable or plugin
	Targets []string
}

// reference is a target's dependency.
type reference struct {
	Name    string
	Kind    string // target, product or either
	Package string // of a product; optional before tools version 5.2
	Aliases int    // how many modules it renames
	condition
}

type named struct{ Name string }

// condition limits a setting or a reference to some builds.
type condition struct {
	Platforms     []named
	Configuration string
}

func (c condition) onLinux() bool {
	return len(c.Platforms) == 0 || slices.Contains(c.Platforms, named{"linux"})
}

// pkg is a package whose manifest has been run.
type pkg struct {
	manifest
	dir     string
	file    *source.File // the manifest
	tools   string       // its tools version
	fetched bool         // it is in the cache, and not the user's to change
	output  string       // what compiling and running the manifest printed
	targets map[string]*target
	origin  origin // set by resolution
}

func (p *pkg) at(line int, literals ...string) source.Range { return locate(p.file, line, literals...) }

// RunError is the exit status of a swc that could not compile a manifest for a reason of its own, such as a
// missing clang. What it said has been logged.
type RunError int

func (e RunError) Error() string { return fmt.Sprintf("swc ended with status %d", int(e)) }

const (
	maxManifestTime   = time.Minute
	maxManifestOutput = 64 << 10
)

// beginning keeps only the start of what is written to it.
type beginning []byte

func (b *beginning) Write(text []byte) (int, error) {
	*b = append(*b, text[:min(len(text), maxManifestOutput-len(*b))]...)
	return len(text), nil
}

// load runs the manifest in a folder, once, and checks what it says.
func (w *Workspace) load(ctx context.Context, dir string, fetched bool) (*pkg, error) {
	return w.loaded.get(dir, func() (p *pkg, err error) {
		p = &pkg{dir: dir, fetched: fetched}
		if p.file, p.tools, err = chooseManifest(&w.files, dir); err != nil {
			return nil, err
		}
		if err := w.evaluate(ctx, p); err != nil {
			return nil, err
		}
		return p, p.validate()
	})
}

// evaluate runs a manifest in a process of its own, so that several compile at once. The cache keeps the manifest's
// executable and not its answer, which may depend on files and the environment.
func (w *Workspace) evaluate(ctx context.Context, p *pkg) error {
	args := slices.Concat(w.Run[1:], []string{"-Onone", "--swift-version=" + defaultLanguageMode(p.tools), p.file.Name, "--", p.dir})
	if strings.Contains(p.file.Text, "gitInformation") { // which takes three processes to learn
		args = append(args, git.Describe(ctx, p.dir)...)
	}
	answers, answer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _ = answers.Close() }()
	limited, cancel := context.WithTimeout(ctx, maxManifestTime)
	defer cancel()
	var output beginning
	cmd := exec.CommandContext(limited, w.Run[0], args...)
	cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = &output, &output, []*os.File{answer}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Second
	if err := errors.Join(cmd.Start(), answer.Close()); err != nil {
		return err
	}
	report, readErr := io.ReadAll(answers)
	err, p.output = cmd.Wait(), string(output)

	var failure *problem
	switch status := cmd.ProcessState.ExitCode(); {
	case (status == 2 || status == 70) && strings.Contains(p.output, "swc: "):
		w.log(p.output)
		return RunError(status)
	case limited.Err() != nil:
		failure = problemf(p.at(1), "the manifest did not end within %v", maxManifestTime)
	case err != nil:
		failure = problemf(p.at(1), "the manifest failed (%v)", err)
	case len(report) == 0:
		failure = problemf(p.at(1), "the manifest makes no package; it needs `let package = Package(name: ...)`")
	default:
		if err := errors.Join(readErr, json.NewDecoder(bytes.NewReader(report)).Decode(&p.manifest)); err != nil {
			return fmt.Errorf("cannot read the answer of %s: %w", p.file.Name, err)
		}
		if p.MalformedVersion == nil {
			return nil
		}
		failure = problemf(p.at(1, *p.MalformedVersion), "'%s' is not a semantic version, such as 1.2.3", *p.MalformedVersion)
	}
	failure.preamble = p.output
	return failure
}
