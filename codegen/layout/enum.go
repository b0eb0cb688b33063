package layout

import (
	"math/bits"
	"slices"

	"swc/ir/types"
)

// BitField is a run of bits in the little-endian integer of Bytes bytes at Offset.
type BitField struct{ Offset, Bytes, Shift, Bits int }

func wholeBytes(offset, count int) BitField { return BitField{offset, count, 0, 8 * count} }

// Mask selects the field in its integer.
func (f BitField) Mask() uint64 { return (1<<f.Bits - 1) << f.Shift }

// IsWhole reports whether the field fills its integer.
func (f BitField) IsWhole() bool { return f.Bits == 8*f.Bytes }

// Piece is the integer that holds the field.
func (f BitField) Piece() Piece { return Piece{Offset: f.Offset, Scalar: Integer(f.Bytes)} }

// niche is a range of values that a field never has, and that an enclosing enum can use for its cases.
type niche struct {
	BitField
	start, count uint64
}

// Enum says how cases are told apart. A payload lies at offset zero, and the pieces that a case does not use are zero.
type Enum struct {
	Tag BitField // has no bits if there is only one case
	// Untagged is the case that any value of Tag means unless it is another case's, or else NoCase.
	Untagged int
	// Packed is set if Tag lies in bits that the payloads do not use, and must be cleared to get one.
	Packed bool
	// Payloads has a type or nil for each case.
	Payloads []*types.Type
	// FirstTag is the value of Tag for the first case that has one. The others follow in order.
	FirstTag uint64
}

const NoCase = -1

// TagOf is the value of Tag for any case but Untagged.
func (e *Enum) TagOf(index int) uint64 {
	if e.Untagged != NoCase && index > e.Untagged {
		index--
	}
	return e.FirstTag + uint64(index)
}

func (table *Table) enum(t *types.Type) *Layout {
	cases := len(t.Nominal.Cases.Get())
	e := &Enum{Untagged: NoCase, Payloads: make([]*types.Type, cases)}
	l := &Layout{Align: 1, Enum: e}
	var payloads []*Layout // those that take room
	last := 0
	for i := range cases {
		if e.Payloads[i] = t.PayloadType(i); e.Payloads[i] == nil {
			continue
		}
		if p := table.Of(e.Payloads[i]); p.Size > 0 {
			payloads, last = append(payloads, p), i
			l.Size, l.Align, l.InMemory = max(l.Size, p.Size), max(l.Align, p.Align), l.InMemory || p.InMemory
		}
	}
	switch {
	case len(payloads) == 1 && payloads[0].niche.count >= uint64(cases-1):
		e.Untagged = last
		l.useNiche(payloads[0], uint64(cases-1))
	case cases == 0:
	case cases == 1:
		e.Untagged = 0
	// A generic enum keeps its tag apart, so that the rule stays simple enough to apply at run time.
	case len(payloads) > 1 && t.Nominal.Declared().HasFixedLayout() && l.packTag(payloads, cases):
	default:
		l.Pieces = overlay(payloads, l.Size, BitField{})
		l.appendTag(cases)
		if len(payloads) == 1 {
			l.niche = niche{} // as under swiftc, where Int?? takes another byte
		}
	}
	l.chooseHome()
	return l
}

// useNiche stores the cases without a payload as values that the only payload never has.
func (l *Layout) useNiche(payload *Layout, others uint64) {
	l.Pieces, l.niche, l.spare = payload.Pieces, payload.niche, payload.spare
	if others == 0 {
		return
	}
	l.Enum.Tag, l.Enum.FirstTag = l.niche.BitField, l.niche.start
	l.niche.start, l.niche.count = l.niche.start+others, l.niche.count-others
	l.Pieces, l.spare = nullable(l.Pieces), nil
	for i, p := range l.Pieces {
		if p.Scalar == Bit && p.Offset == l.niche.Offset {
			l.Pieces[i].Scalar = I8
		}
	}
}

// appendTag stores the case's index after the payloads.
func (l *Layout) appendTag(cases int) {
	used := bits.Len(uint(cases - 1))
	tag := wholeBytes(l.Size, 1<<bits.Len(uint(used-1)/8))
	if l.Size == 0 {
		l.Align = tag.Bytes
	}
	l.Pieces, l.Size = append(l.Pieces, tag.Piece()), l.Size+tag.Bytes
	l.setTag(tag, cases)
	if l.Size <= maxSpareBytes {
		l.spare = make([]byte, l.Size)
		l.spare[l.Size-1] = 0xFF << max(0, used-8*(tag.Bytes-1))
	}
}

func (l *Layout) setTag(tag BitField, cases int) {
	l.Enum.Tag, l.niche = tag, niche{tag, uint64(cases), 1<<tag.Bits - uint64(cases)}
}

// packTag stores the case's index in bits that no payload uses, if enough of them lie side by side.
func (l *Layout) packTag(payloads []*Layout, cases int) bool {
	common := make([]byte, min(l.Size, maxSpareBytes))
	for i := range common {
		common[i] = 0xFF
		for _, p := range payloads {
			common[i] &= p.spareAt(i)
		}
	}
	for _, wanted := range []int{cases + 1, cases} { // the extra value is for an Optional of this enum
		for offset, spare := range common {
			shift := bits.TrailingZeros8(spare)
			tag := BitField{offset, 1, shift, bits.TrailingZeros8(^(spare >> shift))}
			if 1<<tag.Bits >= wanted {
				common[offset] &^= byte(tag.Mask())
				l.Pieces, l.spare, l.Enum.Packed = overlay(payloads, l.Size, tag), common, true
				l.setTag(tag, cases)
				return true
			}
		}
	}
	return false
}

// overlay finds pieces that can hold any of the payloads. A word keeps their own scalars if they agree on them and
// the tag is elsewhere, so floats stay in float registers. Otherwise it becomes plain integers.
func overlay(payloads []*Layout, size int, tag BitField) (pieces []Piece) {
	if slices.ContainsFunc(payloads, func(p *Layout) bool { return p.InMemory }) {
		return nil
	}
	if len(payloads) == 1 {
		return nullable(payloads[0].Pieces)
	}
	for start := 0; start < size; start += WordSize {
		end := min(start+WordSize, size)
		shared, agree := sharedPieces(payloads, start, end)
		if agree && (tag.Bits == 0 || tag.Offset < start || tag.Offset >= end) {
			pieces = append(pieces, shared...)
			continue
		}
		for offset := start; offset < end; {
			width := 1 << (bits.Len(uint(end-offset)) - 1)
			pieces, offset = append(pieces, Piece{Offset: offset, Scalar: Integer(width)}), offset+width
		}
	}
	return pieces
}

func sharedPieces(payloads []*Layout, start, end int) (shared []Piece, agree bool) {
	for _, payload := range payloads {
		for _, p := range payload.Pieces {
			p.Referent = nil
			if p.End() <= start || p.Offset >= end || slices.Contains(shared, p) {
				continue
			}
			overlaps := func(q Piece) bool { return p.Offset < q.End() && q.Offset < p.End() }
			if p.Offset < start || p.End() > end || slices.ContainsFunc(shared, overlaps) {
				return nil, false
			}
			shared = append(shared, p)
		}
	}
	slices.SortFunc(shared, func(p, q Piece) int { return p.Offset - q.Offset })
	return shared, true
}
