package toolchain

import (
	"context"
	"os"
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
