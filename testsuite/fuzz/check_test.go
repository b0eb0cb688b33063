// Package fuzz holds the fuzz targets that need the whole frontend and the library.
package fuzz

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"swc/internal/driver"
	"swc/internal/program"
)

var token = regexp.MustCompile(`\w+|[^\w\s]`)

// mutate drops one token of the text, or replaces it with another. Unlike most changes of bytes, that often parses.
func mutate(text string, seed uint64) string {
	tokens := token.FindAllStringIndex(text, -1)
	if seed == 0 || len(tokens) == 0 {
		return text
	}
	random := rand.New(rand.NewPCG(seed, 0))
	victim, donor := tokens[random.IntN(len(tokens))], tokens[random.IntN(len(tokens))]
	if random.IntN(4) == 0 {
		donor[1] = donor[0]
	}
	return text[:victim[0]] + text[donor[0]:donor[1]] + text[victim[1]:]
}

// FuzzCheck checks that any text is either refused with a diagnostic or lowered to valid IR.
func FuzzCheck(f *testing.F) {
	for _, folder := range []string{"../lower", "../sema"} {
		paths, err := filepath.Glob(folder + "/*.swift")
		if err != nil || len(paths) == 0 {
			f.Fatalf("found no programs in %s: %v", folder, err)
		}
		for i, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(string(text), uint64(i))
		}
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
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
