package packages

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
)

const (
	// maxTrials bounds the search, which some sets of dependencies make exponential.
	maxTrials = 10_000
	// atOnce is how many packages are fetched and loaded side by side. Most of that is waiting.
	atOnce = 8
)

// choice is one package of a solution.
type choice struct {
	identity string
	origin   origin
	*pkg
	needs []*dependency // those that must be resolved in turn
	wants []*dependency // those that bind a package if the solution has it
}

// conflict is why a partial solution cannot be completed.
type conflict struct {
	error
	blamed map[string]bool // the packages, of which another version might help
}

// resolver searches depth first, trying the pinned and then the newest version of each package. After a conflict it
// goes straight back to the last choice that had a part in it.
type resolver struct {
	*Workspace
	ctx    context.Context
	trials int
}

// resolve chooses the packages, once. The choice is the same whichever target is built.
func (w *Workspace) resolve(ctx context.Context) (err error) {
	if w.resolved != nil {
		return nil
	}
	if w.pins, err = w.readPins(); err != nil {
		return err
	}
	r := &resolver{Workspace: w, ctx: ctx}
	root := choice{identityOf(w.root.dir), origin{kind: byPath, address: w.root.dir}, w.root, w.root.used(w.root.Targets), w.root.Dependencies}
	solution, err := r.complete([]choice{root})
	if failed, ok := errors.AsType[*conflict](err); ok {
		return failed.error
	} else if err != nil {
		return err
	}
	w.resolved = map[string]*pkg{}
	for _, c := range solution {
		w.resolved[c.identity], c.pkg.origin = c.pkg, c.origin
		if pinned, ok := w.pins[c.identity]; ok && c.origin.kind != byPath && c.origin.commit != pinned.State.Revision {
			w.warnf(pinned.at, "this pin of '%s' does not fit the manifests, so %v is used", c.identity, c.origin)
		}
		if !c.fetched {
			w.log(c.output)
		}
	}
	return nil
}

// complete extends a partial solution to a whole one.
func (r *resolver) complete(chosen []choice) ([]choice, error) {
	open := r.undecided(chosen)
	if len(open) == 0 {
		return chosen, nil
	}
	r.prefetch(open)
	demands := open[0]
	d := demands[0]
	failure := &conflict{blamed: map[string]bool{}}
	for _, c := range chosen {
		if slices.ContainsFunc(demands, func(d *dependency) bool { return d.owner == c.pkg }) {
			failure.blamed[c.identity] = true
		}
	}
	var unusable error
	for o, err := range r.candidates(demands) {
		if r.trials++; r.trials > maxTrials {
			return nil, problemf(d.at, "no solution was found among %d choices of versions; narrow the ranges, or pin versions in %s", maxTrials, pinsName)
		}
		var p *pkg
		if err == nil {
			p, err = r.obtain(r.ctx, d, o)
		}
		if isUnsupportedTools(err) {
			unusable = cmp.Or(unusable, err)
			continue
		} else if err != nil {
			return nil, err
		}
		solution, err := r.try(chosen, newChoice(d.identity, o, p))
		failed, ok := errors.AsType[*conflict](err)
		if !ok || !failed.blamed[d.identity] {
			return solution, err
		}
		failure.error = cmp.Or(failure.error, failed.error)
		maps.Copy(failure.blamed, failed.blamed)
	}
	if failure.error = cmp.Or(failure.error, unusable); failure.error == nil {
		failure.error = r.unmet(demands)
	}
	delete(failure.blamed, d.identity)
	return nil, failure
}

func newChoice(identity string, o origin, p *pkg) choice {
	var exported []*target
	for _, made := range p.Products {
		for _, name := range made.Targets {
			exported = append(exported, p.targets[name])
		}
	}
	needs := p.used(exported)
	return choice{identity, o, p, needs, needs}
}

// try adds a choice, unless it asks for something other than what has been chosen.
func (r *resolver) try(chosen []choice, next choice) ([]choice, error) {
	chosen = append(slices.Clip(chosen), next)
	for _, d := range next.wants {
		i := slices.IndexFunc(chosen, func(c choice) bool { return c.identity == d.identity })
		if i >= 0 && !d.admits(chosen[i].origin) {
			clash := problemf(d.at, "'%s' needs %s of '%s', which conflicts with %v", next.identity, d.wish(), d.identity, chosen[i].origin)
			return nil, &conflict{withDemands(clash, demandsOn(d.identity, chosen[:len(chosen)-1])), map[string]bool{next.identity: true, d.identity: true}}
		}
	}
	return r.complete(chosen)
}

