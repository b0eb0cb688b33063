package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Outcome is what clang made of the user's C.
type Outcome struct {
	Product  []byte
	Printed  string   // on standard output
	Messages string   // its warnings, or after a Rejection its errors, one on each line
	Read     []string // every file that it read
}

// Translate runs clang once in the working folder, where the paths in the user's flags start.
func (c *Clang) Translate(ctx context.Context, args []string, input string) (out Outcome, err error) {
	out.Product, err = c.inWorkshop(ctx, func(w *workshop) error {
		if err := os.WriteFile(w.path(product), nil, 0o666); err != nil { // not every action writes one
			return err
		}
		var printed, messages strings.Builder
		err := w.startIn("", &printed, &messages, args, []string{"-o", w.path(product), "-MD", "-MT", product, "-MF", w.path("read"),
			"-fno-caret-diagnostics", "-fno-color-diagnostics", "-Wno-unused-command-line-argument"})([]byte(input))
		rule, _ := os.ReadFile(w.path("read")) // there is none for plain assembly
		out.Printed, out.Messages, out.Read = printed.String(), messages.String(), prerequisites(string(rule))
		return err
	})
	return out, err
}

var (
	ruleWord    = regexp.MustCompile(`(?:\\[ #]|\S)+`)
	ruleEscapes = strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")
)

// prerequisites reads a rule for make.
func prerequisites(rule string) (paths []string) {
	for _, word := range ruleWord.FindAllString(strings.TrimPrefix(rule, product+":"), -1) {
		if word != `\` {
			paths = append(paths, ruleEscapes.Replace(word))
		}
	}
	return paths
}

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

func (w *workshop) path(name string) string { return filepath.Join(w.dir, name) }
