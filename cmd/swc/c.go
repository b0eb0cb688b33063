package main

import (
	"os"
	"path/filepath"
	"slices"

	"swc/internal/program"
)

// cFlags say where a program's C is.
type cFlags struct {
	BridgingHeader string   `name:"import-objc-header" aliases:"import-bridging-header" placeholder:"FILE" help:"Import a C header into every Swift file."`
	ImportFolders  []string `short:"I" name:"import-path" placeholder:"DIR" sep:"none" help:"Look in DIR for C headers and module maps."`
	LibraryFolders []string `short:"L" name:"library-path" placeholder:"DIR" sep:"none" help:"Look in DIR for libraries."`
	Libraries      []string `short:"l" name:"link" placeholder:"NAME" sep:"none" help:"Link the library libNAME."`
	Clang          []string `name:"Xcc" placeholder:"ARG" sep:"none" help:"Pass ARG to clang when it reads or compiles C."`
}

// addC also takes the inputs that are C, assembly, objects or libraries out of the program's Swift sources.
func (f *cFlags) addC(p *program.Program) error {
	if f.BridgingHeader != "" {
		if _, err := os.Stat(f.BridgingHeader); err != nil {
			return program.FileError("read", f.BridgingHeader, err)
		}
	}
	p.BridgingHeader, p.ImportFolders = f.BridgingHeader, f.ImportFolders
	p.CFlags = slices.Concat(prefixed("-I", f.ImportFolders), f.Clang)
	var sources, binaries []string
	for i := range p.Modules {
		p.Modules[i].Sources = slices.DeleteFunc(p.Modules[i].Sources, func(path string) bool {
			switch filepath.Ext(path) {
			case ".c", ".s", ".S":
				sources = append(sources, path)
			case ".o", ".a", ".so":
				binaries = append(binaries, path)
			default:
				return false
			}
			return true
		})
	}
	for _, path := range slices.Concat(sources, binaries) {
		if _, err := os.Stat(path); err != nil {
			return program.FileError("read", path, err)
		}
	}
	if sources != nil {
		p.CTargets = append(p.CTargets, program.CTarget{Sources: sources})
	}
	p.Described = append(p.Described, binaries...)
	p.LinkFlags = slices.Concat(binaries, prefixed("-L", f.LibraryFolders), p.LinkFlags, prefixed("-l", f.Libraries))
	return nil
}

func prefixed(prefix string, words []string) (all []string) {
	for _, word := range words {
		all = append(all, prefix+word)
	}
	return all
}
