package main

import (
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const scalarCount = 0x110000

// database is a folder of the Unicode Character Database.
type database struct{ folder string }

// each calls visit for every scalar that a file lists, with the fields that follow the scalar or its range.
func (d database) each(file string, visit func(scalar rune, fields []string)) {
	text, err := os.ReadFile(filepath.Join(d.folder, file))
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.SplitSeq(string(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Split(line, ";")
		if len(fields) < 2 {
			continue
		}
		for i := range fields {
			fields[i] = strings.TrimSpace(fields[i])
		}
		bounds := scalars(strings.Replace(fields[0], "..", " ", 1))
		for scalar := bounds[0]; scalar <= bounds[len(bounds)-1]; scalar++ {
			visit(scalar, fields[1:])
		}
	}
}

// scalars reads hexadecimal numbers that spaces separate.
func scalars(text string) []rune {
	var result []rune
	for _, digits := range strings.Fields(text) {
		value, err := strconv.ParseInt(digits, 16, 32)
		if err != nil {
			log.Fatal(err)
		}
		result = append(result, rune(value))
	}
	return result
}
