package toolchain

import (
	"errors"
	"regexp"
	"strings"
)

// LinkFailure is the Rejection of a linker.
type LinkFailure struct{ *Rejection }

func (f LinkFailure) Unwrap() error { return f.Rejection }

var undefinedSymbol = regexp.MustCompile("undefined symbol: (\\S+)|undefined reference to [`']([^']+)'")

// Undefined lists the symbols that the linker missed.
func (f LinkFailure) Undefined() (symbols []string) {
	for _, m := range undefinedSymbol.FindAllStringSubmatch(f.Output, -1) {
		symbols = append(symbols, m[1]+m[2])
	}
	return symbols
}

// startLinker starts a linker in the working folder, and returns the function that tells it what to link.
func (w *workshop) startLinker(flags []string) func(objects, libraries []string) error {
	var output strings.Builder
	link := w.startIn("", &output, &output, flags, w.clang.linkerChoice(),
		[]string{"-o", w.path(product), "-Wl,--gc-sections,--as-needed", "@/dev/stdin", "-lm"})
	return func(objects, libraries []string) error {
		var words []string
		for _, name := range objects {
			words = append(words, w.path(name))
		}
		var list strings.Builder
		for _, word := range append(words, libraries...) {
			list.WriteString(`"` + responseEscapes.Replace(word) + "\"\n")
		}
		err := link([]byte(list.String()))
		if rejection, ok := errors.AsType[*Rejection](err); ok {
			return LinkFailure{rejection}
		}
		return err
	}
}

var responseEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (c *Clang) linkerChoice() []string {
	if c.LLD == "" {
		return nil
	}
	return []string{"--ld-path=" + c.LLD}
}
