// Command tablegen writes the library's constant tables: Unicode's properties and mappings, from the Unicode
// Character Database, and the powers of ten that floating-point conversion uses.
package main

//go:generate go run . -ucd /usr/share/unicode -out ../c

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	folder := flag.String("ucd", "/usr/share/unicode", "the folder of Debian's unicode-data package")
	out := flag.String("out", ".", "the folder to write to")
	flag.Parse()
	files := map[string]*header{
		"lib_property_tables.h":      propertyTables(database{*folder}),
		"lib_grapheme_tables.h":      graphemeTables(database{*folder}),
		"lib_normalization_tables.h": normalizationTables(database{*folder}),
		"lib_float_tables.h":         powersOfTen(),
	}
	for name, file := range files {
		if err := os.WriteFile(filepath.Join(*out, name), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
