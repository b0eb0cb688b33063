package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"swc/internal/source"
	"swc/ir"
)

// maxExcerpt is how many characters of a line of the source are shown.
const maxExcerpt = 160

type textWriter struct {
	strings.Builder
	*Report
	files map[string]*source.File
}

// WriteText writes the report for a terminal. Of a profile it shows the worst lines, up to a number.
func (r *Report) WriteText(out io.Writer, top int) error {
	w := &textWriter{Report: r, files: map[string]*source.File{}}
	for _, file := range r.Files {
		w.files[file.Name] = file
	}
	if r.Run != nil {
		w.ranking(top)
		w.leaks()
	} else {
		w.costs()
		w.generics()
		w.savings("Calls made direct", ir.DynamicCall)
		w.savings("Allocations removed", ir.Allocation)
		w.inlined()
	}
	_, err := io.WriteString(out, strings.TrimPrefix(w.String(), "\n"))
	return err
}

func (w *textWriter) printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) }

func (p Place) owner() string { return cmp.Or(p.Function, "top-level code") }

func (p Place) position() string {
	if p.File == "" {
		return "(no line)"
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// excerpt is a line of the source, without the control characters that a terminal would obey.
func (w *textWriter) excerpt(at Place) string {
	if w.files[at.File] == nil {
		return ""
	}
	text := []rune(strings.TrimSpace(w.files[at.File].Line(at.Line)))
	if len(text) > maxExcerpt {
		text = append(text[:maxExcerpt], '…')
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(text))
}

func (r *Remark) label() string {
	if r.Times > 1 {
		return fmt.Sprintf("%v x%d", r.Cost, r.Times)
	}
	return r.Cost.String()
}

func (w *textWriter) costs() {
	if len(w.Costs) == 0 {
		w.printf("No allocation, reference counting or dynamic call remains.")
	}
	advised, function := map[string]bool{}, "" // each fix is told once in a function
	for _, line := range w.lines() {
		if line.Function != function {
			function, advised = line.Function, map[string]bool{}
		}
		w.printf("\n%s: %s", line.position(), w.excerpt(line.Place))
		var reasons []string
		costs := map[string][]string{}
		for _, remark := range line.Remarks {
			if remark.Routine {
				if costs[remark.Reason] == nil {
					reasons = append(reasons, remark.Reason)
				}
				costs[remark.Reason] = append(costs[remark.Reason], remark.Cost.String())
				continue
			}
			w.printf("    %s: %s", remark.label(), remark.Reason)
			w.advise("      ", remark, advised)
		}
		for i, reason := range reasons {
			reasons[i] = strings.Join(costs[reason], ", ") + ": " + reason
		}
		if len(reasons) > 0 {
			w.printf("    (%s)", strings.Join(reasons, "; "))
		}
	}
}

func (w *textWriter) advise(indent string, remark *Remark, advised map[string]bool) {
	if remark.Fix != "" && !advised[remark.Fix] {
		advised[remark.Fix] = true
		w.printf("%sfix: %s", indent, remark.Fix)
	}
}

// section writes a heading and its entries, if there are any.
func (w *textWriter) section(heading string, entries []string) {
	if len(entries) > 0 {
		w.printf("\n%s\n  %s", heading, strings.Join(entries, "\n  "))
	}
}

func (w *textWriter) generics() {
	var entries []string
	for _, f := range w.Functions {
		if !f.Generic || len(f.Instances) == 0 {
			continue
		}
		fate := plural(int64(len(f.Instances)), "specialization", "specializations")
		if f.Shared != "" {
			fate = "shared, because " + f.Shared
		}
		heading := fmt.Sprintf("%s: `%s`: %s", f.position(), f.Function, fate)
		if len(f.Instances) == 1 {
			entries = append(entries, heading+": "+f.Instances[0].String())
			continue
		}
		entries = append(entries, heading)
		for _, instance := range f.Instances {
			entries = append(entries, "    "+instance.String())
		}
	}
	w.section("Generic functions", entries)
}

func (i Instance) String() string {
	if i.Size == 0 {
		return i.Name + ", inlined"
	}
	return i.Name + ", " + plural(int64(i.Size), "instruction", "instructions")
}

func (w *textWriter) savings(heading string, cost ir.Cost) {
	var entries []string
	for _, saving := range w.Savings {
		if saving.Cost == Cost(cost) {
			entries = append(entries, saving.position()+": "+saving.Reason)
		}
	}
	w.section(heading, entries)
}

func (w *textWriter) inlined() {
	var inlined, unused []string
	for _, f := range w.Functions {
		name := fmt.Sprintf("%s: `%s`", f.position(), f.Function)
		survives := slices.ContainsFunc(f.Instances, func(i Instance) bool { return i.Size > 0 })
		switch {
		case f.Anonymous:
		case len(f.Instances) == 0:
			unused = append(unused, name)
		case len(f.InlinedAt) > 0 && survives:
			inlined = append(inlined, name+", at "+f.callers()+"; other calls remain")
		case len(f.InlinedAt) > 0:
			inlined = append(inlined, name+", at "+f.callers())
		case !survives:
			inlined = append(inlined, name+", which leaves no code")
		}
	}
	w.section("Inlined", inlined)
	w.section("Removed, as nothing calls them", unused)
}

func (f *Function) callers() string {
	const shown = 6
	var places []string
	for _, at := range f.InlinedAt[:min(shown, len(f.InlinedAt))] {
		if at.File == f.File {
			places = append(places, "line "+strconv.Itoa(at.Line))
		} else {
			places = append(places, at.position())
		}
	}
	if len(f.InlinedAt) > shown {
		places = append(places, fmt.Sprintf("%d more", len(f.InlinedAt)-shown))
	}
	return strings.Join(places, ", ")
}

func (w *textWriter) ranking(top int) {
	t, lines := w.Run.Totals, worstFirst(w.lines())
	if w.Run.Ending != "" {
		w.printf("\nThe program ended with %s. These are its costs until then.", w.Run.Ending)
	}
	w.printf("\nTotal: %s of %s, %s, %s, %s, %s", plural(t.Allocations, "allocation", "allocations"), plural(t.Bytes, "byte", "bytes"),
		plural(t.Copies, "copy", "copies"), plural(t.DynamicCalls, "dynamic call", "dynamic calls"),
		plural(t.Retains, "retain", "retains"), plural(t.Releases, "release", "releases"))
	var total int64
	for _, line := range lines {
		total += line.Weight
	}
	width := len(grouped(max(t.Allocations, t.DynamicCalls, t.Retains, t.Releases))) + 2
	for _, line := range lines[:min(top, len(lines))] {
		w.printf("\n%s: %.1f%%: %s", line.position(), 100*float64(line.Weight)/float64(total), w.excerpt(line.Place))
		advised := map[string]bool{}
		for _, remark := range line.Remarks {
			if 100*w.weigh(remark) < line.Weight {
				break
			}
			label := remark.Cost.String()
			if remark.Bytes > 0 {
				label += ", " + plural(remark.Bytes, "byte", "bytes")
			}
			w.printf("%*s %s: %s", width, grouped(remark.Count), label, remark.Reason)
			w.advise(strings.Repeat(" ", width+3), remark, advised)
		}
	}
	if 0 < top && top < len(lines) {
		w.printf("\nOther lines cost less; a larger --top shows them.")
	}
}

func (w *textWriter) leaks() {
	if !w.Run.Surveyed {
		w.printf("\nThe heap could not be searched for leaks, as the program did not end normally.")
	}
	for _, leak := range w.Run.Leaks {
		w.printf("\nLeaked: %s, with %s of %s", plural(int64(leak.Cycles), "cycle", "cycles"),
			plural(int64(leak.Objects), "object", "objects"), plural(leak.Bytes, "byte", "bytes"))
		for i, link := range leak.Loop {
			next := "the next"
			if len(leak.Loop) == 1 {
				next = "its own kind"
			} else if i == len(leak.Loop)-1 {
				next = "the first"
			}
			w.printf("  %s: allocates %s, which holds %s", link.position(), link.What, next)
		}
		w.printf("    fix: %s", leak.Fix)
	}
}

func plural(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return grouped(n) + " " + many
}

// grouped writes a count with commas between the thousands.
func grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
