package driver

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"swc/internal/diag"
	"swc/internal/driver/cbuild"
	"swc/internal/exit"
	"swc/internal/source"
	"swc/internal/toolchain"
	"swc/ir"
	"swc/ir/analysis"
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
			row, _ := strconv.Atoi(m[2])
			column, _ := strconv.Atoi(m[3])
			at = source.At(files[m[1]].Pos(min(files[m[1]].LineStart(row)+max(column-1, 0), len(text))))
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

// blameC diagnoses clang's refusal of the user's C, and passes on any other error.
func (j *job) blameC(err error) error {
	refusal, ok := errors.AsType[cbuild.Refusal](err)
	if !ok {
		return err
	}
	if j.reportC(refusal.Output); !j.diags.HasErrors() {
		j.diags.Errorf(source.Range{}, "%v", refusal)
	}
	return exit.FaultyProgram
}

// noteCalls records the calls of C that are left after optimization.
func (j *job) noteCalls(m *ir.Module) {
	if len(j.c.Imported) == 0 {
		return
	}
	for fn := range analysis.Defined(m) {
		for in := range fn.Insts {
			if !analysis.IsExternalCall(in) || j.cCalls[in.Callee.Func.Extern].IsValid() {
				continue
			}
			loc := &in.Loc
			for loc != nil && j.owners[j.files.File(loc.Pos)] == nil {
				loc = loc.Caller
			}
			if j.cCalls[in.Callee.Func.Extern] = 0; loc != nil {
				j.cCalls[in.Callee.Func.Extern] = loc.Pos
			}
		}
	}
}

// blameLinker diagnoses a failed link, if the program brings any C or any flag that can be at fault.
func (j *job) blameLinker(failure toolchain.LinkFailure) error {
	if len(j.c.Imported)+len(j.Program.CTargets)+len(j.Program.LinkFlags) == 0 {
		return failure
	}
	explained := len(failure.Undefined()) > 0
	for _, symbol := range failure.Undefined() {
		if at := j.cCalls[symbol]; at.IsValid() {
			j.diags.Errorf(source.At(at), "nothing defines the C function '%s'; name its library with -l, or add its source", symbol)
		} else {
			explained = false
		}
	}
	if !explained {
		j.diags.Errorf(source.Range{}, "linking failed:\n%s", strings.TrimSpace(failure.Output))
	}
	return exit.FaultyProgram
}

// concludeC logs what compiling and linking C had to say, and returns the build's error.
func (j *job) concludeC(err error) error {
	if errors.Is(err, exit.FaultyProgram) || errors.Is(err, context.Canceled) {
		return err
	}
	j.reportC(j.c.Warnings)
	if failure, ok := errors.AsType[toolchain.LinkFailure](err); ok {
		err = j.blameLinker(failure)
	}
	err = j.blameC(err)
	j.flush()
	return asFault(err)
}
