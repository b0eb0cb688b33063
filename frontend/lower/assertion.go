package lower

import "swc/frontend/typed"

// endAtFalseAssertion lets `precondition(false)` end a path, as a call that gives Never does. `assert(false)` returns in
// an optimized build, so it only excuses the path from the checks for reachability.
func (f *function) endAtFalseAssertion(call *typed.Call) {
	switch {
	case !call.Func.Library:
	case call.Func.Name == "precondition" && givesFalse(call.Args[0]):
		f.unreachable()
	case call.Func.Name == "assert" && givesFalse(call.Args[0]):
		f.excused = append(f.excused, f.Block)
	}
}

// givesFalse reports whether an autoclosure is just that literal.
func givesFalse(e typed.Expr) bool {
	closure, ok := e.(*typed.Closure)
	if !ok || closure.Func.Body.Get() == nil {
		return false
	}
	return !contains(closure.Func.Body.Get(), func(n node) bool {
		number, ok := n.(*typed.Number)
		return is[typed.Expr](n) && (!ok || number.Text != "0")
	})
}
