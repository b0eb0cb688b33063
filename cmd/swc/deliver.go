package main

import (
	"io/fs"
	"os"

	"swc/internal/output"
	"swc/internal/program"
)

const standardOutput = "-"

// deliver sends what build makes to a path, which it checks first.
func deliver(path string, mode fs.FileMode, p program.Program, build func() ([]byte, error)) error {
	if path != standardOutput {
		if err := output.Check(path, p); err != nil {
			return err
		}
	}
	made, err := build()
	if err != nil {
		return err
	}
	if path != standardOutput {
		return output.Write(path, made, mode)
	}
	_, err = os.Stdout.Write(made)
	return err
}
