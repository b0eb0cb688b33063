package lower

import (
	"swc/ir"
	"swc/ir/types"
)

// openAccess is a modification of a variable that is in progress.
type openAccess struct {
	use
	outer *openAccess
}

func (f *function) openAccesses() *openAccess {
	if len(f.cleanups) == 0 {
		return nil
	}
	return f.cleanups[len(f.cleanups)-1].open
}

// checkAccess reports a conflict with a modification in progress. The result says whether there is one of the same variable.
func (f *function) checkAccess(access use) (sameVariable bool) {
	for open := f.openAccesses(); open != nil; open = open.outer {
		if open.overlaps(access) && f.reachable() {
			f.errorf("'%s' is used here while it is being changed; work on a copy in a local variable", f.spell(open.use))
		}
		sameVariable = sameVariable || open.variable == access.variable
	}
	return sameVariable
}

// spell names the storage of an access as the user would.
func (f *function) spell(access use) string {
	name, t := access.variable.Name, f.canonical(access.variable.Type)
	for _, step := range access.path {
		name, t = ir.PartName(name, t, int(step)), f.canonical(t.FieldType(int(step)))
	}
	return name
}

// beginStaticAccess checks an access that lasts until the end of the scope, and reports whether an enclosing one
// already claims the variable at run time.
func (f *function) beginStaticAccess(access use) (covered bool) {
	covered = f.checkAccess(access)
	if access.modifies {
		c := f.push(endsAccess, nil)
		c.open = &openAccess{access, c.open}
	}
	return covered
}

// checkCapturedAccesses checks what a nested function, which may be nil, does during the call being made.
func (f *function) checkCapturedAccesses(nested *body) {
	if nested != nil {
		for _, access := range nested.uses {
			if !access.dormant {
				f.checkAccess(access)
			}
		}
	}
}

// beginDynamicAccess claims memory that other functions can reach until the end of the scope. The library's own
// storage is never accessed reentrantly, so it goes unchecked.
func (f *function) beginDynamicAccess(address *ir.Value, modifies bool) {
	if f.Func.Library {
		return
	}
	in := &ir.Inst{Op: ir.OpBeginAccess, Args: []*ir.Value{address}}
	if modifies {
		in.Flags = ir.Modify
	}
	token := f.Emit(in, types.Void).Result()
	f.push(endsAccess, func(bool) { f.Do(ir.OpEndAccess, token) })
}
