package flow

import (
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Kind says what sort of variable is followed.
type Kind uint8

const (
	Local    Kind = iota // declared without a value, or with one that may be consumed
	Inout                // a parameter, which starts with a value and must end with one
	Instance             // self in an initializer that makes a value
	Object               // self in a class's designated initializer
)

// Variable is memory that definite initialization follows.
type Variable struct {
	Kind     Kind
	Name     string
	Range    source.Range
	Constant bool
	// Address is where the value is. For an Object it is the slot that holds the reference, if there is one.
	Address *ir.Value
	// Owner is the box or struct around Address, or else the Object that is in no slot.
	Owner *ir.Value
}

// part is a variable or a piece of one that can be initialized by itself. It covers the cells [first, end), one for
// each piece that has no smaller ones.
type part struct {
	*variable
	name       string
	typ        *types.Type
	constant   bool
	parts      []*part
	first, end int
}

type variable struct {
	Variable
	whole *part
	// held is the cell that says whether an object's slot has the reference.
	held  *part
	moves []*ir.Inst
}

func (v *variable) isSelf() bool        { return v.Kind >= Instance }
func (v *variable) hasSuperclass() bool { return v.Kind == Object && v.whole.typ.Superclass() != nil }

// superCell is the one that super.init sets.
func (v *variable) superCell() int { return v.whole.end - 1 }

// Tracker follows the initialization of a function's variables. The zero Tracker follows none.
type Tracker struct {
	roots  map[*ir.Value]*part
	cells  []*part
	limits map[*ir.Callee][]int
}

// Limit says that a call which is given self uses only these fields of it, so that it may come before the others are set.
func (t *Tracker) Limit(call *ir.Callee, fields []int) {
	if t.limits == nil {
		t.limits = map[*ir.Callee][]int{}
	}
	t.limits[call] = fields
}

// Track adds a variable, which is uninitialized on entry and after each ir.OpAbandon of it.
func (t *Tracker) Track(declared Variable) {
	if t.roots == nil {
		t.roots = map[*ir.Value]*part{}
	}
	v := &variable{Variable: declared}
	storage := v.Address
	if storage == nil {
		storage = v.Owner
	}
	v.whole = t.newPart(v, v.Name, storage.Type, v.Constant)
	if v.hasSuperclass() {
		t.addCell(&part{variable: v, typ: types.Void})
		v.whole.end++
	}
	if v.Kind == Object && v.Address != nil {
		v.held = t.addCell(&part{variable: v, typ: types.Void})
	}
	t.roots[storage] = v.whole
	if v.Owner != nil {
		t.roots[v.Owner] = v.whole
	}
}

func (t *Tracker) addCell(p *part) *part {
	p.first, p.end = len(t.cells), len(t.cells)+1
	t.cells = append(t.cells, p)
	return p
}

func (t *Tracker) newPart(v *variable, name string, typ *types.Type, constant bool) *part {
	p := &part{variable: v, name: name, typ: typ, constant: constant, first: len(t.cells)}
	isSelf := v.isSelf() && name == v.Name
	switch {
	case isSelf && v.Kind == Object, typ.IsStruct() && typ.NumFields() > 0 && (isSelf || typ.Nominal.Noncopyable):
		for i, field := range typ.Nominal.Fields.Get() {
			p.parts = append(p.parts, t.newPart(v, name+"."+field.Name, typ.FieldType(i), constant || field.Constant))
		}
	case typ.Kind == types.KindTuple && typ != types.Void:
		for i, element := range typ.Args {
			p.parts = append(p.parts, t.newPart(v, ir.PartName(name, typ, i), element, constant))
		}
	default:
		return t.addCell(p)
	}
	p.end = len(t.cells)
	return p
}

// locate finds the part that a value refers to, or nil. It is not exact for an address inside a cell.
func (t *Tracker) locate(v *ir.Value) (p *part, exact bool) {
	if root := t.roots[v]; root != nil || v.Def == nil {
		return root, true
	}
	switch in := v.Def; in.Op {
	case ir.OpFieldAddr, ir.OpPayloadAddr:
		if p, exact = t.locate(in.Args[0]); p != nil && exact && p.parts != nil {
			return p.parts[in.Index], true
		}
		return p, false
	case ir.OpBorrow:
		if p, _ = t.locate(in.Args[0]); p.isObject() {
			return p, true
		}
	case ir.OpObjectField:
		if p, _ = t.locate(in.Args[0]); p.isObject() {
			return p.parts[in.Index], true
		}
	}
	return nil, false
}

func (p *part) isObject() bool { return p != nil && p.Kind == Object && p == p.whole }

// Follows reports whether an address is in a tracked variable, so that only ir.OpAssign may write to it.
func (t *Tracker) Follows(address *ir.Value) bool {
	if t.roots == nil {
		return false
	}
	p, _ := t.locate(address)
	return p != nil
}

// Resolve reports every use of what may be uninitialized and every second initialization of a constant, and rewrites
// the raw operations. The blocks of fn must be in reverse postorder.
func (t *Tracker) Resolve(fn *ir.Function, library *ir.Library, diags *diag.List) {
	if t.roots == nil {
		return
	}
	for t.decideFirstTest(fn) {
		fn.Blocks = fn.ReversePostorder()
	}
	entries := t.solve(fn)
	c := &checker{Tracker: t, diags: diags, flagged: make([]bool, len(t.cells)), reported: map[*variable]bool{}}
	for in := range fn.Insts {
		if in.Op == ir.OpMoveOut {
			p, _ := t.locate(in.Args[0])
			p.moves = append(p.moves, in)
		}
	}
	for _, b := range fn.Blocks {
		t.replay(b.Insts, entries[b.ID], c.check)
	}
	t.rewrite(fn, entries, c.flagged, library.Bool)
}
