package promote

import (
	"slices"

	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
	"swc/passes/internal/edit"
)

// object is an instance or box whose reference may turn out to be used only to reach its contents.
type object struct {
	value   *ir.Value
	def     analysis.Point
	uses    []analysis.Point
	escapes bool
	checked []*ir.Inst // its accesses that are checked at run time
	slots   map[member]*ir.Value
	order   []*ir.Value // the slots, in the order in which their contents are released
}

type member struct {
	owner *types.Type
	index int
}

// Objects replaces each instance and box that nothing else refers to by stack slots, and reports whether there was one.
func Objects(m *ir.Module, f *ir.Function, lifetimes *analysis.Lifetimes) bool {
	defer ir.Blame(f)
	f.Blocks = f.ReversePostorder()
	d := dissolver{Rewriter: edit.NewRewriter(f), lifetimes: lifetimes}
	objects := slices.DeleteFunc(d.findObjects(m), func(o *object) bool { return o.escapes || hasNestedChecks(f, o) })
	if len(objects) == 0 {
		return false
	}
	d.deaths, d.dissolved = map[*ir.Inst][]*object{}, map[*ir.Value]*object{}
	liveness, fates := analysis.NewLiveness(f.Predecessors()), analysis.Fates(f, f.Blocks)
	for _, o := range objects {
		d.dissolved[o.value] = o
		liveness.Range(o.def, o.uses).Deaths(func(at analysis.Point) { d.planDeath(o, at, fates) })
		m.Remarks.Save(o.value.Def.Loc, ir.Reason{Cause: ir.Dissolved, Types: []*types.Type{o.value.Type}})
	}
	d.Sweep(d.visit)
	return true
}

type dissolver struct {
	*edit.Rewriter
	lifetimes *analysis.Lifetimes
	reaches   []*object // by value ID: the object behind a reference, an address into it, or an access to that
	dissolved map[*ir.Value]*object
	deaths    map[*ir.Inst][]*object // the objects that die just before an instruction
}

func (d *dissolver) findObjects(m *ir.Module) (objects []*object) {
	for _, b := range d.Func.Blocks {
		for i, in := range b.Insts {
			at := analysis.Point{Block: b, Index: i}
			for _, arg := range in.Args {
				if o := d.behind(arg); o != nil {
					d.noteUse(o, arg, in, at)
				}
			}
			if in.Op == ir.OpAllocBox || in.Op == ir.OpAllocObject && !hasDeinit(m, in.Result().Type) {
				if d.reaches == nil {
					d.reaches = make([]*object, d.Func.NumValues())
				}
				o := &object{value: in.Result(), def: at}
				d.reaches[o.value.ID], objects = o, append(objects, o)
			}
		}
	}
	return objects
}

func (d *dissolver) behind(v *ir.Value) *object {
	if int(v.ID) >= len(d.reaches) {
		return nil
	}
	return d.reaches[v.ID]
}

func hasDeinit(m *ir.Module, class *types.Type) bool {
	return slices.ContainsFunc(m.Tables.Deinits, func(e ir.Entry) bool { return class.IsSubclassOf(e.Type) })
}

func (d *dissolver) noteUse(o *object, arg *ir.Value, in *ir.Inst, at analysis.Point) {
	o.uses = append(o.uses, at)
	switch in.Op {
	case ir.OpRefCast, ir.OpObjectField, ir.OpBoxAddr, ir.OpFieldAddr, ir.OpPayloadAddr, ir.OpUnwrapAddr:
		d.reaches[in.Result().ID] = o
	case ir.OpBeginAccess:
		d.reaches[in.Result().ID], o.checked = o, append(o.checked, in)
	case ir.OpAddrPointer, ir.OpBeginCall, ir.OpClosure, ir.OpYield:
		o.escapes = true
	case ir.OpEndAccess, ir.OpDeallocBox:
	default:
		o.escapes = o.escapes || !arg.IsAddress() && !analysis.IsBuiltin(in, ir.BuiltinKeepAlive)
	}
}