// undecided returns the demands on each package that is needed and not chosen. Packages and demands that override
// others come first, and then pinned packages, so that a pin does not give way to a newer version of something else.
func (r *resolver) undecided(chosen []choice) (open [][]*dependency) {
	seen := map[string]bool{}
	for _, c := range chosen {
		seen[c.identity] = true
	}
	for _, c := range chosen {
		for _, d := range c.needs {
			if !seen[d.identity] {
				seen[d.identity] = true
				open = append(open, demandsOn(d.identity, chosen))
			}
		}
	}
	freedom := func(d *dependency) int {
		if _, pinned := r.pins[d.identity]; pinned {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(open, func(a, b []*dependency) int { return cmp.Or(byPrecedence(a[0], b[0]), freedom(a[0])-freedom(b[0])) })
	return open
}

func byPrecedence(a, b *dependency) int { return precedence[a.Kind] - precedence[b.Kind] }

func demandsOn(identity string, chosen []choice) (demands []*dependency) {
	for _, c := range chosen {
		for _, d := range c.wants {
			if d.identity == identity {
				demands = append(demands, d)
			}
		}
	}
	slices.SortStableFunc(demands, byPrecedence)
	return demands
}

// prefetch loads the likeliest version of several packages at once. A failure is met again if it matters.
func (r *resolver) prefetch(open [][]*dependency) {
	var loaders errgroup.Group
	loaders.SetLimit(atOnce)
	for _, demands := range open {
		// A folder that is yet to be read may override a version, which then must not be fetched.
		if byPrecedence(demands[0], open[0][0]) > 0 {
			break
		}
		loaders.Go(func() error {
			for o, err := range r.candidates(demands) {
				if err == nil {
					_, err = r.obtain(r.ctx, demands[0], o)
				}
				return err
			}
			return nil
		})
	}
	_ = loaders.Wait()
}

// candidates yields the origins that meet all demands on a package, the best first.
func (r *resolver) candidates(demands []*dependency) iter.Seq2[origin, error] {
	d := demands[0]
	meetsAll := func(o origin) bool {
		return !slices.ContainsFunc(demands, func(d *dependency) bool { return !d.admits(o) })
	}
	return func(yield func(origin, error) bool) {
		if pinned, ok := r.pins[d.identity]; ok && pinned.isFor(d.address) {
			if o := pinned.origin(d.address); precedence[o.kind] == precedence[d.Kind] && meetsAll(o) && !yield(o, r.havePinned(d, pinned)) {
				return
			}
		}
		if precedence[d.Kind] != precedence[byRange] {
			if o, err := r.unversioned(d); err != nil || meetsAll(o) {
				yield(o, err)
			}
			return
		}
		versions, err := r.repository(r.ctx, d).versions()
		if err != nil {
			yield(origin{}, err)
			return
		}
		for _, o := range versions {
			if meetsAll(o) && !yield(o, nil) {
				return
			}
		}
	}
}

// havePinned makes sure that a pinned commit is in the cache.
func (r *resolver) havePinned(d *dependency, pinned pin) error {
	if isFolder(r.checkoutOf(d, pinned.State.Revision)) {
		return nil
	}
	commit, err := r.repository(r.ctx, d).find(r.ctx, pinned.State.Revision)
	if err == nil && commit == "" {
		err = problemf(pinned.at, "%s has no such commit", d.Location)
	}
	return err
}

// unversioned returns the one origin of a dependency that is not on a version.
func (r *resolver) unversioned(d *dependency) (o origin, err error) {
	o = origin{kind: d.Kind, address: d.address, name: d.Value}
	switch d.Kind {
	case byRegistry:
		return o, problemf(d.at, "swc does not support package registries; depend on '%s' by its URL or path", d.Location)
	case byPath:
		if o.address, err = canonical(d.address); err != nil {
			return o, problemf(d.at, "there is no folder %s", d.address)
		}
		return o, nil
	}
	// As in SwiftPM, a branch may be named as a revision, and a tag as a branch.
	if o.commit, err = r.repository(r.ctx, d).find(r.ctx, d.Value); err == nil && o.commit == "" {
		err = problemf(d.owner.at(d.Line, d.Location, d.Value), "%s has no %s", d.Location, d.wish())
	}
	return o, err
}

// unmet explains why a package has no candidate.
func (r *resolver) unmet(demands []*dependency) error {
	d := demands[0]
	if len(demands) > 1 {
		return withDemands(problemf(d.at, "no version of '%s' meets every requirement", d.identity), demands)
	}
	if versions, _ := r.repository(r.ctx, d).versions(); len(versions) > 0 {
		return problemf(d.at, "no version of '%s' is %s; the newest is %v", d.identity, d.wish(), versions[0])
	}
	return problemf(d.at, "%s has no tag that is a version; depend on a branch or a revision", d.Location)
}

func withDemands(p *problem, demands []*dependency) error {
	for _, d := range demands {
		p.Notef(d.at, "'%s' asks for %s", d.owner.Name, d.wish())
	}
	return p
}
