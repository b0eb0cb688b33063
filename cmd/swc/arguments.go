package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"swc/internal/program"
	"swc/internal/suggest"
)

// respellings puts swc's words for the flags of swiftc and SwiftPM that are not just a long flag with one dash,
// and for those whose value is optional, which kong has no form for.
var respellings = map[string]string{
	"-O":                    "--optimize=speed",
	"--emit-ir":             "--emit-ir=optimized",
	"-emit-sil":             "--emit-ir=optimized",
	"-emit-ir":              "--emit-llvm",
	"-emit-assembly":        "-S",
	"-static-executable":    "--static",
	"-gline-tables-only":    "-g",
	"-color-diagnostics":    "--diagnostics=color",
	"-no-color-diagnostics": "--diagnostics=text",
}

// spellings maps each way to write a command's flags, without a value, to the flag.
func spellings(command *kong.Node) map[string]*kong.Flag {
	flags := map[string]*kong.Flag{}
	for _, flag := range slices.Concat(command.AllFlags(false)...) {
		for _, name := range append([]string{flag.Name}, flag.Aliases...) {
			flags["--"+name], flags["-"+name] = flag, flag
		}
		if flag.Short != 0 {
			flags["-"+string(flag.Short)] = flag
		}
	}
	return flags
}

// commandOf returns the command that args start with, or else the default one, and the arguments after its name.
func commandOf(app *kong.Application, args []string) (*kong.Node, []string) {
	for _, command := range app.Children {
		if len(args) > 0 && command.Name == args[0] {
			return command, args[1:]
		}
	}
	return app.DefaultCmd, args
}

// endOfOwn recognizes an argument after which all are the program's, and returns what to put in its place.
type endOfOwn func(arg string, before []string) (replacement string, ends bool)

// normalize rewrites a command's arguments for kong, each flag as `--name` or `--name=value`.
// If the command runs a program, last is not nil, and the program's arguments are returned apart.
func normalize(command *kong.Node, args []string, last endOfOwn) (own, programs []string, err error) {
	flags, flagCount := spellings(command), 0
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch arg = cmp.Or(respellings[arg], arg); {
		case arg == "-Xswiftc" || slices.Contains(program.NeedlessFlags, arg): // what follows -Xswiftc is read as any other flag
			continue
		case arg == "--" && last != nil:
			return own, args, nil
		case arg == "--":
			return slices.Concat(own, []string{arg}, args), nil, nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			if last != nil {
				if replacement, ends := last(arg, own); ends {
					return append(own, replacement), args, nil
				}
			}
			own = append(own, arg)
			continue
		}
		name, value, hasValue := strings.Cut(arg, "=")
		flag := flags[name]
		if short := flags[arg[:2]]; flag == nil && short != nil && joinsValue(short, arg) {
			flag, value, hasValue = short, arg[2:], true
		}
		if flag == nil {
			return nil, nil, unknownFlag(name, command)
		}
		if !hasValue && !flag.IsBool() {
			if len(args) > 1 && args[0] == "-Xswiftc" {
				args = args[1:]
			}
			if len(args) == 0 {
				return nil, nil, fmt.Errorf("%s needs a value", arg)
			}
			value, hasValue, args = args[0], true, args[1:]
		}
		if arg = "--" + flag.Name; hasValue {
			arg += "=" + value
		}
		own = slices.Insert(own, flagCount, arg) // kong stops gathering sources at a flag
		flagCount++
	}
	return own, nil, nil
}

// joinsValue tells -DNAME and -omain from an unknown flag such as -output-file-map.
func joinsValue(flag *kong.Flag, arg string) bool {
	return !flag.IsBool() && (strings.ContainsRune("DILlO", flag.Short) || !strings.Contains(arg[1:], "-"))
}

func unknownFlag(name string, command *kong.Node) error {
	for _, other := range newParser(&commandLine{}).Model.Children {
		flags := spellings(other)
		if short := flags[name[:min(2, len(name))]]; flags[name] != nil || short != nil && short.Short == 'O' {
			return fmt.Errorf("%s is a flag of `swc %s`, and not of `swc %s`", name, other.Name, command.Name)
		}
	}
	flags := spellings(command)
	known := slices.Concat(slices.Collect(maps.Keys(flags)), slices.Collect(maps.Keys(respellings)), program.NeedlessFlags)
	return fmt.Errorf("unknown flag %s%s", name, cmp.Or(suggest.DidYouMean(name, known), "; --help lists the flags"))
}
