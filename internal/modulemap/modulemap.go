// Package modulemap finds which headers make up a C module.
package modulemap

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// FileName is that of a module map.
const FileName = "module.modulemap"

// Module is a top-level module, with the headers of its submodules.
type Module struct {
	Name      string
	Headers   []string // paths
	Libraries []string // to link
	Consulted []string // the files and folders that decided the above
}

// Error is a fault in a module map.
type Error struct {
	Path, Text string
	Offset     int
	Message    string
}

func (e *Error) Error() string { return e.Path + ": " + e.Message }

// ForTarget returns the modules of a package's target, whose public headers are in dir. Without a module map, a header
// that is named like the target stands for the rest.
func ForTarget(name, dir string) ([]Module, error) {
	if modules, err := Read(dir); err != nil || modules != nil {
		return modules, err
	}
	m := Module{Name: name, Consulted: []string{dir}}
	for _, umbrella := range []string{filepath.Join(dir, name+".h"), filepath.Join(dir, name, name+".h")} {
		if m.Consulted = append(m.Consulted, umbrella); isFile(umbrella) {
			m.Headers = []string{umbrella}
			return []Module{m}, nil
		}
	}
	m.addFolder(dir)
	return []Module{m}, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (m *Module) addFolder(dir string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			m.Consulted = append(m.Consulted, filepath.Join(dir, path))
		} else if err == nil && filepath.Ext(path) == ".h" {
			m.Headers = append(m.Headers, filepath.Join(dir, path))
		}
		return nil // a folder that is not there has no headers
	})
}

// Read returns the modules that the map in dir declares, or nil if it has no map.
func Read(dir string) (modules []Module, err error) {
	path := filepath.Join(dir, FileName)
	if !isFile(path) {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p := &parser{path: path, text: string(text)}
	p.tokens = slices.DeleteFunc(token.FindAllStringIndex(p.text, -1), func(at []int) bool { return p.text[at[0]] == '/' && at[1] > at[0]+1 })
	for p.err == nil && p.peek() != "" {
		m := Module{Consulted: []string{path}}
		if m.Name = p.module(&m); m.Name != "" {
			modules = append(modules, m)
		}
	}
	return modules, p.err
}

var token = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"[^"\n]*"|[\pL\pN_]+|[^\s\x{FEFF}]`)

type parser struct {
	path, text string
	tokens     [][]int
	err        error
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 || p.err != nil {
		return ""
	}
	return p.text[p.tokens[0][0]:p.tokens[0][1]]
}

func (p *parser) accept(words ...string) bool {
	if !slices.Contains(words, p.peek()) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) next(what string) string {
	text := p.peek()
	if text == "" || !p.accept(text) {
		p.failf("expected %s", what)
	}
	return text
}

func (p *parser) failf(format string, args ...any) {
	failure := &Error{Path: p.path, Text: p.text, Offset: len(p.text), Message: fmt.Sprintf(format, args...)}
	if len(p.tokens) > 0 {
		failure.Offset = p.tokens[0][0]
	}
	if p.err == nil {
		p.err = failure
	}
}

func (p *parser) quoted() string {
	if !strings.HasPrefix(p.peek(), `"`) {
		p.failf("expected a name in quotes")
	}
	return strings.Trim(p.next("a name"), `"`)
}

func (p *parser) skipTo(end string) {
	for p.err == nil && p.next("'"+end+"'") != end {
	}
}

// module adds the contents of a module's declaration to m, and returns its name.
func (p *parser) module(m *Module) string {
	external := p.accept("extern")
	for p.accept("explicit", "framework") {
	}
	if !p.accept("module") {
		p.failf("expected 'module'")
	}
	name := strings.Trim(p.next("the module's name"), `"`)
	if external {
		p.failf("'extern module' is not supported; put the declaration of '%s' in this file", name)
	}
	p.skipTo("{")
	headers, needsOtherLanguage := len(m.Headers), false
	var excluded []string
	for p.err == nil && !p.accept("}") {
		switch {
		case slices.Contains([]string{"module", "explicit", "framework", "extern"}, p.peek()):
			p.module(m)
		case p.accept("exclude", "textual", "private"):
			for p.accept("textual", "header") {
			}
			excluded = append(excluded, p.file())
		case p.accept("umbrella") && p.peek() != "header":
			m.addFolder(p.file())
		case p.accept("header"):
			m.Headers = append(m.Headers, p.file())
		case p.accept("link") && !p.accept("framework"):
			m.Libraries = append(m.Libraries, p.quoted())
		case p.accept("requires"):
			needsOtherLanguage = needsOtherLanguage || strings.HasPrefix(p.peek(), "cplusplus") || p.peek() == "objc"
		case p.accept("{"): // a header's attributes
			p.skipTo("}")
		default:
			p.next("'}'")
		}
	}
	if needsOtherLanguage {
		m.Headers = m.Headers[:headers]
	}
	m.Headers = slices.DeleteFunc(m.Headers, func(path string) bool { return slices.Contains(excluded, path) })
	return name
}

// file reads a path, which starts in the map's folder.
func (p *parser) file() string {
	before := p.tokens
	path := p.quoted()
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(p.path), path)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		p.tokens = before
		p.failf("there is no %s", path)
	}
	return path
}
