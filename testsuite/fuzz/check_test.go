// Package fuzz holds the fuzz targets that need the whole frontend and the library.
package fuzz

import (
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"swc/internal/driver"
	"swc/internal/program"
	"swc/ir/types"
	"swc/testsuite/fuzz/seeds"
)

// pieces are the units that a mutation moves: tokens, names, type names and lines.
var pieces = []*regexp.Regexp{
	regexp.MustCompile(`\w+|[^\w\s]`),
	regexp.MustCompile(`\b[a-z]\w*`),
	regexp.MustCompile(`\b[A-Z]\w*`),
	regexp.MustCompile(`(?m)^[^{}\n]*(\{[^{}\n]*\})?\n`),
}

// mutate drops a few pieces of the text, or replaces them with others. Unlike most changes of bytes, that often parses.
func mutate(text string, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	for range seed % 4 {
		found := pieces[random.IntN(len(pieces))].FindAllStringIndex(text, -1)
		if len(found) == 0 {
			continue
		}
		victim, donor := found[random.IntN(len(found))], found[random.IntN(len(found))]
		replacement := text[donor[0]:donor[1]]
		if random.IntN(4) == 0 {
			replacement = ""
		}
		text = text[:victim[0]] + replacement + text[victim[1]:]
	}
	return text
}

// FuzzCheck checks that any text is either refused with a diagnostic or lowered to valid IR.
func FuzzCheck(f *testing.F) {
	folders := []string{"../lower", "../sema"}
	if flag.Lookup("test.fuzz").Value.String() != "" {
		folders = append(folders, "../conformance/*")
	}
	for _, folder := range folders {
		for i, text := range seeds.Matching(f, folder+"/*.swift") {
			f.Add(text, uint64(i))
		}
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		defer types.Checkpoint()()
		path, mutant := filepath.Join(t.TempDir(), "main.swift"), mutate(text, seed)
		if err := os.WriteFile(path, []byte(mutant), 0o644); err != nil {
			t.Fatal(err)
		}
		err := driver.Check(t.Context(), driver.Options{Program: program.Single(path), Verify: true, Log: io.Discard})
		if fault, ok := errors.AsType[*driver.Fault](err); ok {
			t.Fatalf("%v\n%s\nin this program:\n%s", fault, fault.Stack, mutant)
		}
	})
}
