package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"swc/internal/diag"
	"swc/internal/driver"
	"swc/internal/packages"
	"swc/internal/program"
)

// sourceFlags say what the program is.
type sourceFlags struct {
	Inputs []string `arg:"" optional:"" name:"source" help:"Swift files or folders of them, which make one module, or the folder of a package. By default, the package that holds the working folder."`

	Defines          []string `short:"D" name:"define" placeholder:"NAME" sep:"none" help:"Make NAME true in #if."`
	ModuleName       string   `placeholder:"NAME" help:"Name the module NAME, not main."`
	PackageName      string   `hidden:""`
	ParseAsLibrary   bool     `help:"Allow no top-level code."`
	SwiftVersion     *string  `enum:"${modes}" placeholder:"MODE" help:"The language mode: ${enum}. The default is 5."`
	Features         []string `hidden:"" name:"enable-upcoming-feature" aliases:"enable-experimental-feature"`
	WarningsAsErrors bool     `xor:"warnings" help:"Treat warnings as errors."`
	SuppressWarnings bool     `xor:"warnings" help:"Show no warnings."`
	Linker           []string `name:"Xlinker" placeholder:"ARG" sep:"none" help:"Pass ARG to the linker."`
	cFlags           `group:"C"`
	productFlags     `group:"Packages"`
	commonFlags

	workspace *packages.Workspace // once it has been opened
}

// packageFlags say which package is meant, and how to load it.
type packageFlags struct {
	PackagePath   string  `placeholder:"DIR" help:"The folder of the package."`
	Configuration *string `short:"c" enum:"debug,release" placeholder:"NAME" help:"release (the default), or debug, which implies -Onone, -g and -D DEBUG."`
	ScratchPath   string  `aliases:"build-path" placeholder:"DIR" help:"Where executables are written, in place of the package's .build."`
	SkipUpdate    bool    `help:"Ask no git server for news of a dependency that has been fetched before."`
}

type productFlags struct {
	packageFlags
	Product string `xor:"part" placeholder:"NAME" help:"Take only this product."`
	Target  string `xor:"part" placeholder:"NAME" help:"Check only this target, and those that it depends on."`
}

func (f *packageFlags) isDebug() bool { return f.Configuration != nil && *f.Configuration == "debug" }

