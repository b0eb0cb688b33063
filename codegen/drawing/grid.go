package drawing

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// block is a run of bytes or bits in a grid. One without a label is padding.
type block struct {
	start, size int
	label       string
}

// gridRow has, for each unit, the block that it is part of, or nil beyond the end.
type gridRow struct {
	label string
	cells []*block
}

const gridWidth = 64 // characters

// grid draws blocks, which are in order, with padding in the gaps. Rows inside one block are drawn as one.
func (s *sheet) grid(blocks []block, total, perRow int) {
	blocks = withPadding(blocks, total)
	var rows []gridRow
	next := 0 // the first block that is not yet drawn in full
	for start := 0; start < total; start += perRow {
		row := gridRow{strconv.Itoa(start), make([]*block, perRow)}
		for i := range min(perRow, total-start) {
			for blocks[next].start+blocks[next].size <= start+i {
				next++
			}
			row.cells[i] = &blocks[next]
		}
		if rows = append(rows, row); row.cells[0] == row.cells[perRow-1] {
			start += (blocks[next].start+blocks[next].size-start)/perRow*perRow - perRow
		}
	}
	s.rows(rows)
}

func withPadding(blocks []block, total int) (all []block) {
	end := 0
	for _, b := range append(slices.Clip(blocks), block{start: total}) {
		if b.start > end {
			all = append(all, block{start: end, size: b.start - end})
		}
		all, end = append(all, b), max(end, b.start+b.size)
	}
	return all
}

func (s *sheet) rows(rows []gridRow) {
	if len(rows) == 0 {
		return
	}
	units, margin := len(rows[0].cells), 4
	for _, row := range rows {
		margin = max(margin, uniseg.StringWidth(row.label))
	}
	width, indent := gridWidth/units, strings.Repeat(" ", margin+3)
	ruler := ""
	for i := 0; cellAt(rows[0].cells, i) != nil; i++ {
		ruler += fit(strconv.Itoa(i), width)
	}
	s.line("")
	s.line(indent + ruler)
	above, labelled := make([]*block, units), map[*block]bool{}
	for _, row := range rows {
		s.line(indent + border(above, row.cells, width))
		s.line(indent[uniseg.StringWidth(row.label)+1:] + row.label + " " + contents(row.cells, width, labelled))
		above = row.cells
	}
	s.line(indent + border(above, make([]*block, units), width))
}

func cellAt(cells []*block, i int) *block {
	if i < 0 || i >= len(cells) {
		return nil
	}
	return cells[i]
}

// junctions is indexed by the lines that leave a point: 1 up, 2 down, 4 left and 8 right.
var junctions = []rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")

func border(above, below []*block, width int) string {
	var line strings.Builder
	for i := range len(above) + 1 {
		upLeft, upRight, downLeft, downRight := cellAt(above, i-1), cellAt(above, i), cellAt(below, i-1), cellAt(below, i)
		lines := 0
		for bit, differ := range []bool{upLeft != upRight, downLeft != downRight, upLeft != downLeft, upRight != downRight} {
			if differ {
				lines |= 1 << bit
			}
		}
		fill := " "
		if upRight != downRight {
			fill = "─"
		}
		line.WriteString(string(junctions[lines]) + strings.Repeat(fill, width-1))
	}
	return line.String()
}

// contents labels a block in each of its rows, until one has had room for all of the label.
// Where a path does not fit, its last name serves.
func contents(cells []*block, width int, labelled map[*block]bool) string {
	var line strings.Builder
	for i := 0; i < len(cells) && cells[i] != nil; {
		b, first := cells[i], i
		for i < len(cells) && cells[i] == b {
			i++
		}
		room := (i-first)*width - 1
		text := b.label
		if uniseg.StringWidth(text) > room {
			text = text[strings.LastIndexByte(text, '.')+1:]
		}
		switch needed := uniseg.StringWidth(text); {
		case text == "":
			text = strings.Repeat("░", room)
		case labelled[b]:
			text = ""
		case needed < room:
			text, labelled[b] = " "+text, true
		}
		line.WriteString("│" + fit(text, room))
	}
	return line.String() + "│"
}

// fit pads text to a width, or shortens it.
func fit(text string, width int) string {
	for letters := []rune(text); uniseg.StringWidth(text) > width; text = string(letters) + "…" {
		letters = letters[:len(letters)-1]
	}
	return text + strings.Repeat(" ", width-uniseg.StringWidth(text))
}
