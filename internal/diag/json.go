package diag

import (
	"encoding/json"
	"strings"

	"swc/internal/source"
)

// record is a diagnostic as tools read it. The end is just past the range.
type record struct {
	File      string   `json:"file,omitempty"`
	Line      int      `json:"line,omitempty"`
	Column    int      `json:"column,omitempty"`
	EndLine   int      `json:"endLine,omitempty"`
	EndColumn int      `json:"endColumn,omitempty"`
	Severity  string   `json:"severity"`
	Message   string   `json:"message"`
	Notes     []record `json:"notes,omitempty"`
}

func (d *Diagnostic) record(files *source.FileSet) record {
	r := record{Severity: d.Severity.String(), Message: d.Message}
	if start := files.Position(d.Range.Start); start.File != nil {
		end := start.File.Position(max(d.Range.Start, d.Range.End))
		r.File, r.Line, r.Column, r.EndLine, r.EndColumn = start.File.Name, start.Line, start.Column, end.Line, end.Column
	}
	for _, note := range d.Notes {
		r.Notes = append(r.Notes, note.record(files))
	}
	return r
}

func (d *Diagnostic) writeJSON(out *strings.Builder, files *source.FileSet) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(d.record(files)) // neither a record nor a Builder can fail
}
