package packages

import (
	"bytes"
	"context"
	"iter"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"swc/internal/diag"
	"swc/internal/program"
)

// setting is one entry of cSettings, swiftSettings or linkerSettings.
type setting struct {
	Kind   string
	Values []string
	condition
}

// Configuration returns debug or release.
func (o Options) Configuration() string {
	if o.Debug {
		return "debug"
	}
	return "release"
}

// active returns the settings whose conditions hold.
func (w *Workspace) active(t *target, settings []setting) ([]setting, error) {
	settings = slices.DeleteFunc(slices.Clone(settings), func(s setting) bool {
		return !s.onLinux() || s.Configuration != "" && s.Configuration != w.Configuration() || len(s.Values) == 0
	})
	for _, s := range settings {
		if s.Kind == "unsafeFlags" && t.pkg.origin.kind == byExact {
			return nil, problemf(t.at(s.Values[0]), "target '%s' has unsafe flags, so its package can be depended on only by path, branch or revision", t.Name)
		}
	}
	return settings, nil
}

// swiftModule also returns the flags with which the module wants C headers read.
func (w *Workspace) swiftModule(t *target, files *layout) (m program.Module, forClang []string, err error) {
	if forClang, err = w.cFlags(t, files); err != nil {
		return m, nil, err
	}
	m = program.Module{Name: t.moduleName(), Sources: files.swift, Defines: []string{"SWIFT_PACKAGE"}, LanguageMode: t.pkg.languageMode(),
		ParseAsLibrary: !t.isExecutable(), Testable: true, Fetched: t.pkg.fetched}
	if t.PackageAccess {
		m.Package = t.pkg.dir
	}
	if w.Debug {
		m.Defines = append(m.Defines, "DEBUG")
	}
	settings, err := w.active(t, t.SwiftSettings)
	var unsafe []string
	for _, s := range settings {
		switch value := s.Values[0]; s.Kind {
		case "define":
			m.Defines = append(m.Defines, value)
		case "feature":
			m.Features = append(m.Features, value)
		case "languageMode":
			m.LanguageMode = value
		case "interoperabilityMode":
			if value != "C" {
				return m, nil, problemf(t.at(), "target '%s' interoperates with C++, which swc does not support", t.Name)
			}
		case "unsafeFlags":
			unsafe = append(unsafe, s.Values...)
		}
	}
	for flag, value := range swiftcFlags(unsafe) {
		switch flag {
		case "-D":
			m.Defines = append(m.Defines, value)
		case "-I":
			forClang = append(forClang, flag+value)
		case "-Xcc":
			forClang = append(forClang, value)
		case "-swift-version":
			m.LanguageMode = value
		case "-enable-upcoming-feature", "-enable-experimental-feature":
			m.Features = append(m.Features, value)
		case "-parse-as-library":
			m.ParseAsLibrary = true
		case "-warnings-as-errors":
			m.Warnings = diag.AsErrors
		case "-suppress-warnings":
			m.Warnings = diag.Suppressed
		default:
			w.ignore(t, flag)
		}
	}
	if m.Fetched {
		m.Warnings = diag.Suppressed
	}
	if !slices.Contains(program.LanguageModes, m.LanguageMode) {
		return m, nil, problemf(t.at(m.LanguageMode), "there is no language mode %s; the modes are %s", m.LanguageMode, strings.Join(program.LanguageModes, ", "))
	}
	return m, withAbsoluteIncludes(t.pkg.dir, forClang), err
}

// swiftcFlags yields each flag with its value, whether that is joined to it or follows it.
func swiftcFlags(args []string) iter.Seq2[string, string] {
	return func(yield func(flag, value string) bool) {
		for i := 0; i < len(args); i++ {
			flag, value := args[i], ""
			switch {
			case len(flag) > 2 && slices.Contains([]string{"-D", "-I", "-L", "-l"}, flag[:2]):
				flag, value = flag[:2], flag[2:]
			case i+1 < len(args) && strings.HasPrefix(flag, "-") && (strings.HasPrefix(flag, "-X") || !strings.HasPrefix(args[i+1], "-")):
				i++
				value = args[i]
			}
			if !yield(flag, value) {
				return
			}
		}
	}
}

