package report

import (
	"io"

	"github.com/google/pprof/profile"
)

// WritePprof writes the samples of a profile, each with its reason as a label.
func (r *Report) WritePprof(w io.Writer) error {
	p := &profile.Profile{DefaultSampleType: "allocations", SampleType: []*profile.ValueType{
		{Type: "allocations", Unit: "count"}, {Type: "bytes", Unit: "bytes"}, {Type: "copies", Unit: "count"},
		{Type: "dynamic_calls", Unit: "count"}, {Type: "retains", Unit: "count"}, {Type: "releases", Unit: "count"},
	}, Mapping: []*profile.Mapping{{ID: 1, HasFunctions: true, HasFilenames: true, HasLineNumbers: true}}}
	functions, locations := map[Place]*profile.Function{}, map[Place]*profile.Location{}
	locate := func(at Place) *profile.Location {
		owner := Place{File: at.File, Function: at.Function}
		if functions[owner] == nil {
			functions[owner] = &profile.Function{ID: uint64(len(p.Function) + 1), Name: at.owner(), Filename: at.File}
			p.Function = append(p.Function, functions[owner])
		}
		if locations[at] == nil {
			locations[at] = &profile.Location{ID: uint64(len(p.Location) + 1), Mapping: p.Mapping[0],
				Line: []profile.Line{{Function: functions[owner], Line: int64(at.Line)}}}
			p.Location = append(p.Location, locations[at])
		}
		return locations[at]
	}
	for _, s := range r.Run.Samples {
		t := s.Totals
		sample := &profile.Sample{Label: map[string][]string{"reason": {s.Reason}},
			Value: []int64{t.Allocations, t.Bytes, t.Copies, t.DynamicCalls, t.Retains, t.Releases}}
		for _, at := range s.Stack {
			sample.Location = append(sample.Location, locate(at))
		}
		p.Sample = append(p.Sample, sample)
	}
	return p.Write(w)
}
