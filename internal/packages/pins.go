package packages

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"swc/internal/git"
	"swc/internal/program"
	"swc/internal/source"
)

const pinsName = "Package.resolved"

// pinsFile is Package.resolved. Version 1 keeps its pins in Object, and versions 2 and 3 in Pins.
type pinsFile struct {
	Object  *pinsFile `json:"object,omitempty"`
	Pins    []pin     `json:"pins"`
	Version int       `json:"version"`
}

type pin struct {
	Identity      string `json:"identity"`
	Kind          string `json:"kind"`
	Location      string `json:"location"`
	RepositoryURL string `json:"repositoryURL,omitempty"` // Location, in version 1
	State         struct {
		Branch   string `json:"branch,omitempty"`
		Revision string `json:"revision"`
		Version  string `json:"version,omitempty"`
	} `json:"state"`

	at source.Range
}

// readPins returns the pins of git repositories, by identity.
func (w *Workspace) readPins() (map[string]pin, error) {
	path := filepath.Join(w.root.dir, pinsName)
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, program.FileError("read", path, err)
	}
	// The shell empties the file before `swc resolve > Package.resolved` starts.
	if text = bytes.TrimPrefix(text, []byte(source.ByteOrderMark)); len(bytes.TrimSpace(text)) == 0 {
		return nil, nil
	}
	file := w.files.Add(path, string(text), false)
	var contents pinsFile
	if err := json.Unmarshal(text, &contents); err != nil {
		offset := int64(1)
		if malformed, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = malformed.Offset
		} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			offset, err = mistyped.Offset, errors.New("unexpected "+mistyped.Value)
		}
		return nil, problemf(source.At(file.Pos(max(int(offset)-1, 0))), "%s is malformed: %v", pinsName, err)
	}
	if contents.Version < 1 || contents.Version > 3 {
		return nil, problemf(locate(file, 1), "%s has version %d, and swc reads versions 1 to 3", pinsName, contents.Version)
	}
	pins := map[string]pin{}
	for _, p := range cmp.Or(contents.Object, &contents).Pins {
		if p.Kind == byRegistry {
			continue
		}
		p.Location, p.at = cmp.Or(p.Location, p.RepositoryURL), locate(file, 1, p.State.Revision)
		if !git.IsCommit(p.State.Revision) {
			return nil, problemf(p.at, "'%s' is not the hash of a commit", p.State.Revision)
		}
		pins[identityOf(p.Location)] = p
	}
	return pins, nil
}

// origin returns the pinned commit of the repository at an address.
func (p pin) origin(address string) origin {
	o := origin{kind: byRevision, address: address, commit: p.State.Revision}
	if p.State.Version != "" {
		o.kind, o.name = byExact, p.State.Version
	} else if p.State.Branch != "" {
		o.kind, o.name = byBranch, p.State.Branch
	}
	return o
}

var schemeAndUser = regexp.MustCompile(`^(\w+://)?([^/@]*@)?`)

// isFor reports whether the pin is of that repository, however it is reached, and not of a fork.
// A folder that is pinned has another path on each machine, so any path matches it.
func (p pin) isFor(address string) bool {
	plain := func(url string) string {
		url = strings.Replace(schemeAndUser.ReplaceAllString(url, ""), ":", "/", 1)
		return strings.ToLower(strings.TrimSuffix(strings.TrimRight(url, "/"), ".git"))
	}
	pinned, wanted := plain(p.Location), plain(address)
	return pinned == wanted || filepath.IsAbs(wanted) && (filepath.IsAbs(pinned) || strings.HasPrefix(pinned, "."))
}

// Pins returns a Package.resolved that holds the commits which a build would use.
func (w *Workspace) Pins(ctx context.Context) ([]byte, error) {
	if err := w.resolve(ctx); err != nil {
		return nil, w.report(ctx, err)
	}
	contents := pinsFile{Pins: []pin{}, Version: 2}
	for _, identity := range slices.Sorted(maps.Keys(w.resolved)) {
		o := w.resolved[identity].origin
		p := pin{Identity: identity, Kind: "remoteSourceControl", Location: o.address}
		if p.State.Revision = o.commit; filepath.IsAbs(o.address) {
			p.Kind = "localSourceControl"
		}
		switch o.kind {
		case byPath:
			continue
		case byBranch:
			p.State.Branch = o.name
		case byExact:
			p.State.Version = o.name
		}
		contents.Pins = append(contents.Pins, p)
	}
	text, err := json.MarshalIndent(contents, "", "  ")
	return append(text, '\n'), err
}
