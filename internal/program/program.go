// Package program describes what a build compiles, whether it came from a command line or from a package.
package program

import "swc/internal/diag"

// Program is all the code of one executable, but for the library. Its paths are as the user would write them:
// absolute, or relative to the working folder.
type Program struct {
	Modules        []Module  // each after those it imports
	CTargets       []CTarget // each after those it includes
	LinkFlags      []string  // for clang as the linker, after the objects
	CFlags         []string  // for clang, whenever it reads or compiles the program's C
	ImportFolders  []string  // where module maps are looked for
	BridgingHeader string    // one that all of the user's Swift files import, or ""
	// Described lists the manifests and folders that decide which sources there are.
	Described []string
}

// Module is a module in Swift.
type Module struct {
	Name         string
	Package      string   // the modules of one package share `package` access
	Sources      []string // paths
	Generated    []Text   // sources that are in no file
	Defines      []string
	LanguageMode string   // one of LanguageModes, or "" for 5
	Features     []string // the upcoming and experimental features that are asked for

	Entry          bool // its top-level code or `@main` is the program
	ParseAsLibrary bool // it has no top-level code, even in a lone file or main.swift
	Testable       bool // it may be imported `@testable`
	Fetched        bool // not the user's own: its bodies are checked only when reached
	Warnings       diag.Treatment

	Runs Tests // in place of sources
}

// Tests selects the XCTest cases of some modules.
type Tests struct {
	Modules      []string
	Filter, Skip []string // regular expressions
}

// LanguageModes are the values of swiftc's -swift-version, oldest first.
var LanguageModes = []string{"4", "4.2", "5", "6"}

// NeedlessFlags are those of swiftc and SwiftPM that change nothing in swc, which compiles the whole program, library included.
var NeedlessFlags = []string{"-wmo", "-whole-module-optimization", "-no-whole-module-optimization", "-cross-module-optimization",
	"-static-stdlib", "--static-swift-stdlib", "-emit-executable", "-enable-testing", "-gnone"}

// Text is a source that swc wrote.
type Text struct{ Name, Text string }

// CTarget is a module in C.
type CTarget struct {
	Name      string   // as Swift imports it; "" for sources that are only linked
	Sources   []string // C and assembly; none in a system library
	Headers   string   // the folder of its public headers, which may hold a module.modulemap
	Flags     []string // for compiling its sources: its own settings, and -I for its headers and its dependencies'
	UserFlags []string // for reading its headers from elsewhere: -I likewise, and what pkg-config gives
	Fetched   bool     // not the user's own, so its warnings are not shown
}

// Sources returns the paths of all source files.
func (p *Program) Sources() (paths []string) {
	for _, m := range p.Modules {
		paths = append(paths, m.Sources...)
	}
	for _, c := range p.CTargets {
		paths = append(paths, c.Sources...)
	}
	return paths
}
