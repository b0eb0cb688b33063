package driver

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/internal/toolchain"
)

var clangMessage = regexp.MustCompile(`^(?:(.+?):(\d+):(\d+)|[^:]+): (?:fatal )?(error|warning|note): (.*)`)

// reportC turns clang's messages into diagnostics.
func (j *job) reportC(messages string) {
	var last *diag.Diagnostic
	files := map[string]*source.File{}
	for line := range strings.Lines(messages) {
		m := clangMessage.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		var at source.Range
		if text, err := readAtMost(m[1], maxSourceBytes/16); err == nil {
			if files[m[1]] == nil {
				files[m[1]] = j.files.Add(strings.TrimPrefix(m[1], "./"), text, false)
			}
			at = source.At(files[m[1]].Pos(offsetOf(text, m[2], m[3])))
		}
		switch {
		case m[4] == "error":
			last = j.diags.Errorf(at, "%s", m[5])
		case m[4] == "warning":
			last = j.diags.Warnf(at, "%s", m[5])
		case last != nil && at.Start.IsValid():
			last.Notef(at, "%s", m[5])
		}
	}
}

func offsetOf(text, line, column string) int {
	row, _ := strconv.Atoi(line)
	offset, _ := strconv.Atoi(column)
	for line := range strings.Lines(text) {
		if row--; row <= 0 {
			break
		}
		offset += len(line)
	}
	return min(max(0, offset-1), len(text))
}

// blameC diagnoses clang's refusal of the user's C, and passes on any other error.
func (j *job) blameC(err error) error {
	rejection, ok := errors.AsType[*toolchain.Rejection](err)
	if !ok {
		return err
	}
	if j.reportC(rejection.Output); !j.diags.HasErrors() {
		j.diags.Errorf(source.Range{}, "%v", rejection)
	}
	return ErrProgram
}

// blameLinker diagnoses a failed link, if the program brings any C or any flag that can be at fault.
func (j *job) blameLinker(failure toolchain.LinkFailure) error {
	if len(j.c.imported)+len(j.Program.CTargets)+len(j.Program.LinkFlags) == 0 {
		return failure
	}
	explained := len(failure.Undefined()) > 0
	for _, symbol := range failure.Undefined() {
		if at := j.c.calls[symbol]; at.IsValid() {
			j.diags.Errorf(source.At(at), "nothing defines the C function '%s'; name its library with -l, or add its source", symbol)
		} else {
			explained = false
		}
	}
	if !explained {
		j.diags.Errorf(source.Range{}, "linking failed:\n%s", strings.TrimSpace(failure.Output))
	}
	return ErrProgram
}

// concludeC logs what compiling and linking C had to say, and returns the build's error.
func (j *job) concludeC(err error) error {
	if errors.Is(err, ErrProgram) || errors.Is(err, context.Canceled) {
		return err
	}
	earlier := j.diags
	j.diags = diag.List{}
	j.reportC(strings.Join(j.c.warnings, ""))
	if failure, ok := errors.AsType[toolchain.LinkFailure](err); ok {
		err = j.blameLinker(failure)
	} else if refusal, ok := errors.AsType[cErrors](err); ok {
		err = j.blameC(refusal.Rejection)
	}
	j.monitor.log(j.diagnostics())
	for _, d := range earlier.Sorted() {
		j.diags.Add(d)
	}
	return asFault(err)
}
