package cimport

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// Unit is the output of `clang -E -dD`, taken apart.
type Unit struct {
	// Text is the C alone, as one system header named "h". Every declaration in it has a place of its own, even if a
	// macro wrote it, and those places are how clang's dumps name a struct that has no name.
	Text string

	lineStarts []int
	origins    []origin // in order
	macros     map[string]*macro
	macroOrder []*macro
}

// origin says which file the text from an offset on came from.
type origin struct {
	offset int
	file   string
	system bool
}

var (
	lineMarker = regexp.MustCompile(`^# \d+ (".*")((?: \d)*)$`)
	definition = regexp.MustCompile(`^#define ([^ (]+)(\(?)(.*)`)
)

// ReadUnit takes apart preprocessed C that has kept its macro definitions.
func ReadUnit(preprocessed string) *Unit {
	u := &Unit{macros: map[string]*macro{}, origins: []origin{{}}}
	var text strings.Builder
	write := func(line string) {
		u.lineStarts = append(u.lineStarts, text.Len())
		text.WriteString(line + "\n")
	}
	write(`# 2 "h" 3`)
	for line := range strings.Lines(preprocessed) {
		line = strings.TrimRight(line, "\n")
		if !strings.HasPrefix(line, "#") || strings.HasPrefix(line, "#pragma") {
			if line != "" {
				write(line)
			}
		} else if m := lineMarker.FindStringSubmatch(line); m != nil {
			file, _ := strconv.Unquote(m[1])
			u.origins = append(u.origins, origin{text.Len(), file, strings.Contains(m[2], "3")})
		} else if m := definition.FindStringSubmatch(line); m != nil {
			defined := &macro{name: m[1], hasParams: m[2] != "", body: m[3], origin: u.origins[len(u.origins)-1]}
			u.macros[defined.name], u.macroOrder = defined, append(u.macroOrder, defined)
		} else if name, ok := strings.CutPrefix(line, "#undef "); ok {
			delete(u.macros, name)
		}
	}
	u.Text = text.String()
	return u
}

func (u *Unit) origin(offset int) origin {
	return u.origins[sort.Search(len(u.origins), func(i int) bool { return u.origins[i].offset > offset })-1]
}

// place names an unnamed tag by where it is, as normalize does.
func (u *Unit) place(offset int) string {
	line := sort.SearchInts(u.lineStarts, offset+1)
	return "$" + strconv.Itoa(line) + "_" + strconv.Itoa(offset-u.lineStarts[line-1]+1)
}
