package decl

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"swc/frontend/syntax"
	"swc/internal/suggest"
	"swc/ir/types"
)

// What to say about a name that lookup does not find.

// absent lists names that Swift or its core libraries have and swc does not, by the feature that they belong to.
var absent = map[string][]string{
	"concurrency": {"Task", "TaskGroup", "Actor", "MainActor", "AsyncSequence", "AsyncStream", "AsyncThrowingStream",
		"AsyncIteratorProtocol", "withTaskGroup", "withThrowingTaskGroup", "withCheckedContinuation", "CancellationError"},
	"Dispatch": {"DispatchData", "DispatchIO", "DispatchSource", "DispatchSourceTimer", "DispatchWallTime"},
	"regex":    {"Regex", "RegexComponent", "AnyRegexOutput"},
	"Foundation": {"AttributedString", "DateComponentsFormatter", "Measurement", "Notification",
		"NotificationCenter", "Operation", "OperationQueue", "Progress", "PropertyListDecoder", "PropertyListEncoder",
		"PropertyListSerialization", "Timer", "URLRequest", "URLSession", "UserDefaults", "XMLParser"},
}

// Unknown words the error for an unqualified name that is not found. The noun is "type " or empty.
func (s *Scope) Unknown(noun, name string) string {
	if reason := s.Table.leftOut[leftOutName{name: name}]; reason != "" {
		return "'" + name + "' cannot be imported from C: " + reason
	}
	for _, feature := range slices.Sorted(maps.Keys(absent)) {
		if slices.Contains(absent[feature], name) || feature == "Foundation" && len(name) > 3 && strings.HasPrefix(name, "NS") {
			return "'" + name + "' (" + feature + ") is not supported yet"
		}
	}
	if hint := s.omission(name); hint != "" {
		return "cannot find " + noun + "'" + name + "' in scope" + hint
	}
	var names []string
	for scope := s; scope != nil; scope = scope.Parent {
		if names = slices.AppendSeq(names, maps.Keys(scope.names)); scope.Container == nil {
			continue
		}
		self := scope.Container.SelfType()
		if message := s.Inaccessible(s.Table.Members(self, name, s.Generics())); message != "" {
			return message
		}
		names = append(names, s.memberNames(self)...)
	}
	for _, m := range append([]imported{{Module: s.Module}}, s.imports...) {
		for other, found := range m.names {
			if s.CanSee(found[0]) {
				names = append(names, other)
			}
		}
	}
	for _, m := range s.Table.Modules {
		switch found := m.names[name]; {
		case len(found) == 0 || noun != "" && !found[0].IsType():
		case found[0].Access() >= syntax.AccessPublic && s.ModuleNamed(m.Name) == nil:
			return "cannot find " + noun + "'" + name + "' in scope; this file needs 'import " + m.Name + "'"
		case !found[0].InLibrary() && s.Module.Reaches(m) && !s.CanSee(found[0]):
			return "cannot find " + noun + "'" + name + "' in scope; the one in " + found[0].home(s) + " is " + found[0].Access().String()
		}
	}
	return "cannot find " + noun + "'" + name + "' in scope" + suggest.DidYouMean(name, names)
}

// Inaccessible words the error for members of the user's that this scope may not use. It is empty for any others.
func (s *Scope) Inaccessible(members []*Decl) string {
	if len(members) == 0 || s.CanSee(members[0]) || members[0].InLibrary() {
		return ""
	}
	return "'" + members[0].BaseName() + "' is inaccessible here, because it is " + members[0].Access().String()
}

// omission says why a dependency's declaration of that name was left out. It is empty if none was.
func (s *Scope) omission(name string) string {
	for _, m := range s.Table.Modules {
		if features := m.omitted[name]; features != "" && s.Module.Reaches(m) {
			return "; module '" + m.Name + "' declares it with " + features + ", which are not supported yet"
		}
	}
	return ""
}

// MemberHint is what to add to the error for a member that a type lacks. It may be empty.
func (s *Scope) MemberHint(t *types.Type, name string) string {
	if reason := s.Table.leftOut[leftOutName{t.Nominal, name}]; reason != "" && t.Nominal != nil {
		return "; it cannot be imported from C: " + reason
	}
	if name == "rawValue" && t.IsEnum() && !s.Table.nominals[t.Nominal].InLibrary() {
		return "; give the enum a raw type, such as 'String' or 'Int'"
	}
	if hint := cmp.Or(s.omission(name), suggest.DidYouMean(name, s.memberNames(t))); hint != "" {
		return hint
	}
	if t.Kind == types.KindNominal && s.ModuleNamed("Foundation") != nil && (t.Nominal.Module == "Foundation" || t.Nominal.Name == "String") {
		return "; if Foundation has it, it is not supported yet"
	}
	return ""
}

func (s *Scope) memberNames(t *types.Type) (names []string) {
	for _, owner := range s.Ancestry(t) {
		for _, c := range owner.Containers {
			for _, m := range s.Visible(c.Members) {
				names = append(names, m.BaseName())
			}
		}
	}
	return append(names, t.Labels...)
}

// home names the module of d, or its file if the scope is in the same module.
func (d *Decl) home(from *Scope) string {
	if d.Scope.Module == from.Module {
		return filepath.Base(d.Scope.File.Name)
	}
	return "module '" + d.Scope.Module.Name + "'"
}