func (w *Workspace) ignore(t *target, flag string) {
	if !t.pkg.fetched && flag != "-O" && !slices.Contains(program.NeedlessFlags, flag) {
		w.warnf(t.at(flag), "swc ignores the flag %s", flag)
	}
}

func (w *Workspace) linkFlags(t *target) (flags []string, err error) {
	settings, err := w.active(t, t.LinkerSettings)
	var unsafe []string
	for _, s := range settings {
		switch s.Kind { // Linux has no frameworks
		case "linkedLibrary":
			unsafe = append(unsafe, "-l"+s.Values[0])
		case "unsafeFlags":
			unsafe = append(unsafe, s.Values...)
		}
	}
	for flag, value := range swiftcFlags(unsafe) {
		switch {
		case flag == "-l":
			flags = append(flags, flag+value)
		case flag == "-L":
			flags = append(flags, flag+absolute(t.pkg.dir, value))
		case flag == "-Xlinker" && isFile(absolute(t.pkg.dir, value)):
			flags = append(flags, flag, absolute(t.pkg.dir, value))
		case flag == "-Xlinker":
			flags = append(flags, flag, value)
		case flag == "-Xclang-linker":
			flags = append(flags, value)
		case flag == "-static-executable":
			flags = append(flags, "-static")
		case isFile(absolute(t.pkg.dir, flag)):
			flags = append(flags, absolute(t.pkg.dir, flag))
		default:
			w.ignore(t, flag)
		}
	}
	return flags, err
}

// cFlags returns a target's own settings as flags for clang.
func (w *Workspace) cFlags(t *target, files *layout) (flags []string, err error) {
	settings, err := w.active(t, t.CSettings)
	for _, s := range settings {
		switch value := s.Values[0]; s.Kind {
		case "define":
			flags = append(flags, "-D"+value)
		case "headerSearchPath":
			dir := filepath.Join(files.dir, value)
			if !within(t.pkg.dir, dir) {
				return nil, problemf(t.at(value), "the header search path '%s' is outside the package", value)
			}
			flags = append(flags, "-I"+dir)
		case "unsafeFlags":
			flags = append(flags, withAbsoluteIncludes(t.pkg.dir, s.Values)...)
		}
	}
	return flags, err
}

// withAbsoluteIncludes is needed because SwiftPM runs clang in the package's folder, and swc does not.
func withAbsoluteIncludes(dir string, flags []string) []string {
	flags = slices.Clone(flags)
	for i, flag := range flags {
		if i > 0 && slices.Contains([]string{"-I", "-isystem", "-iquote"}, flags[i-1]) {
			flags[i] = absolute(dir, flag)
		} else if path, ok := strings.CutPrefix(flag, "-I"); ok && path != "" {
			flags[i] = "-I" + absolute(dir, path)
		}
	}
	return flags
}

// pkgConfig returns the flags that a system library needs. Without them it may still be found in the usual places.
func (w *Workspace) pkgConfig(ctx context.Context, t *target, option string) []string {
	if t.PkgConfig == "" {
		return nil
	}
	out, err := exec.CommandContext(ctx, "pkg-config", append([]string{option, "--"}, strings.Fields(t.PkgConfig)...)...).Output()
	var flags []string
	if err == nil {
		flags, err = shellquote.Split(string(bytes.TrimSpace(out)))
	}
	if err != nil {
		advice := ""
		for _, provider := range t.Providers {
			if len(provider.Apt) > 0 {
				advice = "; `apt-get install " + strings.Join(provider.Apt, " ") + "` may provide it"
			}
		}
		w.warnf(t.at(t.PkgConfig), "pkg-config is missing or does not know '%s'%s", t.PkgConfig, advice)
	}
	return flags
}
