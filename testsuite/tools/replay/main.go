// Replay follows a tutorial, and prints it again with what its commands write now.
//
//	replay PAGE.md PROGRAM.swift
//
// It works on a copy of the program. A `diff` block changes that copy, in hunks that blank lines part. In a `console`
// block, a line that starts with `$ ` is a command, and the others are output.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"swc/internal/scratch"
)

var blocks = regexp.MustCompile("(?ms)^```(diff|console)\n(.*?)^```$")

func main() {
	if err := scratch.In(func(dir string) error { return replay(dir, os.Args[1], os.Args[2]) }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func replay(dir, pagePath, programPath string) error {
	page, err := os.ReadFile(pagePath)
	if err != nil {
		return err
	}
	original, err := os.ReadFile(programPath)
	if err != nil {
		return err
	}
	program := string(original)
	fmt.Print(blocks.ReplaceAllStringFunc(string(page), func(block string) string {
		parts := blocks.FindStringSubmatch(block)
		var failure error
		if parts[1] == "diff" {
			program, failure = patched(program, parts[2])
		} else if failure = os.WriteFile(filepath.Join(dir, filepath.Base(programPath)), []byte(program), 0o666); failure == nil {
			block = "```console\n" + transcript(dir, parts[2]) + "```"
		}
		err = errors.Join(err, failure)
		return block
	}))
	return err
}

func patched(program, diff string) (string, error) {
	for hunk := range strings.SplitSeq(strings.TrimSuffix(diff, "\n"), "\n\n") {
		var before, after string
		for line := range strings.SplitSeq(hunk, "\n") {
			if line[0] != '+' {
				before += line[1:] + "\n"
			}
			if line[0] != '-' {
				after += line[1:] + "\n"
			}
		}
		if strings.Count(program, before) != 1 {
			return program, fmt.Errorf("the program does not have just one of these:\n%s", before)
		}
		program = strings.Replace(program, before, after, 1)
	}
	return program, nil
}

func transcript(dir, block string) (text string) {
	for line := range strings.Lines(block) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			cmd := exec.Command("sh", "-c", command)
			cmd.Dir = dir
			out, _ := cmd.CombinedOutput() // a page may show a command that fails
			text += line + string(out)
		}
	}
	return text
}
