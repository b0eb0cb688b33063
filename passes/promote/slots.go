// Package promote turns memory that only one function sees into SSA values. Ownership must be erased.
package promote

import (
	"sync"

	"swc/ir"
	"swc/ir/analysis"
	"swc/passes/internal/edit"
)

// Slots splits stack slots by field and promotes those that are only loaded and stored. It reports whether any was.
func Slots(f *ir.Function) bool {
	defer ir.Blame(f)
	f.Blocks = f.ReversePostorder()
	slots := findSlots(f)
	if slots == nil {
		return false
	}
	if splitSlots(f, slots) {
		slots = findSlots(f)
	}
	p := promoter{Rewriter: edit.NewRewriter(f), promoted: make([]bool, f.NumValues())}
	changed := false
	for _, s := range slots {
		if !s.opaque && s.fields == nil {
			changed = p.promote(s) || changed
		}
	}
	if changed {
		p.Sweep(p.isPromotedAccess)
	}
	return changed
}

// slot is a stack slot, or a field of one.
type slot struct {
	addr     *ir.Value
	accesses []access // the loads, takes and stores of all of it, in order
	fields   []*slot  // if some field is addressed; nil for those that are not
	opaque   bool     // its address has some other use
	pinned   bool     // a pointer into it exists, which may reach its other fields
	root     *slot
}

type access struct {
	block *ir.Block
	inst  *ir.Inst
}

func accessedAddress(in *ir.Inst) *ir.Value {
	if in.Op == ir.OpLoad || in.Op == ir.OpTake || in.Op == ir.OpStore {
		return in.Args[len(in.Args)-1]
	}
	return nil
}

func findSlots(f *ir.Function) (slots []*slot) {
	var byAddress []*slot
	for _, b := range f.Blocks {
		for _, in := range b.Insts {
			if in.Op == ir.OpAllocStack {
				if byAddress == nil {
					byAddress = make([]*slot, f.NumValues())
				}
				s := &slot{addr: in.Result()}
				s.root, byAddress[s.addr.ID], slots = s, s, append(slots, s)
			}
			for _, arg := range in.Args {
				if byAddress != nil && byAddress[arg.ID] != nil {
					byAddress[arg.ID].noteUse(access{b, in}, byAddress)
				}
			}
		}
	}
	return slots
}

func (s *slot) noteUse(use access, byAddress []*slot) {
	switch in := use.inst; {
	case accessedAddress(in) != nil:
		s.accesses = append(s.accesses, use)
	case in.Op == ir.OpFieldAddr:
		if s.fields == nil {
			s.fields = make([]*slot, s.addr.Type.NumFields())
		}
		if s.fields[in.Index] == nil {
			s.fields[in.Index] = &slot{addr: in.Result(), root: s.root}
		}
		byAddress[in.Result().ID] = s.fields[in.Index]
	case !analysis.IsBuiltin(in, ir.BuiltinKeepAlive):
		s.opaque, s.root.pinned = true, s.root.pinned || in.Op == ir.OpAddrPointer
	}
}

type promoter struct {
	*edit.Rewriter
	variables *edit.Variables
	promoted  []bool // by the ID of the slot's address
}

// promote fails for a managed slot that a flag guards, as no value can stand for its being empty.
func (p *promoter) promote(s *slot) bool {
	if p.variables == nil {
		p.variables = edit.NewVariables(p.Func)
	}
	p.variables.Reset()
	t := s.addr.Type
	reads := make([]*edit.Definition, len(s.accesses))
	for i, a := range s.accesses {
		if a.inst.Op == ir.OpStore {
			stored := a.inst.Args[0]
			if stored.Name == "" && stored.IsManaged() {
				stored.Name = s.addr.Name
			}
			p.variables.Assign(a.block, stored)
			continue
		}
		if reads[i] = p.variables.Read(a.block); a.inst.Op == ir.OpTake && !t.IsTrivial() {
			p.variables.Assign(a.block, nil)
		}
	}
	if !p.variables.Solve() && !t.IsTrivial() {
		return false
	}
	undefined := sync.OnceValue(func() (v *ir.Value) {
		p.At(p.Func.Entry(), 0, func() { v = p.Value(ir.OpUndef, t) })
		return v
	})
	p.variables.Commit(t, s.addr.Name, undefined)
	for i, read := range reads {
		if read == nil {
			continue
		}
		v := read.Value()
		if v == nil {
			v = undefined()
		}
		p.Replace(s.accesses[i].inst.Result(), v)
	}
	p.promoted[s.addr.ID] = true
	return true
}

func (p *promoter) isPromotedAccess(in *ir.Inst) bool {
	if in.Op == ir.OpAllocStack {
		return p.promoted[in.Result().ID]
	}
	if len(in.Args) == 0 {
		return false
	}
	addr := in.Args[len(in.Args)-1]
	return addr.IsAddress() && p.promoted[addr.ID]
}
