package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"swc/passes"
)

type completionCommand struct {
	Shell string  `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
	Line  *string `hidden:"" help:"Print the words that could end this command line."`
}

func (completionCommand) Help() string {
	return `Put one of these in the shell's start-up file:

	source <(swc completion bash)
	source <(swc completion zsh)
	swc completion fish | source`
}

// Each script asks swc for the candidates, and offers files if there are none.
var completionScripts = map[string]string{
	"bash": `_swc() {
  mapfile -t COMPREPLY < <(swc completion bash --line="${COMP_LINE:0:COMP_POINT}")
  [[ $COMP_WORDBREAKS != *=* ]] || COMPREPLY=("${COMPREPLY[@]#*=}")
}
complete -o default -o filenames -F _swc swc
`,
	"zsh": `#compdef swc
_swc() {
  local -a found=(${(f)"$(swc completion zsh --line="${(j: :)words[1,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _swc ]]; then _swc; else compdef _swc swc; fi
`,
	"fish": `function __swc
  set -l line (commandline -cp | string collect)
  swc completion fish --line="$line" | string match -r '.+'; or __fish_complete_path (commandline -ct)
end
complete -c swc -f -a '(__swc)'
`,
}

func (c *completionCommand) Run(parsed *kong.Context) error {
	text := completionScripts[c.Shell]
	if c.Line != nil {
		text = ""
		for _, word := range complete(parsed.Model, *c.Line) {
			text += word + "\n"
		}
	}
	_, err := fmt.Print(text)
	return err
}

// complete returns the words that the last of a line could become. It runs no manifest, so it knows no products.
func complete(app *kong.Application, line string) (matches []string) {
	words := strings.Fields(line)
	if len(strings.TrimRightFunc(line, unicode.IsSpace)) < len(line) {
		words = append(words, "")
	}
	if len(words) < 2 {
		return nil
	}
	previous, typed := words[len(words)-2], words[len(words)-1]
	offer := func(prefix string, candidates ...string) {
		for _, candidate := range candidates {
			if strings.HasPrefix(prefix+candidate, typed) {
				matches = append(matches, prefix+candidate)
			}
		}
	}
	command, _ := commandOf(app, words[1:len(words)-1])
	flags := spellings(command)
	switch name, _, hasValue := strings.Cut(typed, "="); {
	case strings.Contains(line, " -- "):
	case flags[previous] != nil && !flags[previous].IsBool() && respellings[previous] == "":
		offer("", choices(flags[previous].Value)...)
	case hasValue && flags[name] != nil:
		offer(name+"=", choices(flags[name].Value)...)
	case strings.HasPrefix(typed, "-O") && flags["-O"] != nil:
		offer("-O", "", "none", "size", "unchecked")
	case strings.HasPrefix(typed, "-"):
		dashes := "--"
		if len(typed) > 1 && typed[1] != '-' {
			dashes = "-"
		}
		for _, group := range command.AllFlags(true) {
			for _, flag := range group {
				offer(dashes, flag.Name)
			}
		}
	case len(words) == 2 && !strings.Contains(typed, "/"):
		for _, child := range app.Children {
			if !child.Hidden {
				offer("", child.Name)
			}
		}
		if sources, _ := filepath.Glob("*.swift"); len(matches) > 0 {
			offer("", sources...)
		}
	case len(command.Positional) > 0:
		offer("", choices(command.Positional[0])...)
	}
	return matches
}

func choices(value *kong.Value) []string {
	if value.Flag != nil && value.Flag.PlaceHolder == "PASS" {
		return passes.Names()
	} else if value.Enum == "" {
		return nil
	}
	return value.EnumSlice()
}
