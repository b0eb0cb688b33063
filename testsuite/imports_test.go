package testsuite

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// importers says which packages may import those under each path. Tests are exempt.
var importers = map[string][]string{
	"swc/frontend":           {"swc/frontend", "swc/internal/driver"},
	"swc/frontend/syntax":    {"swc/frontend", "swc/internal/driver", "swc/ir/text", "swc/testsuite/tools/mutants"}, // for the lexer
	"swc/passes":             {"swc/passes", "swc/internal/driver", "swc/cmd"},
	"swc/codegen":            {"swc/codegen", "swc/internal/driver"},
	"swc/internal/driver":    {"swc/cmd", "swc/internal/driver"},
	"swc/internal/toolchain": {"swc/internal/driver"},
	"github.com/llir":        {"swc/codegen"},
	"os/exec":                {"swc/internal", "swc/testsuite"},
	"runtime/cgo":            {},
}

func under(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

func TestImportsPointOneWay(t *testing.T) {
	dependOnRepository(t)
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedImports}, "swc/...")
	if err != nil || len(loaded) == 0 {
		t.Fatalf("loaded %d packages: %v", len(loaded), err)
	}
	for _, importer := range loaded {
		for imported := range importer.Imports {
			closest := ""
			for root := range importers {
				if under(imported, root) && len(root) > len(closest) {
					closest = root
				}
			}
			allowed := func(root string) bool { return under(importer.PkgPath, root) }
			if closest != "" && !slices.ContainsFunc(importers[closest], allowed) {
				t.Errorf("%s imports %s, which only %v may", importer.PkgPath, imported, importers[closest])
			}
		}
	}
}
