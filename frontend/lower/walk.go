package lower

import "swc/frontend/typed"

// node is a statement, an expression or a pattern of the checked tree.
type node any

// children calls visit for each node directly inside n. It does not enter the body of a closure.
func children(n node, visit func(node)) {
	each := func(nodes ...node) {
		for _, child := range nodes {
			if child != nil {
				visit(child)
			}
		}
	}
	conditions := func(list []typed.Condition) {
		for _, c := range list {
			each(c.Value, c.Pattern)
		}
	}
	switch n := n.(type) {
	case *typed.Tuple:
		visitAll(n.Elements, visit)
	case *typed.Enum:
		each(n.Payload)
	case *typed.Array:
		visitAll(n.Elements, visit)
	case *typed.Field:
		each(n.Base)
	case *typed.Access:
		each(n.Self)
		visitAll(n.Indices, visit)
	case *typed.Unwrap:
		each(n.Optional)
	case *typed.BindOptional:
		each(n.Optional)
	case *typed.OptionalChain:
		each(n.Body)
	case *typed.Call:
		visitAll(n.Args, visit)
	case *typed.CallValue:
		each(n.Callee)
		visitAll(n.Args, visit)
	case *typed.DefaultArgument:
		each(n.Value)
	case *typed.Assign:
		each(n.Target, n.Value)
	case *typed.SuperInit:
		visitAll(n.Args, visit)
	case *typed.Conditional:
		each(n.Condition, n.Then, n.Else)
	case *typed.Sequence:
		visitAll(n.Stmts, visit)
		each(n.Result)
	case *typed.RefCast:
		each(n.Value)
	case *typed.Erase:
		each(n.Value)
	case *typed.Cast:
		each(n.Value)
	case *typed.TypeOf:
		each(n.Value)
	case *typed.Open:
		each(n.Existential, n.Body)
	case *typed.Catch:
		each(n.Value, n.Handler)
	case *typed.Unreachable:
		each(n.Value)

	case *typed.Block:
		visitAll(n.Stmts, visit)
	case *typed.Eval:
		each(n.Value)
	case *typed.Declare:
		each(n.Value, n.Pattern)
	case *typed.If:
		conditions(n.Conditions)
		each(n.Then, n.Else)
	case *typed.Guard:
		conditions(n.Conditions)
		each(n.Else)
	case *typed.While:
		conditions(n.Conditions)
		each(n.Body)
	case *typed.Repeat:
		each(n.Body, n.Condition)
	case *typed.Switch:
		each(n.Subject)
		visitAll(n.Cases, visit)
	case *typed.Case:
		for _, item := range n.Items {
			each(item.Pattern, item.Where)
		}
		each(n.Body)
	case *typed.Labeled:
		each(n.Body)
	case *typed.Fallthrough:
		visitAll(n.Values, visit)
	case *typed.Return:
		each(n.Value)
	case *typed.Throw:
		each(n.Error)
	case *typed.Do:
		each(n.Body, n.Handler)
	case *typed.Defer:
		each(n.Body)
	case *typed.Yield:
		each(n.Value)

	case *typed.TuplePattern:
		visitAll(n.Elements, visit)
	case *typed.CasePattern:
		each(n.Payload)
	case *typed.MappedPattern:
		each(n.Output, n.Then)
	}
}

func visitAll[T any](nodes []T, visit func(node)) {
	for _, n := range nodes {
		visit(n)
	}
}

// contains reports whether found holds for n or for a node inside it.
func contains(n node, found func(node) bool) bool {
	result := found(n)
	children(n, func(child node) { result = result || contains(child, found) })
	return result
}

func is[T node](n node) bool {
	_, ok := n.(T)
	return ok
}

// names reports whether e is just the variable v.
func names(e typed.Expr, v *typed.Var) bool {
	ref, ok := e.(*typed.VarRef)
	return ok && ref.Var == v
}
