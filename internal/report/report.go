// Package report holds what `swc explain` and `swc profile` have to say, and writes it as text, JSON, HTML or pprof.
package report

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"swc/internal/source"
	"swc/ir"
)

// Report is about one program. Its lists are in the order of the source, and names in its sentences are in backticks.
type Report struct {
	Files     []*source.File `json:"-"`
	Costs     []*Remark      `json:"costs"`
	Savings   []Saving       `json:"savings"`
	Functions []*Function    `json:"functions"`
	Listings  []Listing      `json:"-"`
	Run       *Run           `json:"run,omitempty"` // nil unless the program was profiled
}

// Place is a line of the user's code.
type Place struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Function string `json:"function,omitempty"` // empty in top-level code
}

// Cost is ir.Cost with the name that the user sees.
type Cost ir.Cost

var costNames = [ir.NumCosts]string{
	ir.Allocation: "heap", ir.CopyOnWrite: "copy", ir.DynamicCall: "dynamic", ir.Retain: "retain", ir.Release: "release",
}

func (c Cost) String() string               { return costNames[c] }
func (c Cost) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// Remark is a cost that stays. A profile has only those that it counted.
type Remark struct {
	Place
	Cost   Cost   `json:"cost"`
	Times  int    `json:"times"` // for each run of the code, at most
	Reason string `json:"reason"`
	Fix    string `json:"fix,omitempty"`
	// Routine marks a cost that follows from another, that the library pays inside, or that nothing is known to trigger.
	Routine bool `json:"routine"`
	Repeats bool `json:"repeats,omitempty"` // it is in a loop, or in code that may be called often; unset in a profile

	Count int64 `json:"count,omitempty"` // as measured
	Bytes int64 `json:"bytes,omitempty"`
}

// Saving is a cost that optimization removed.
type Saving struct {
	Place
	Cost   Cost   `json:"cost"`
	Reason string `json:"reason"`
}

// Function is one of the user's, and what became of it.
type Function struct {
	Place
	EndLine   int        `json:"endLine"`
	Anonymous bool       `json:"anonymous"` // a closure, an initial value or top-level code
	Generic   bool       `json:"generic"`
	Shared    string     `json:"shared,omitempty"` // why it is compiled once for all types
	Instances []Instance `json:"instances"`        // none if it is never called
	InlinedAt []Place    `json:"inlinedAt,omitempty"`

	// These are indexes of listings. The optimized ones include those of the functions that it was inlined into.
	GenericIR, SpecializedIR, OptimizedIR []int `json:"-"`
}

// Instance is a function for one list of type arguments.
type Instance struct {
	Name string `json:"name"`
	Size int    `json:"size"` // in instructions of the optimized IR; 0 if no copy of it is left
}

// Listing is the IR of a function at some stage.
type Listing struct {
	Name string
	Rows []Row
}

// Row is a line of IR, and the line of the source that it is charged to, if any.
type Row struct {
	Text   string
	Source Place
	Costs  []Cost
}

// Run is what a profile has measured, beyond the counts of the remarks.
type Run struct {
	Totals   Totals   `json:"totals"`
	Leaks    []*Leak  `json:"leaks"`
	Surveyed bool     `json:"surveyed"`         // the heap was searched for leaks
	Ending   string   `json:"ending,omitempty"` // how the program ended, unless it succeeded
	Seconds  float64  `json:"seconds"`          // of CPU time, counting included
	Samples  []Sample `json:"-"`
}

// Totals sums measured costs.
type Totals struct {
	Allocations  int64 `json:"allocations"`
	Bytes        int64 `json:"bytes"`
	Copies       int64 `json:"copies"`
	DynamicCalls int64 `json:"dynamicCalls"`
	Retains      int64 `json:"retains"`
	Releases     int64 `json:"releases"`
}

// Add counts a cost.
func (t *Totals) Add(cost Cost, count, bytes int64) {
	*[...]*int64{ir.Allocation: &t.Allocations, ir.CopyOnWrite: &t.Copies, ir.DynamicCall: &t.DynamicCalls,
		ir.Retain: &t.Retains, ir.Release: &t.Releases}[cost] += count
	t.Bytes += bytes
}

// Sample is a measured cost with the inlined calls that led to it, innermost first.
type Sample struct {
	Stack  []Place
	Totals Totals
	Reason string
}

// Leak is the leaked cycles of one shape.
type Leak struct {
	Cycles  int    `json:"cycles"`
	Objects int    `json:"objects"` // with those that the cycles keep alive
	Bytes   int64  `json:"bytes"`
	Loop    []Link `json:"loop"` // each keeps the next alive, and the last the first
	Fix     string `json:"fix"`
}

// Link is an object of a cycle, and the line that allocated it.
type Link struct {
	Place
	What string `json:"what"`
}

// Line is all that is said of one line of the source.
type Line struct {
	Place
	Remarks []*Remark `json:"remarks"`
	Totals  Totals    `json:"totals"`
	Weight  int64     `json:"weight"`
}

// weights says roughly how many times as long as a retain each cost takes. Every bytesPerWeight allocated add one.
var weights = [ir.NumCosts]int64{ir.Allocation: 10, ir.CopyOnWrite: 10, ir.DynamicCall: 3, ir.Retain: 1, ir.Release: 1}

const bytesPerWeight = 32

// repetitions stands in for the count of a cost that repeats, where nothing was measured.
const repetitions = 10

func (r *Report) weigh(remark *Remark) int64 {
	switch {
	case r.Run != nil:
		return remark.Count*weights[remark.Cost] + remark.Bytes/bytesPerWeight
	case remark.Routine:
		return 0
	case remark.Repeats:
		return repetitions * int64(remark.Times) * weights[remark.Cost]
	}
	return int64(remark.Times) * weights[remark.Cost]
}

// lines groups the remarks, those of a profile with the worst first.
func (r *Report) lines() (lines []*Line) {
	for _, remark := range r.Costs {
		if n := len(lines); n == 0 || lines[n-1].File != remark.File || lines[n-1].Line != remark.Line {
			lines = append(lines, &Line{Place: remark.Place})
		}
		line := lines[len(lines)-1]
		line.Remarks, line.Weight = append(line.Remarks, remark), line.Weight+r.weigh(remark)
		line.Totals.Add(remark.Cost, remark.Count, remark.Bytes)
	}
	if r.Run != nil {
		for _, line := range lines {
			slices.SortStableFunc(line.Remarks, func(a, b *Remark) int { return cmp.Compare(r.weigh(b), r.weigh(a)) })
		}
	}
	return lines
}

func worstFirst(lines []*Line) []*Line {
	return slices.SortedStableFunc(slices.Values(lines), func(a, b *Line) int { return cmp.Compare(b.Weight, a.Weight) })
}

// WriteJSON writes all of the report but the IR.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}
