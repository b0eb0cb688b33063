// Package deadfunc removes what optimization has made unreachable: functions, globals, slots that are no longer
// called, and the table entries of types that are no longer created.
package deadfunc

import (
	"slices"

	"swc/ir"
	"swc/ir/types"
)

// Run keeps what Main can reach, in the order that it had.
func Run(m *ir.Module) {
	r := &reach{
		functions: map[*ir.Function]bool{}, globals: map[*ir.Global]bool{},
		happened: map[event]bool{}, waiting: map[event][]*ir.Function{}, receivers: map[*ir.Slot]*types.Type{},
	}
	r.function(m.Main)
	for _, deinit := range m.Tables.Deinits {
		r.after(event{kind: inherited, subject: deinit.Type}, deinit.Func)
	}
	for len(r.pending) > 0 {
		fn := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		for in := range fn.Insts {
			r.scan(in)
		}
	}
	r.sweep(m)
}

// event is a way for a type to come to life.
type event struct {
	kind      eventKind
	subject   *types.Type
	container *types.Type // for erased, without constraints, which shared code may drop; nil stands for any container
}

type eventKind uint8

const (
	instantiated eventKind = iota
	inherited              // the class or a subclass is instantiated
	named                  // the class's metatype exists
	erased
)

type reach struct {
	functions map[*ir.Function]bool
	globals   map[*ir.Global]bool
	receivers map[*ir.Slot]*types.Type // of the slots that are called, with any metatype
	happened  map[event]bool
	waiting   map[event][]*ir.Function
	pending   []*ir.Function
}

func (r *reach) function(fn *ir.Function) {
	if !r.functions[fn] {
		r.functions[fn], r.pending = true, append(r.pending, fn)
	}
}

// after reaches fn once the event has happened.
func (r *reach) after(e event, fn *ir.Function) {
	if r.happened[e] {
		r.function(fn)
	} else {
		r.waiting[e] = append(r.waiting[e], fn)
	}
}

func (r *reach) happen(e event) {
	r.happened[e] = true
	for _, fn := range r.waiting[e] {
		r.function(fn)
	}
	delete(r.waiting, e)
}

func (r *reach) scan(in *ir.Inst) {
	switch {
	case in.Instantiates():
		class := in.Result().Type
		r.happen(event{kind: instantiated, subject: class})
		r.happen(event{kind: named, subject: class})
		for ; class != nil; class = class.Superclass() {
			r.happen(event{kind: inherited, subject: class})
		}
	case in.Op == ir.OpMetatype:
		r.happen(event{kind: named, subject: in.Result().Type.Elem()})
	case in.Op == ir.OpErase:
		held, container := in.Args[0].Type, in.Result().Type
		if container.Kind == types.KindExistentialMetatype {
			held = held.Elem()
		}
		r.happen(event{erased, held, container.Unconstrained()})
		r.happen(event{erased, held, nil})
	case in.Global != nil:
		r.globals[in.Global] = true
		if in.Op == ir.OpGlobalInit && in.Global.Init != nil {
			r.function(in.Global.Init)
		}
	case in.Callee == nil || in.Callee.Dispatch == ir.ViaValue:
	case in.Callee.Slot == nil:
		r.function(in.Callee.Func)
	case r.receivers[in.Callee.Slot] == nil:
		r.receivers[in.Callee.Slot] = in.Args[0].Type
		for _, entry := range in.Callee.Slot.Entries {
			r.after(arrival(entry.Type, in.Args[0].Type), entry.Func)
		}
	}
}

// arrival is the event that has to happen before t can be behind a receiver.
func arrival(t, receiver *types.Type) event {
	isTypeOnly := receiver.Kind == types.KindExistentialMetatype && len(receiver.Elem().Protocols) == 0
	switch {
	case receiver.IsClass() || receiver == types.AnyObject:
		return event{kind: instantiated, subject: t}
	case receiver.Kind == types.KindMetatype || isTypeOnly && t.IsClass():
		return event{kind: named, subject: t}
	case isTypeOnly:
		return event{erased, t, nil}
	}
	return event{erased, t, receiver.Unconstrained()}
}

func (r *reach) sweep(m *ir.Module) {
	m.Functions = slices.DeleteFunc(m.Functions, func(fn *ir.Function) bool { return !r.functions[fn] })
	m.Globals = slices.DeleteFunc(m.Globals, func(g *ir.Global) bool { return !r.globals[g] })
	for _, g := range m.Globals {
		if !r.functions[g.Init] {
			g.Init = nil
		}
	}
	m.Tables.Deinits = slices.DeleteFunc(m.Tables.Deinits, func(deinit ir.Entry) bool {
		return !r.happened[event{kind: inherited, subject: deinit.Type}]
	})
	m.Tables.Slots = slices.DeleteFunc(m.Tables.Slots, func(slot *ir.Slot) bool { return r.receivers[slot] == nil })
	for _, slot := range m.Tables.Slots {
		slot.Entries = slices.DeleteFunc(slot.Entries, func(entry ir.Entry) bool {
			return !r.happened[arrival(entry.Type, r.receivers[slot])]
		})
	}
}