// hasNestedChecks reports whether one checked access to the object can begin during another, and so may have to trap.
func hasNestedChecks(f *ir.Function, o *object) bool {
	if len(o.checked) < 2 {
		return false
	}
	liveness := analysis.NewLiveness(f.Predecessors())
	begins, ends := map[*ir.Inst]analysis.Point{}, map[*ir.Inst][]analysis.Point{}
	for _, at := range o.uses {
		switch in := at.Block.Insts[at.Index]; in.Op {
		case ir.OpBeginAccess:
			begins[in] = at
		case ir.OpEndAccess:
			ends[in.Args[0].Def] = append(ends[in.Args[0].Def], at)
		}
	}
	for _, outer := range o.checked {
		during := liveness.Range(begins[outer], ends[outer])
		if slices.ContainsFunc(o.checked, func(inner *ir.Inst) bool { return during.Covers(begins[inner]) }) {
			return true
		}
	}
	return false
}

// planDeath finds the instructions before which the contents are released. Nothing is released on the way to a trap,
// where an initializer may have been cut short, unless the program says so.
func (d *dissolver) planDeath(o *object, at analysis.Point, fates []analysis.Fate) {
	var last *ir.Inst
	if at.Index >= 0 {
		last = at.Block.Insts[at.Index]
	}
	switch {
	case last != nil && last.Op.Info().Terminator:
		for _, succ := range last.Succs {
			d.planDeath(o, analysis.Point{Block: succ, Index: -1}, fates)
		}
	case last != nil && (last.Op == ir.OpDeallocBox || last.Has(ir.Forever)):
	case fates[at.Block.ID] > analysis.Quits || analysis.IsBuiltin(last, ir.BuiltinKeepAlive):
		next := at.Block.Insts[at.Index+1]
		d.deaths[next] = append(d.deaths[next], o)
	}
}

func (d *dissolver) visit(in *ir.Inst) (dropped bool) {
	for _, o := range d.deaths[in] {
		for _, addr := range o.order {
			if d.lifetimes.Observable(addr.Type) {
				d.KeepAlive(d.Take(addr)).Flags = ir.Modify
			} else if !addr.Type.IsTrivial() {
				d.KeepAlive(d.Take(addr))
			}
		}
	}
	if len(in.Results) == 1 && d.dissolved[in.Result()] != nil {
		d.allocate(d.dissolved[in.Result()], in)
		return true
	}
	if len(in.Args) == 0 {
		return false
	}
	o := d.behind(in.Args[0])
	if in.Op == ir.OpBeginAccess {
		o = d.behind(in.Result())
	}
	if o == nil || o.slots == nil {
		return false
	}
	if in.Op == ir.OpObjectField || in.Op == ir.OpBoxAddr {
		d.Replace(in.Result(), o.slots[member{in.Args[0].Type, in.Index}])
	}
	return in.Op == ir.OpBeginAccess || !in.Args[0].IsAddress()
}

func (d *dissolver) allocate(o *object, in *ir.Inst) {
	o.slots = map[member]*ir.Value{}
	add := func(at member, t *types.Type) {
		o.slots[at] = d.Value(ir.OpAllocStack, t)
		o.slots[at].Name = ir.PartName(o.value.Name, at.owner, at.index)
		o.order = append(o.order, o.slots[at])
	}
	t := o.value.Type
	if in.Op == ir.OpAllocBox {
		if add(member{owner: t}, t.Elem()); len(in.Args) > 0 {
			d.Store(in.Args[0], o.order[0])
		}
		return
	}
	var addFields func(class *types.Type)
	addFields = func(class *types.Type) {
		if class != nil {
			addFields(class.Superclass())
			for i := range class.NumFields() {
				add(member{class, i}, class.FieldType(i))
			}
		}
	}
	addFields(t)
}
