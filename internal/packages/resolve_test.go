package packages

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestWhichVersionsARangeAdmits(t *testing.T) {
	for _, c := range []struct {
		least, below, tag string
		want              bool
	}{
		{"1.0.0", "2.0.0", "v1.10.0", true},
		{"1.9.0", "2.0.0", "1.10", true},
		{"1.0.0", "2.0.0", "1.0.0+build", true},
		{"1.0.0", "2.0.0", "2.0.0", false},
		{"1.0.0", "2.0.0", "1.5.0-beta", false},
		{"1.0.0-beta.2", "2.0.0", "1.0.0-beta.10", true},
		{"1.0.0-beta.2", "2.0.0", "2.0.0-alpha", false},
		{"1.0.0", "2.0.0-beta", "2.0.0-alpha", true},
		{"0.0.0", "2.0.0", "1", false},
		{"0.0.0", "2.0.0", "release-1.0.0", false},
	} {
		d := dependency{Kind: byRange, Value: c.least, Below: c.below}
		if got := d.admits(origin{kind: byExact, name: versionOf(c.tag)}); got != c.want {
			t.Errorf("%s admits %s: %v", d.wish(), c.tag, got)
		}
	}
}

const packageCount, versionCount = 5, 3

// span is a dependency on a package's versions from least to most.
type span struct{ on, least, most int }

// universe lists the dependencies of the root, and of each version of each package.
type universe struct {
	root     []span
	packages [packageCount][versionCount][]span
}

func randomUniverse(random *rand.Rand) (u universe) {
	spans := func(self int) (all []span) {
		for on := range packageCount {
			if a, b := random.IntN(versionCount), random.IntN(versionCount); on != self && random.IntN(5) < 2 {
				all = append(all, span{on, min(a, b), max(a, b)})
			}
		}
		return all
	}
	u.root = spans(-1)
	for i := range u.packages {
		for version := range versionCount {
			u.packages[i][version] = spans(i)
		}
	}
	return u
}

// allows reports whether versions, in which -1 leaves a package out, meet the root's dependencies and their own.
func (u *universe) allows(versions []int) bool {
	spans := slices.Clone(u.root)
	for i, version := range versions {
		if version >= 0 {
			spans = append(spans, u.packages[i][version]...)
		}
	}
	return !slices.ContainsFunc(spans, func(s span) bool { return versions[s.on] < s.least || versions[s.on] > s.most })
}

func (u *universe) solvable(versions []int) bool {
	if len(versions) == packageCount {
		return u.allows(versions)
	}
	for version := -1; version < versionCount; version++ {
		if u.solvable(append(versions, version)) {
			return true
		}
	}
	return false
}

// workspace has every package loaded already, so that resolution needs neither git nor swc.
func (u *universe) workspace(t *testing.T, store string) *Workspace {
	w := &Workspace{Options: Options{Log: io.Discard}, store: store, logged: map[string]bool{}}
	url := func(i int) string { return fmt.Sprint("file:///p", i) }
	name := func(version int) string { return fmt.Sprint(version, ".0.0") }
	load := func(dir string, spans []span) *pkg {
		p := &pkg{dir: dir, tools: "6.0", file: w.files.Add(dir, "", false)}
		p.Name, p.Targets, p.Products = "p", []*target{{Name: "T"}}, []*product{{Name: "P", Targets: []string{"T"}}}
		for _, s := range spans {
			p.Dependencies = append(p.Dependencies, &dependency{Location: url(s.on), Kind: byRange, Value: name(s.least), Below: name(s.most + 1)})
			p.Targets[0].Dependencies = append(p.Targets[0].Dependencies, reference{Name: "P", Kind: "product", Package: identityOf(url(s.on))})
		}
		p, err := w.loaded.get(dir, func() (*pkg, error) { return p, p.validate() })
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	w.root = load(store, u.root)
	for i := range u.packages {
		var versions []origin
		for version, spans := range slices.Backward(u.packages[i][:]) {
			versions = append(versions, origin{byExact, url(i), name(version), name(version)})
			dir := w.checkoutOf(&dependency{identity: identityOf(url(i))}, name(version))
			if load(dir, spans); !IsPackage(dir) {
				if os.MkdirAll(dir, 0o777) != nil || os.WriteFile(filepath.Join(dir, manifestName), nil, 0o666) != nil {
					t.Fatal("cannot make", dir)
				}
			}
		}
		_, _ = w.remotes.get(url(i), func() (*repository, error) {
			return &repository{versions: func() ([]origin, error) { return versions, nil }}, nil
		})
	}
	return w
}

func TestResolutionFindsASolutionIfThereIsOne(t *testing.T) {
	store, outcomes := t.TempDir(), map[bool]int{}
	for seed := range uint64(500) {
		u := randomUniverse(rand.New(rand.NewPCG(seed, 0)))
		w := u.workspace(t, store)
		err := w.resolve(t.Context())
		if outcomes[err == nil]++; u.solvable(nil) != (err == nil) {
			t.Fatalf("seed %d: got %v for %v", seed, err, u)
		}
		versions := slices.Repeat([]int{-1}, packageCount)
		for i := range versions {
			if p := w.resolved[fmt.Sprint("p", i)]; p != nil {
				versions[i] = int(p.origin.name[0] - '0')
			}
		}
		if err == nil && !u.allows(versions) {
			t.Fatalf("seed %d: %v is no solution of %v", seed, versions, u)
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("the cases are one-sided: %v", outcomes)
	}
}
