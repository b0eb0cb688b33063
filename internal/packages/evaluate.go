package packages

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"swc/internal/exit"
	"swc/internal/git"
	"swc/internal/scratch"
)

var maxManifestTime = time.Minute // which a test shortens

const maxManifestOutput = 64 << 10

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
	limited, cancel := context.WithTimeout(ctx, maxManifestTime)
	defer cancel()
	var output beginning
	cmd := exec.CommandContext(limited, w.Run[0], args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, time.Second
	answer, err := answerOf(cmd)
	if err != nil {
		return err
	}
	p.output = string(output)

	var failure *problem
	switch status := exit.Of(cmd.ProcessState); {
	case (status == exit.FaultyCommand || status == exit.InternalFault) && strings.Contains(p.output, "swc: "): // such as a missing clang
		w.log(p.output)
		return status
	case limited.Err() != nil:
		failure = problemf(p.at(1), "the manifest did not end within %v", maxManifestTime)
	case status != 0:
		failure = problemf(p.at(1), "the manifest failed (%v)", cmd.ProcessState)
	case len(answer) == 0:
		failure = problemf(p.at(1), "the manifest makes no package; it needs `let package = Package(name: ...)`")
	default:
		if err := json.NewDecoder(bytes.NewReader(answer)).Decode(&p.manifest); err != nil {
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

// answerOf runs a command, and returns what it wrote to descriptor 3, however it ended. That is a file and not a pipe,
// which a process that the manifest leaves behind would hold open.
func answerOf(cmd *exec.Cmd) (answer []byte, err error) {
	err = scratch.In(func(dir string) error {
		file, err := os.Create(filepath.Join(dir, "answer"))
		if err != nil {
			return err
		}
		cmd.ExtraFiles = []*os.File{file}
		if err = cmd.Run(); cmd.ProcessState != nil {
			answer, err = os.ReadFile(file.Name())
		}
		return errors.Join(err, file.Close())
	})
	return answer, err
}
