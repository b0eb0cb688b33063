package cbuild

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var systemFolders = []string{"/usr/local/lib", "/usr/lib", "/usr/lib/x86_64-linux-gnu"}

// Libraries returns what is linked after the objects, and notes the files that it may stand for.
func (b *Builder) Libraries() []string {
	flags := slices.Clone(b.Program.LinkFlags)
	for _, m := range b.Imported {
		for _, name := range m.Map.Libraries {
			flags = append(flags, "-l"+name)
		}
	}
	folders := slices.Concat(filepath.SplitList(os.Getenv("LIBRARY_PATH")), systemFolders)
	var names []string
	words := slices.DeleteFunc(slices.Clone(flags), func(word string) bool { return word == "-Xlinker" || word == "" })
	for i, word := range words {
		if i > 0 && (words[i-1] == "-L" || words[i-1] == "-l") {
			word = words[i-1] + word
		}
		if dir, ok := strings.CutPrefix(word, "-L"); ok && dir != "" {
			folders = append(folders, dir)
		} else if name, ok := strings.CutPrefix(word, "-l"); ok && name != "" {
			names = append(names, name)
		} else if !strings.HasPrefix(word, "-") {
			b.NoteRead(word)
		}
	}
	for _, dir := range folders {
		for _, name := range names {
			if file, exact := strings.CutPrefix(name, ":"); exact {
				b.NoteRead(filepath.Join(dir, file))
			} else {
				b.NoteRead(filepath.Join(dir, "lib"+name+".so"), filepath.Join(dir, "lib"+name+".a"))
			}
		}
	}
	return flags
}