// open runs the manifest of the package that the flag names, or else of the one that holds the working folder.
func (f *packageFlags) open(ctx context.Context, opts driver.Options) (*packages.Workspace, error) {
	dir := cmp.Or(f.PackagePath, packages.Find())
	if dir == "" {
		return nil, errors.New("no input files, and no Package.swift in this folder or above it")
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return packages.Open(ctx, dir, packages.Options{Debug: f.isDebug(), SkipUpdate: f.SkipUpdate, Log: opts.Log, Diagnostics: opts.Diagnostics,
		Run: []string{self, "run", "--diagnostics=" + formatNames[opts.Diagnostics]}})
}

// binFolder is where a package's executables go. SwiftPM's own folders are left alone, so that both tools can work in one package.
func (f *packageFlags) binFolder(w *packages.Workspace) (string, error) {
	return filepath.Abs(filepath.Join(cmp.Or(f.ScratchPath, filepath.Join(w.Dir(), ".build")), "swc", w.Configuration()))
}

var formatNames = map[diag.Format]string{diag.Text: "text", diag.Color: "color", diag.JSON: "json"}

func (f *sourceFlags) isPackage() bool {
	return len(f.Inputs) == 0 || slices.ContainsFunc(f.Inputs, packages.IsPackage)
}

func (f *sourceFlags) openPackage(ctx context.Context) (_ *packages.Workspace, err error) {
	flags := f.packageFlags
	switch {
	case f.workspace != nil:
		return f.workspace, nil
	case len(f.Inputs) > 1 || len(f.Inputs) == 1 && f.PackagePath != "":
		return nil, errors.New("a package is a whole program; name no other source or package with it")
	case f.ModuleName != "" || f.PackageName != "" || f.ParseAsLibrary:
		return nil, errors.New("-module-name, -package-name and -parse-as-library apply only to files; a package's manifest decides those")
	case len(f.Inputs) == 1:
		flags.PackagePath = f.Inputs[0]
	}
	f.workspace, err = flags.open(ctx, f.commonFlags.options())
	return f.workspace, err
}

// selection picks a program from a package.
type selection func(context.Context, *packages.Workspace) (program.Program, error)

// toCheck selects the part that the flags name, or else everything.
func (f *productFlags) toCheck(ctx context.Context, w *packages.Workspace) (p program.Program, err error) {
	switch {
	case f.Target != "":
		return w.Target(ctx, f.Target)
	case f.Product != "":
		p, _, err = w.Product(ctx, f.Product)
		return p, err
	}
	return w.Everything(ctx)
}

// toRun selects one executable, and leaves its name in Product.
func (f *productFlags) toRun(ctx context.Context, w *packages.Workspace) (p program.Program, err error) {
	if f.Target != "" {
		return p, errors.New("a target can only be checked; name an executable with --product")
	}
	if f.Product == "" {
		if f.Product, err = w.Main(ctx); err != nil {
			return p, err
		}
	}
	p, executable, err := w.Product(ctx, f.Product)
	if err == nil && !executable {
		err = fmt.Errorf("the product '%s' is not an executable", f.Product)
	}
	return p, err
}

// options is for the commands that need no entry point.
func (f *sourceFlags) options(ctx context.Context) (driver.Options, error) {
	return f.load(ctx, f.toCheck)
}

// load finds the program, in files or in a package, and applies the flags to it.
func (f *sourceFlags) load(ctx context.Context, pick selection) (opts driver.Options, err error) {
	opts = f.commonFlags.options()
	if !f.isPackage() {
		opts.Program, err = f.fromFiles()
	} else if _, err = f.openPackage(ctx); err == nil {
		opts.Program, err = pick(ctx, f.workspace)
	}
	if err != nil {
		return opts, err
	}
	for i := range opts.Program.Modules {
		f.applyTo(&opts.Program.Modules[i])
	}
	for _, arg := range f.Linker {
		opts.Program.LinkFlags = append(opts.Program.LinkFlags, "-Xlinker", arg)
	}
	err = f.addC(&opts.Program)
	return opts, err
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\pN\pM_]*$`)

func (f *sourceFlags) fromFiles() (program.Program, error) {
	name := cmp.Or(f.ModuleName, program.DefaultModule)
	switch {
	case f.productFlags != productFlags{}:
		return program.Program{}, errors.New("-c, --package-path, --scratch-path, --product, --target and --skip-update apply only to a package")
	case !identifier.MatchString(name):
		return program.Program{}, fmt.Errorf("the module name %q is not an identifier", name)
	case name == "Swift":
		return program.Program{}, errors.New("the module name Swift belongs to the standard library")
	}
	p, err := program.FromFiles(f.Inputs)
	if err == nil {
		module := &p.Modules[0]
		module.Name, module.Package, module.ParseAsLibrary = name, f.PackageName, f.ParseAsLibrary
	}
	return p, err
}

func (f *sourceFlags) applyTo(module *program.Module) {
	module.Defines = slices.Concat(module.Defines, f.Defines)
	if module.Fetched {
		return
	}
	module.Features = slices.Concat(module.Features, f.Features)
	if f.SwiftVersion != nil {
		module.LanguageMode = *f.SwiftVersion
	}
	if f.WarningsAsErrors {
		module.Warnings = diag.AsErrors
	} else if f.SuppressWarnings {
		module.Warnings = diag.Suppressed
	}
}

// programName names an executable as swiftc and SwiftPM do.
func (f *sourceFlags) programName() string {
	file := ""
	if len(f.Inputs) == 1 && filepath.Ext(f.Inputs[0]) == ".swift" {
		file = strings.TrimSuffix(filepath.Base(f.Inputs[0]), ".swift")
	}
	return cmp.Or(f.Product, f.ModuleName, file, program.DefaultModule)
}
