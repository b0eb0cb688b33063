// Package source holds the text of a program and the positions that point into it.
package source

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// Pos is a byte offset into a FileSet. The zero Pos is no position.
type Pos int32

// IsValid reports whether p points into a file.
func (p Pos) IsValid() bool { return p != 0 }

// Range is the half-open span of text [Start, End).
type Range struct{ Start, End Pos }

// At returns the empty range at p.
func At(p Pos) Range { return Range{p, p} }

// ByteOrderMark may open a file; it takes up no column.
const ByteOrderMark = "\uFEFF"

// File is one source file. The byte Text[i] has the position Base+i.
type File struct {
	Name    string
	Text    string
	Base    Pos
	Library bool // part of swc's own library, not of the user's program

	indexLines sync.Once
	lineStarts []int
}

// Pos returns the position of a byte offset in f.
func (f *File) Pos(offset int) Pos { return f.Base + Pos(offset) }

// Offset returns the byte offset in f of a position.
func (f *File) Offset(p Pos) int { return int(p - f.Base) }

// Slice returns the text that r covers.
func (f *File) Slice(r Range) string { return f.Text[f.Offset(r.Start):f.Offset(r.End)] }

func (f *File) lines() []int {
	f.indexLines.Do(func() {
		f.lineStarts = []int{len(f.Text) - len(strings.TrimPrefix(f.Text, ByteOrderMark))}
		for i := range len(f.Text) {
			if c := f.Text[i]; c == '\n' || c == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n") {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	})
	return f.lineStarts
}

// Position returns the line and column of p, which lies in f.
func (f *File) Position(p Pos) Position {
	starts := f.lines()
	offset := max(f.Offset(p), starts[0])
	line := sort.SearchInts(starts, offset+1)
	return Position{File: f, Line: line, Column: offset - starts[line-1] + 1}
}

// LineStart returns the offset of a line, or of the nearest one that there is.
func (f *File) LineStart(line int) int { return f.lines()[min(max(line, 1), len(f.lines()))-1] }

// Line returns the text of a line, counted from 1, without its terminator.
func (f *File) Line(line int) string {
	text := f.Text[f.lines()[line-1]:]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// Position is a Pos as people read it. Lines and columns count from 1, and columns count bytes.
type Position struct {
	File         *File // nil for no position
	Line, Column int
}

// String returns "file:line:column".
func (p Position) String() string {
	if p.File == nil {
		return "<unknown>:0:0"
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}

// FileSet gives each of its files a distinct span of positions. The zero value is an empty set.
type FileSet struct {
	mu    sync.RWMutex
	files []*File
}

// Add appends a file to the set.
func (s *FileSet) Add(name, text string, library bool) *File {
	s.mu.Lock()
	defer s.mu.Unlock()
	base := Pos(1)
	if n := len(s.files); n > 0 {
		// The end of a file is a position too.
		base = s.files[n-1].Pos(len(s.files[n-1].Text)) + 1
	}
	f := &File{Name: name, Text: text, Base: base, Library: library}
	s.files = append(s.files, f)
	return f
}

// File returns the file that holds p, or nil for no position.
func (s *FileSet) File(p Pos) *File {
	s.mu.RLock()
	defer s.mu.RUnlock()
	after := sort.Search(len(s.files), func(i int) bool { return s.files[i].Base > p })
	if after == 0 {
		return nil
	}
	return s.files[after-1]
}

// Position returns the file, line and column of p, or the zero Position for no position.
func (s *FileSet) Position(p Pos) Position {
	if f := s.File(p); f != nil {
		return f.Position(p)
	}
	return Position{}
}

// Holds reports whether r lies in the file.
func (f *File) Holds(r Range) bool { return r.Start >= f.Base && f.Offset(r.End) <= len(f.Text) }
