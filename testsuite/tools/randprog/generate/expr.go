package generate

import (
	"fmt"
	"slices"
)

// expr writes an expression of type t that can stand as an operand.
func (s scope) expr(t *typ, depth int) string {
	read := func() string {
		return s.using(func(p path) bool { return p.typ == t && !p.chained }, path.read)
	}
	if depth <= 0 {
		return s.attempt(read, read, read, func() string { return s.literal(t) })
	}
	sub := func(t *typ) string { return s.expr(t, depth-1) }
	made := func() string { return s.make(t, depth-1) }
	call := func() string { return s.call(t, depth-1) }
	unwrap := func() string { return s.unwrap(t, depth-1) }
	return s.attempt(read, read, read, made, made, made, call, call, call, unwrap, unwrap, func() string {
		return s.attempt(
			func() string { return fmt.Sprintf("note(%d, %s)", s.IntN(100), sub(t)) },
			func() string { return fmt.Sprintf("(%s ? %s : %s)", sub(s.boolean), sub(t), sub(t)) },
			func() string {
				if t.kind == closure {
					return ""
				}
				return fmt.Sprintf("pick(%s, %s, %s)", sub(s.boolean), sub(t), s.nested().expr(t, 0))
			},
			func() string {
				if s.depth <= 0 {
					return ""
				}
				return fmt.Sprintf("run({ () -> %v in%s)", t, braces(s.nested().body(t, 2)...)[1:])
			})
	})
}

func (s scope) literal(t *typ) string {
	switch t {
	case s.integer:
		return fmt.Sprintf("Int(%d)", s.IntN(50))
	case s.boolean:
		return fmt.Sprintf("(fuel %% 3 == %d)", s.IntN(3))
	case s.text:
		return one(s.generator, []string{`"short"`, `"é"`, t.simple})
	}
	return t.simple
}

// make computes a new value.
func (s scope) make(t *typ, depth int) string {
	sub := func(t *typ) string { return s.expr(t, depth) }
	switch {
	case t == s.integer:
		return s.makeInteger(depth)
	case t == s.boolean:
		return s.attempt(
			func() string { return fmt.Sprintf("(%s %% 2 == 0)", sub(s.integer)) },
			func() string { return fmt.Sprintf("(%s < %s)", sub(s.text), sub(s.text)) },
			func() string { return fmt.Sprintf("(%s is %s)", sub(s.shape), s.typeWhere(isObject).subclass) },
			func() string {
				return fmt.Sprintf("(%s %s %s)", sub(t), one(s.generator, []string{"&&", "||"}), s.nested().expr(t, depth))
			})
	case t == s.text:
		return fmt.Sprintf("join(%s, String(%s))", sub(t), sub(s.integer))
	case t == s.byte:
		return fmt.Sprintf("(%s &+ UInt8(truncatingIfNeeded: %s))", sub(t), sub(s.integer))
	case t == s.real:
		return fmt.Sprintf("(%s / 3 + Double(%s %% 100))", sub(t), sub(s.integer))
	case (t.kind == structure || t.kind == class) && s.chance(40):
		return s.makeOrFail(t, depth)
	case t.kind == cell && s.chance(30):
		return sub(t) + ".clone()"
	case t.kind == set && s.chance(50):
		return fmt.Sprintf("%s.%s(%s)", sub(t), one(s.generator, []string{"union", "intersection", "symmetricDifference"}), sub(t))
	case t.kind == slice && s.chance(50):
		return fmt.Sprintf("%s.%s(2)", sub(t), one(s.generator, []string{"prefix", "suffix"}))
	case t == s.shape:
		return fmt.Sprintf("(%s as any Shape)", sub(s.typeWhere(func(t *typ) bool { return t.conforms })))
	case t.kind == closure && s.depth > 0:
		n := s.constant(s.integer)
		return fmt.Sprintf("({ (%s: Int) -> %v in%s)", n.name, t.parts[0], braces(s.escaping().with(n).body(t.parts[0], 2)...)[1:])
	case t.kind == enum && s.chance(30):
		return fmt.Sprintf("%v.link(%s, %s)", t, sub(t.parts[0]), sub(t))
	case t.kind == array && s.chance(50):
		return s.makeArray(t, depth)
	}
	return s.construct(t, sub)
}

func (s scope) makeInteger(depth int) string {
	sub := func(t *typ) string { return s.expr(t, depth) }
	digest := func() string {
		t := one(s.generator, s.types)
		return t.digestOf(sub(t))
	}
	receiver := func() string { return sub(s.typeWhere(func(t *typ) bool { return t.conforms })) }
	opened := func() string { return "(" + sub(s.shape) + " as any Shape)" } // swiftc opens no generic function's result
	return s.attempt(digest, digest,
		func() string {
			return fmt.Sprintf("(%s %s %s)", sub(s.integer), one(s.generator, []string{"&+", "&-", "&*", "^"}), sub(s.integer))
		},
		func() string { return fmt.Sprintf("%s.measure(%s)", receiver(), sub(s.integer)) },
		func() string { return fmt.Sprintf("%s.measure(%s)", sub(s.shape), sub(s.integer)) },
		func() string { return fmt.Sprintf("measureTwice(%s, %s)", opened(), sub(s.integer)) },
		func() string { return fmt.Sprintf("measureTwice(%s, %s)", receiver(), sub(s.integer)) },
		func() string {
			return s.using(func(p path) bool { return isPrivate(p) && p.typ.kind == structure },
				func(p path) string { return fmt.Sprintf("%s.change(%s)", p.code, sub(s.integer)) })
		})
}

