package exclusivity

import (
	"swc/ir"
	"swc/ir/analysis"
	"swc/ir/types"
)

// node is something that can be run: a function, a slot, any closure of a type, or the destruction of a type.
//
// A function's node leaves out its calls of the closures that it is given. Those count as run by whoever passes them,
// which keeps apart the many closures that go through one function such as `&&`.
type node struct {
	runs, runBy []*node
}

func (n *node) link(to *node) { n.runs, to.runBy = append(n.runs, to), append(to.runBy, n) }

type (
	closuresOf    struct{ *types.Type }
	callbacks     struct{} // the functions that C can call
	destructionOf struct{ *types.Type }
)

type access struct {
	inst *ir.Inst
	node *node
}

type graph struct {
	nodes    map[any]*node
	accesses map[storage][]access
	deinits  map[*types.Type]*ir.Function
	created  map[*types.Type]bool // classes and boxes
	lent     map[*ir.Value]bool   // the borrowed parameters of function type
	untyped  bool                 // the program has shared code
}

func newGraph(m *ir.Module) *graph {
	g := &graph{map[any]*node{}, map[storage][]access{}, map[*types.Type]*ir.Function{}, map[*types.Type]bool{},
		map[*ir.Value]bool{}, analysis.HasSharedCode(m)}
	for _, deinit := range m.Tables.Deinits {
		g.deinits[deinit.Type] = deinit.Func
	}
	for _, slot := range m.Tables.Slots {
		for _, entry := range slot.Entries {
			g.node(slot).link(g.node(entry.Func))
		}
	}
	for fn := range analysis.Defined(m) {
		n := g.node(fn)
		for _, p := range fn.Entry().Params {
			if p.Ownership == ir.Borrowed && p.Type.Kind == types.KindFunction {
				g.lent[p] = true
			}
		}
		for in := range fn.Insts {
			g.eachRunBy(in, false, n.link)
			g.noteCreation(in)
			if in.Op == ir.OpBeginAccess {
				g.accesses[g.storageOf(in)] = append(g.accesses[g.storageOf(in)], access{in, n})
			}
		}
	}
	return g
}

func (g *graph) node(key any) *node {
	n := g.nodes[key]
	if n == nil {
		n = &node{}
		g.nodes[key] = n
	}
	return n
}

// eachRunBy visits what the instruction can run, which includes the function's closure parameters only if asked.
func (g *graph) eachRunBy(in *ir.Inst, withParams bool, visit func(*node)) {
	switch {
	case in.Op == ir.OpEndCall || in.Op == ir.OpAbortCall:
		g.eachRunBy(in.Args[0].Def, withParams, visit)
	case in.Op == ir.OpGlobalInit && in.Global.Init != nil:
		visit(g.node(in.Global.Init))
	case in.Op == ir.OpDestroy || in.Op == ir.OpDeallocPartial:
		visit(g.destruction(in.Args[0].Type))
	case in.IsCall():
		if in.Callee.Slot != nil {
			visit(g.node(in.Callee.Slot))
		} else if in.Callee.Dispatch == ir.Direct {
			visit(g.node(in.Callee.Func))
		}
		if analysis.MayCallBack(in) {
			visit(g.node(callbacks{}))
		}
		for _, arg := range in.Args {
			g.eachClosureIn(arg, withParams, visit)
		}
	}
}

// eachClosureIn visits what a call of v can run, if v is a function.
func (g *graph) eachClosureIn(v *ir.Value, withParams bool, visit func(*node)) {
	switch {
	case v.Type.Kind != types.KindFunction || v.IsAddress():
	case v.DefinedBy(ir.OpCopy):
		g.eachClosureIn(v.Def.Args[0], withParams, visit)
	case v.DefinedBy(ir.OpClosure):
		visit(g.node(v.Def.Callee.Func))
		for _, capture := range v.Def.Args {
			g.eachClosureIn(capture, withParams, visit)
		}
	case withParams || !g.lent[v]:
		visit(g.node(closuresOf{analysis.ContainerKey(v.Type)}))
	}
}

// noteCreation links the types of a new value with the code that calling or destroying it can run.
func (g *graph) noteCreation(in *ir.Inst) {
	if !in.Instantiates() && in.Op != ir.OpClosure && in.Op != ir.OpErase && in.Op != ir.OpAllocBox {
		return
	}
	t := in.Result().Type
	switch {
	case t.IsCFunction():
		g.node(callbacks{}).link(g.node(in.Callee.Func))
	case in.Op == ir.OpClosure:
		g.eachClosureIn(in.Result(), true, g.node(closuresOf{analysis.ContainerKey(t)}).link)
		fallthrough
	case in.Op == ir.OpErase:
		for _, held := range in.Args {
			g.destruction(t).link(g.destruction(held.Type))
		}
	case g.created[t]:
	case in.Op == ir.OpAllocBox:
		g.created[t] = true
		g.destruction(t).link(g.destruction(t.Elem()))
	default:
		g.created[t] = true
		g.noteInstance(t)
	}
}

func (g *graph) noteInstance(class *types.Type) {
	teardown := &node{}
	g.destruction(types.AnyObject).link(teardown)
	for ; class != nil; class = class.Superclass() {
		g.destruction(class).link(teardown)
		if deinit := g.deinits[class]; deinit != nil {
			teardown.link(g.node(deinit))
		}
		g.linkFields(teardown, class)
	}
}

// destruction is the node for destroying a value. What a reference leads to is linked where such things are created.
func (g *graph) destruction(t *types.Type) *node {
	if n := g.nodes[destructionOf{t}]; n != nil {
		return n
	}
	n := g.node(destructionOf{t})
	switch {
	case t.IsTrivial():
	case t.IsStruct() || t.Kind == types.KindTuple:
		g.linkFields(n, t)
	case t.IsEnum():
		for i := range t.Nominal.Cases.Get() {
			if payload := t.PayloadType(i); payload != nil {
				n.link(g.destruction(payload))
			}
		}
	}
	return n
}

func (g *graph) linkFields(n *node, t *types.Type) {
	for i := range t.NumFields() {
		n.link(g.destruction(t.FieldType(i)))
	}
}
