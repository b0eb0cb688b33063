package driver

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"swc/frontend/cimport"
	"swc/frontend/sema"
	"swc/frontend/sema/decl"
	"swc/frontend/syntax"
	"swc/internal/cache"
	"swc/internal/modulemap"
	"swc/internal/source"
	"swc/internal/toolchain"
)

const (
	glibcModule = decl.Glibc
	// These two are modules that no program names.
	bridgingModule, systemModule = "__ObjC", "__Glibc"
)

// cModule is a set of headers that Swift can import.
type cModule struct {
	described modulemap.Module
	flags     []string
	text      string // C that follows the headers
	*cimport.Module
}

func (l *loader) addCModules(found []modulemap.Module, flags []string, err error) error {
	if fault, ok := errors.AsType[*modulemap.Error](err); ok {
		l.diags.Errorf(source.At(l.files.Add(fault.Path, fault.Text, false).Pos(fault.Offset)), "%s", fault.Message)
		return l.verdict()
	}
	for _, m := range found {
		if l.c.noteRead(m.Consulted...); !slices.Contains(l.available, m.Name) {
			l.c.modules[m.Name] = &cModule{described: m, flags: slices.Concat(flags, l.Program.CFlags)}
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
			l.c.noteRead(filepath.Join(dir, file))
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
func (l *loader) loadC(m *cModule) (err error) {
	if m.Module, err = l.importHeaders(m); err != nil {
		return err
	}
	l.c.imported = append(l.c.imported, m)
	if err := l.claimGlibc(); err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("import " + glibcModule + "\n") // so that a header's own declaration of a name hides Glibc's
	exported := map[string]bool{m.described.Name: true}
	for _, d := range m.Decls {
		key := cName{d.Name, d.IsType, ""}
		if !d.System {
			key.header = l.c.realPath(d.Header)
		}
		switch owner := l.c.owners[key]; {
		case owner == "":
			l.c.owners[key] = m.described.Name
			text.WriteString(d.Swift)
		case !exported[owner]:
			exported[owner] = true
			text.WriteString("@_exported import " + owner + "\n")
		}
	}
	file := l.files.Add("<"+m.described.Name+">", text.String(), true)
	return l.load(sema.Module{Name: m.described.Name, Library: true}, []*source.File{file}, syntax.Config{})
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
					l.c.owners[key] = glibcModule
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
		err = l.loadC(&cModule{described: modulemap.Module{Name: systemModule}, text: string(text)})
	}
	if err != nil {
		if !errors.Is(err, ErrProgram) {
			l.diags.Errorf(source.Range{}, "cannot read the headers of libc: %v", err)
		}
		return "", nil
	}
	return systemModule, l.modules[len(l.modules)-1].Files
}

// arguments has clang read the module's headers, and then standard input.
func (m *cModule) arguments(more ...string) []string {
	args := slices.Concat([]string{"-std=gnu11", "-D__swift__=60003", "-w"}, m.flags, more)
	for _, header := range m.described.Headers {
		args = append(args, "-include", header)
	}
	return append(args, "-x", "c", "-")
}

// importHeaders returns a module's declarations from the cache, or else has clang describe them.
func (j *job) importHeaders(m *cModule) (*cimport.Module, error) {
	tools, err := j.tools()
	if err != nil {
		return nil, err
	}
	args := m.arguments("-E", "-dD")
	key := slices.Concat(cache.Key{"import", tools.swcStamp, tools.clangStamp, includePath(), m.described.Name, m.text}, args)
	if m.described.Name != systemModule {
		key = append(key, workingFolder())
	}
	imported := &cimport.Module{}
	if entry, read, ok := tools.cache.GetIfFresh(key); ok {
		j.c.noteRead(read...)
		return imported, gob.NewDecoder(bytes.NewReader(entry.Contents)).Decode(imported)
	}
	preprocessed, err := tools.clang.Translate(j.c.ctx, args, m.text)
	if err != nil {
		return nil, j.blameC(err)
	}
	j.c.noteRead(preprocessed.Read...)
	unit := cimport.ReadUnit(string(preprocessed.Product))
	tree, layouts, err := j.dump(tools.clang, m, unit)
	if _, rejected := errors.AsType[*toolchain.Rejection](err); rejected { // again, for errors at places in the headers
		_, again := tools.clang.Translate(j.c.ctx, m.arguments("-fsyntax-only"), m.text)
		err = cmp.Or(again, err)
	}
	if err != nil {
		return nil, j.blameC(err)
	}
	if imported, err = cimport.Translate(m.described.Name, unit, tree, layouts); err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", m.described.Name, err)
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(imported); err != nil {
		return nil, err
	}
	_, err = tools.cache.PutWithFiles(key, preprocessed.Read, encoded.Bytes(), "")
	return imported, err
}

// dump has one clang print the syntax tree, and another the layouts, which it works out for debug information.
func (j *job) dump(clang *toolchain.Clang, m *cModule, unit *cimport.Unit) (tree, layouts string, err error) {
	language := slices.DeleteFunc(slices.Clone(m.flags), func(flag string) bool {
		return !strings.HasPrefix(flag, "-std") && !strings.HasPrefix(flag, "-f") && !strings.HasPrefix(flag, "-m")
	})
	clangs, ctx := errgroup.WithContext(j.c.ctx)
	start := func(printed *string, action ...string) {
		clangs.Go(func() error {
			out, err := clang.Translate(ctx, slices.Concat([]string{"-std=gnu11", "-w", "-undef"}, language, action, []string{"-x", "c", "-"}), unit.Text)
			*printed = out.Printed
			return err
		})
	}
	start(&tree, "-fsyntax-only", "-Xclang", "-ast-dump=json")
	start(&layouts, "-c", "-emit-llvm", "-g", "-fno-eliminate-unused-debug-types", "-Xclang", "-fdump-record-layouts-simple")
	err = clangs.Wait()
	return tree, layouts, err
}
