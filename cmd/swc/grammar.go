package main

import (
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"swc/internal/program"
	"swc/passes"
)

type commandLine struct {
	Build      buildCommand      `cmd:"" default:"withargs" help:"Compile a program or a package. The word build may be left out."`
	Run        runCommand        `cmd:"" help:"Compile a program and run it, with the arguments that follow --."`
	Test       testCommand       `cmd:"" help:"Run a package's XCTest cases."`
	Check      checkCommand      `cmd:"" help:"Report a program's errors without compiling it."`
	Explain    explainCommand    `cmd:"" help:"Show each allocation, retain and dynamic call that survives optimization, and why."`
	Profile    profileCommand    `cmd:"" help:"Run a program, and rank its lines by those costs."`
	Layout     layoutCommand     `cmd:"" help:"Draw how a type lies in memory, with its vtable and witness tables."`
	Opt        optCommand        `cmd:"" help:"Run passes on a file of IR, and print the result."`
	Resolve    resolveCommand    `cmd:"" help:"Print a Package.resolved that pins a package's dependencies."`
	Completion completionCommand `cmd:"" help:"Print the script that makes a shell complete swc's commands."`
	Doctor     doctorCommand     `cmd:"" help:"Check that this machine has what swc needs."`
	Clean      cleanCommand      `cmd:"" help:"Empty the cache."`
	Version    versionCommand    `cmd:"" help:"Print swc's version."`
}

const description = `Compiles Swift to native programs. Examples:

	swc run hello.swift       compile a file and run it
	swc hello.swift -o hello  compile it, optimized and with every check on
	swc build                 build the package in this folder
	swc run tool --quiet      run one of its executables
	swc test                  run its tests`

func newParser(grammar any) *kong.Kong {
	return kong.Must(grammar, kong.Name("swc"), kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"passes": strings.Join(passes.Names(), ", "), "modes": strings.Join(program.LanguageModes, ",")},
		kong.KindMapper(reflect.String, kong.MapperFunc(verbatim)))
}

// grammarFor has only the command that word names, if any: kong takes a tenth of a check's time to read them all.
func grammarFor(word string) any {
	for field := range reflect.TypeFor[commandLine]().Fields() {
		if strings.ToLower(field.Name) == word && field.Type != reflect.TypeFor[completionCommand]() {
			return reflect.New(reflect.StructOf([]reflect.StructField{field})).Interface()
		}
	}
	return &commandLine{}
}

// verbatim keeps an argument's bytes. Kong's own mapper replaces those that are not UTF-8, as a path's may be.
func verbatim(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	target.SetString(token.String())
	return err
}