// makeOrFail calls an initializer that may fail at any of its stages.
func (s scope) makeOrFail(t *typ, depth int) string {
	name := t.spelling
	if t.kind == class && s.chance(50) {
		name = t.subclass
	}
	args := fmt.Sprintf("%d, %s", s.IntN(len(t.parts)+4), list(t.parts, func(part *typ) string { return s.expr(part, depth) }))
	if s.chance(60) {
		return fmt.Sprintf("((%s(stage: %s) ?? %s) as %v)", name, args, t.simple, t)
	}
	return fmt.Sprintf("(((try? %s(checked: %s)) ?? %s) as %v)", name, args, t.simple, t)
}

func (s scope) makeArray(t *typ, depth int) string {
	return s.attempt(
		func() string { return fmt.Sprintf("join(%s, %s)", s.expr(t, depth), s.expr(t, depth)) },
		func() string { return fmt.Sprintf("%v(%s.reversed())", t, s.expr(t, depth)) },
		func() string {
			from := s.ofKind(array)
			element := s.constant(from.parts[0])
			return fmt.Sprintf("%s.map({ (%s) -> %v in %s })", s.expr(from, depth), element.name, t.parts[0],
				s.nested().with(element).expr(t.parts[0], depth))
		})
}

// unwrap gets a value out of another that may hold one.
func (s scope) unwrap(t *typ, depth int) string {
	fallback := func() string { return s.nested().expr(t, 0) }
	return s.attempt(
		func() string {
			holder := s.typeWhere(func(h *typ) bool { return h.kind >= array && h.parts[0] == t })
			if holder == nil {
				return s.literal(t)
			}
			value := s.expr(holder, depth)
			switch holder.kind {
			case array:
				return value + ".last!"
			case set:
				return fmt.Sprintf("(%s.min() ?? %s)", value, fallback())
			case either:
				return fmt.Sprintf("%s.fold({ $0 }, { _ in %s }, %s)", value, t.simple, fallback())
			case cell:
				if s.chance(50) {
					return fmt.Sprintf("%s.with(%s).0", value, s.expr(one(s.generator, s.types), 0))
				}
			case dictionary:
				return fmt.Sprintf("(%s[1] ?? %s)", value, fallback())
			case optional:
				return fmt.Sprintf("((%s ?? %s) as %v)", value, fallback(), t)
			case tuple:
				return fmt.Sprintf(one(s.generator, []string{"first(%s)", "%s.0"}), value)
			case closure:
				return fmt.Sprintf(one(s.generator, []string{"invoke(%s, %s)", "%s(%s)"}), value, s.expr(s.integer, depth))
			}
			if holder.kind != anyHolder && s.chance(40) {
				return fmt.Sprintf(one(s.generator, []string{"held(%s)", "hide(%s).value"}), value)
			}
			return s.steps(path{code: value, typ: holder})[0].code
		},
		func() string {
			return s.using(func(p path) bool { return isPrivate(p) && p.typ.isHolder() && p.typ.parts[0] == t },
				func(p path) string { return fmt.Sprintf("%s.exchange(%s)", p.code, s.expr(t, depth)) })
		},
		func() string {
			if !t.conforms {
				return ""
			}
			from := s.expr(s.shape, depth)
			if s.chance(30) {
				from = "erase(" + from + ")"
			}
			return fmt.Sprintf("((%s as? %v) ?? %s)", from, t, fallback())
		})
}

// call calls a function that returns t, or any function if t is nil. It may find none.
func (s scope) call(t *typ, depth int) string {
	candidates := slices.DeleteFunc(slices.Concat(s.functions, s.locals, s.locals), func(fn *function) bool {
		return t != nil && (fn.result != t || fn.throws && !s.throws && t.kind == optional)
	})
	if len(candidates) == 0 {
		return ""
	}
	fn := one(s.generator, candidates)
	var passed []*variable
	complete := true
	args := list(fn.params, func(param *variable) string {
		if !param.mutable {
			return s.expr(param.typ, depth)
		}
		p, found := s.find(func(p path) bool { return isPrivate(p) && p.typ == param.typ && !slices.Contains(passed, p.root) })
		passed, complete = append(passed, p.root), complete && found
		return "&" + p.code
	})
	switch code := fmt.Sprintf("%s(%s)", fn.name, args); {
	case !complete:
		return ""
	case !fn.throws:
		return code
	case s.throws:
		return "(try " + code + ")"
	case t == nil:
		return "try? " + code
	default:
		return fmt.Sprintf("((try? %s) ?? %s)", code, t.simple)
	}
}
