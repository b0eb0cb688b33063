package driver

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swc/frontend/sema"
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/internal/driver/cbuild"
	"swc/internal/exit"
	"swc/internal/modulemap"
	"swc/internal/source"
)

const (
	glibcModule = decl.Glibc
	// These two are modules that no program names.
	bridgingModule, systemModule = "__ObjC", "__Glibc"
)

func (l *loader) addCModules(found []modulemap.Module, flags []string, err error) error {
	if fault, ok := errors.AsType[*modulemap.Error](err); ok {
		l.diags.Errorf(source.At(l.files.Add(fault.Path, fault.Text, false).Pos(fault.Offset)), "%s", fault.Message)
		return l.verdict()
	}
	for _, m := range found {
		if l.c.NoteRead(m.Consulted...); !slices.Contains(l.available, m.Name) {
			l.cModules[m.Name] = &cbuild.Module{Map: m, Flags: slices.Concat(flags, l.Program.CFlags)}
			l.available = append(l.available, m.Name)
		}
	}
	return err
}

// findCModules reads the module maps of the C targets and of the folders that -I names.
func (l *loader) findCModules() error {
	for _, target := range l.Program.CTargets {
		if target.Name == "" {
			continue
		}
		found, err := modulemap.ForTarget(target.Name, target.Headers)
		if err := l.addCModules(found, target.UserFlags, err); err != nil {
			return err
		}
	}
	for _, dir := range l.Program.ImportFolders {
		inside, _ := fs.Glob(os.DirFS(dir), "*/"+modulemap.FileName)
		for _, file := range append([]string{modulemap.FileName}, inside...) {
			l.c.NoteRead(filepath.Join(dir, file))
			found, err := modulemap.Read(filepath.Join(dir, path.Dir(file)))
			if err := l.addCModules(found, nil, err); err != nil {
				return err
			}
		}
	}
	if header := l.Program.BridgingHeader; header != "" {
		var flags []string
		for _, target := range l.Program.CTargets {
			flags = append(flags, target.UserFlags...)
		}
		return l.addCModules([]modulemap.Module{{Name: bridgingModule, Headers: []string{header}}}, flags, nil)
	}
	return nil
}

// bridge makes a module's files import the bridging header.
func (l *loader) bridge(module *sema.Module) {
	if l.Program.BridgingHeader != "" && !module.Library && !module.Fetched && len(module.Files) > 0 {
		text := l.files.Add("<bridging header>", "@_exported import "+bridgingModule, true)
		first := module.Files[0]
		first.Stmts = append(syntax.ParseFile(text, syntax.Config{}, &l.diags).Stmts, first.Stmts...)
	}
}

// loadC imports a C module. What an earlier module has already declared, it takes from there, so that a type which two
// modules share through a header is one type.
func (l *loader) loadC(m *cbuild.Module) error {
	if err := l.c.Import(l.ctx, m); err != nil {
		return l.blameC(err)
	}
	if err := l.claimGlibc(); err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("import " + glibcModule + "\n") // so that a header's own declaration of a name hides Glibc's
	exported := map[string]bool{m.Map.Name: true}
	for _, d := range m.Decls {
		key := cName{d.Name, d.IsType, ""}
		if !d.System {
			key.header = l.realPath(d.Header)
		}
		switch owner := l.cOwners[key]; {
		case owner == "":
			l.cOwners[key] = m.Map.Name
			text.WriteString(d.Swift)
		case !exported[owner]:
			exported[owner] = true
			text.WriteString("@_exported import " + owner + "\n")
		}
	}
	file := l.files.Add("<"+m.Map.Name+">", text.String(), true)
	return l.load(sema.Module{Name: m.Map.Name, Library: true}, []*source.File{file}, syntax.Config{})
}

func (l *loader) realPath(path string) string {
	if l.realPaths[path] == "" {
		l.realPaths[path], _ = filepath.Abs(path)
		if linked, err := filepath.EvalSymlinks(l.realPaths[path]); err == nil {
			l.realPaths[path] = linked
		}
	}
	return l.realPaths[path]
}

// cName identifies a C declaration. Those of the system have no header, since it declares each name in one way.
type cName struct {
	name   string
	isType bool
	header string
}

// claimGlibc lets the library's Glibc stand for the system's declarations of the names that it has.
func (l *loader) claimGlibc() error {
	if err := l.loadLibrary(glibcModule); err != nil {
		return err
	}
	for _, m := range l.modules {
		if m.Name != glibcModule || !m.Library {
			continue
		}
		for _, file := range m.Files {
			for _, node := range file.Decls() {
				if key, ok := nameOf(node); ok && node.Head().Access == syntax.AccessPublic {
					l.cOwners[key] = glibcModule
				}
			}
		}
	}
	return nil
}

func nameOf(node syntax.Decl) (cName, bool) {
	switch n := node.(type) {
	case *syntax.FuncDecl:
		return cName{name: n.Name.Name}, true
	case *syntax.NominalDecl:
		return cName{name: n.Name.Name, isType: true}, true
	case *syntax.TypeAliasDecl:
		return cName{name: n.Name.Name, isType: true}, true
	case *syntax.VarDecl:
		if p, ok := n.Bindings[0].Pattern.(*syntax.BindingPattern); ok {
			return cName{name: p.Name}, true
		}
	}
	return cName{}, false
}

// loadSystem imports the rest of libc, which the checker asks for when a program names something that Glibc lacks.
func (l *loader) loadSystem() (string, []*syntax.File) {
	text, err := fs.ReadFile(l.root, path.Join(libraryFolder, glibcModule, "Glibc.h"))
	if err == nil {
		err = l.loadC(&cbuild.Module{Map: modulemap.Module{Name: systemModule}, Text: string(text)})
	}
	if err != nil {
		if !errors.Is(err, exit.FaultyProgram) {
			l.diags.Errorf(source.Range{}, "cannot read the headers of libc: %v", err)
		}
		return "", nil
	}
	return systemModule, l.modules[len(l.modules)-1].Files
}
