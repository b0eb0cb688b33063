package generate

import (
	"fmt"
	"slices"
)

const expressionDepth = 2

// body writes that of a function which returns the given type.
func (s scope) body(result *typ, statements int) []string {
	s.result = result
	lines := []string{fmt.Sprintf("if exhausted() { return %s }", result.simple)}
	for range statements {
		lines = append(lines, s.statement())
	}
	return append(lines, "return "+s.value(result))
}

func (s scope) value(t *typ) string { return s.expr(t, expressionDepth) }

// lines writes the statements of an inner block.
func (s scope) lines() (lines []string) {
	s.depth--
	for range 1 + s.IntN(3) {
		lines = append(lines, s.statement())
	}
	return lines
}

func (s scope) block() string { return braces(s.lines()...) }

// statement writes one, and adds what it declares to the scope.
func (s *scope) statement() string {
	simple := []func() string{s.declaration, s.declaration, s.assignment, s.assignment, s.mutation, s.mutation, s.print,
		func() string {
			if call := s.call(nil, 1); call != "" {
				return "_ = " + call
			}
			return ""
		}}
	if s.depth <= 0 || s.chance(60) {
		return s.attempt(simple...)
	}
	return s.attempt(s.conditional, s.loop, s.indexedLoop, s.indexedLoop, s.enumSwitch, s.handler, s.guard, s.localFunction, s.delayedDeclaration, s.update,
		s.unownedDeclaration, s.destructuring, func() string { return "defer " + s.nested().block() })
}

func (s *scope) newVariable(t *typ) (keyword string, v *variable) {
	v = &variable{name: s.name("v"), typ: t, mutable: s.chance(65), shared: s.chance(30)}
	if v.mutable {
		return "var", v
	}
	return "let", v
}

func (s *scope) declaration() string {
	keyword, v := s.newVariable(one(s.generator, s.types))
	code := fmt.Sprintf("%s %s: %v = %s", keyword, v.name, v.typ, s.value(v.typ))
	*s = s.with(v)
	return code
}

func (s *scope) delayedDeclaration() string {
	keyword, v := s.newVariable(one(s.generator, s.types))
	assign := func() string { return braces(fmt.Sprintf("%s = %s", v.name, s.value(v.typ))) }
	code := fmt.Sprintf("%s %s: %v\nif %s %s else %s", keyword, v.name, v.typ, s.value(s.boolean), assign(), assign())
	*s = s.with(v)
	return code
}

// unownedDeclaration refers to the object in a constant, which outlives it.
func (s *scope) unownedDeclaration() string {
	return s.using(func(p path) bool { return isObject(p.typ) && p.code == p.root.name && !p.mutable }, func(p path) string {
		v := &variable{name: s.name("u"), typ: p.typ, unowned: true}
		*s = s.with(v)
		return fmt.Sprintf("unowned let %s = %s", v.name, p.code)
	})
}

func (s *scope) destructuring() string {
	t := s.ofKind(tuple)
	if t == nil {
		return ""
	}
	value := s.value(t)
	return fmt.Sprintf("let (%s): %v = %s", list(t.parts, func(part *typ) string {
		if s.chance(25) {
			return "_"
		}
		bound := s.constant(part)
		*s = s.with(bound)
		return bound.name
	}), t, value)
}

func (s scope) print() string {
	return s.using(func(p path) bool { return !p.chained }, func(p path) string { return fmt.Sprintf("print(%s)", p.typ.digestOf(p.code)) })
}

// operand is a value to store at p. In an optional chain it is evaluated during the access, so it must keep clear of it.
func (s scope) operand(p path, t *typ) string {
	if p.chained {
		return t.simple
	}
	return s.value(t)
}

func (s scope) assignment() string {
	return s.using(func(p path) bool { return p.mutable }, func(p path) string {
		value := s.operand(p, p.typ)
		if value == p.code { // Swift refuses `x = x`
			value = "note(0, " + value + ")"
		}
		return fmt.Sprintf("%s = %s", p.code, value)
	})
}

func (s scope) mutation() string {
	return s.using(func(p path) bool { return p.mutable && (!p.chained || p.typ.kind == scalar) }, func(p path) string {
		switch t := p.typ; {
		case t == s.integer:
			return fmt.Sprintf("%s &+= %s", p.code, s.operand(p, t))
		case t == s.boolean:
			return p.code + ".toggle()"
		case t.kind == set:
			return fmt.Sprintf("%s.%s(%s)", p.code, one(s.generator, []string{"insert", "remove"}), s.value(t.parts[0]))
		case t.kind == array || t.kind == slice:
			return s.attempt(
				func() string {
					return fmt.Sprintf("if %[1]s.count < 4 { %[1]s.append(%[2]s) }", p.code, s.value(t.parts[0]))
				},
				func() string { return fmt.Sprintf("if %[1]s.count > 1 { %[1]s.removeFirst() }", p.code) },
				func() string { return p.code + ".reverse()" })
		case t.kind == dictionary:
			return fmt.Sprintf("%s[%d] = nil", p.code, s.IntN(3))
		case isObject(t):
			return fmt.Sprintf("%s.peer = %s", p.code, s.value(s.ofKind(class)))
		case t.conforms || t == s.shape:
			return fmt.Sprintf("%s.grow(%s)", p.code, s.value(s.integer))
		}
		return s.using(func(q path) bool { return isPrivate(p) && isPrivate(q) && q.typ == p.typ && q.root != p.root },
			func(q path) string { return fmt.Sprintf("swap(&%s, &%s)", p.code, q.code) })
	})
}

// update changes a place from a closure, which cannot see the variable that the place is in.
func (s scope) update() string {
	return s.using(isPrivate, func(p path) string {
		alias := &variable{name: s.name("alias"), typ: p.typ, mutable: true}
		inner := s.nested().without(func(v *variable) bool { return v == p.root }).with(alias)
		inner.throws = s.throws
		call := fmt.Sprintf("update(&%s) { (%s: inout %v)%s -> Void in%s", p.code, alias.name, p.typ, effects(s.throws), inner.block()[1:])
		if s.throws {
			return "try " + call
		}
		return call
	})
}

// condition writes one, and gives the variables that it binds.
func (s scope) condition() (string, []*variable) {
	switch t := one(s.generator, s.types); {
	case t.kind == optional:
		bound := s.constant(t.parts[0])
		return fmt.Sprintf("let %s = (%s as %v)", bound.name, s.value(t), t), []*variable{bound}
	case t.kind == enum:
		head, rest := s.constant(t.parts[0]), s.constant(t)
		return fmt.Sprintf("case let .link(%s, %s) = %s", head.name, rest.name, s.value(t)), []*variable{head, rest}
	case t.conforms:
		bound := s.constant(t)
		return fmt.Sprintf("let %s = %s as? %v", bound.name, s.value(s.shape), t), []*variable{bound}
	}
	return s.value(s.boolean), nil
}

func (s scope) conditional() string {
	condition, bound := s.condition()
	then := s.with(bound...).lines()
	if s.chance(30) {
		then = append(then, s.exit())
	}
	code := fmt.Sprintf("if %s %s", condition, braces(then...))
	if s.chance(50) {
		code += " else " + s.block()
	}
	return code
}

// exit leaves the scope. It is empty where there is no way to.
func (s scope) exit() string {
	switch {
	case s.inLoop && s.chance(60):
		return one(s.generator, []string{"break", "continue"})
	case s.throws && s.chance(30):
		return fmt.Sprintf("throw Failure.plain(%s)", s.value(s.integer))
	case s.throws && s.chance(40):
		return fmt.Sprintf("throw Failure.holding(%s)", s.value(s.ofKind(class)))
	case s.result != nil:
		return "return " + s.value(s.result)
	}
	return ""
}

func (s *scope) guard() string {
	exit := s.exit()
	if exit == "" {
		return ""
	}
	condition, bound := s.condition()
	*s = s.with(bound...)
	return fmt.Sprintf("guard %s else %s", condition, braces(exit))
}

func (s scope) loop() string {
	element, sequence := s.constant(s.integer), fmt.Sprint("0..<", 1+s.IntN(3))
	if t := s.ofKind(array); t != nil && s.chance(60) {
		element.typ, sequence = t.parts[0], s.value(t)
	}
	s.inLoop = true
	return fmt.Sprintf("for %s in %s %s", element.name, sequence, s.with(element).block())
}

// indexedLoop changes an array's elements in place, amid other statements that may copy, replace or shrink it.
func (s scope) indexedLoop() string {
	return s.using(func(p path) bool { return p.mutable && !p.chained && p.typ.kind == array }, func(p path) string {
		index, element := s.constant(s.integer), s.constant(p.typ.parts[0])
		inner := s.with(index)
		inner.inLoop, inner.depth = true, 0
		lines := []string{
			fmt.Sprintf("if %s >= %s.count { break }", index.name, p.code),
			fmt.Sprintf("let %[1]s: %[2]v = %[3]s[%[3]s.count - 1 - %[4]s]", element.name, element.typ, p.code, index.name),
			fmt.Sprintf("%s[%s] = %s", p.code, index.name, element.name),
		}
		if element.typ == s.integer {
			lines = append(lines, fmt.Sprintf("%s[%s] &+= %s", p.code, index.name, index.name))
		}
		inner = inner.with(element)
		if s.chance(60) {
			lines = append(lines, inner.using(func(q path) bool { return q.mutable && !q.chained && q.typ == p.typ && q.code != p.code },
				func(q path) string { return fmt.Sprintf("%s = %s", q.code, p.code) }))
		}
		for range s.IntN(2) {
			lines = append(lines, inner.statement())
		}
		return fmt.Sprintf("for %s in 0..<%s.count %s", index.name, p.code, braces(lines...))
	})
}

func (s scope) enumSwitch() string {
	t := s.ofKind(enum)
	if t == nil {
		return ""
	}
	arm := func(label string, bound ...*variable) string {
		body := braces(s.with(bound...).lines()...)
		return label + body[1:len(body)-1]
	}
	a, b, c, d := s.constant(t.parts[0]), s.constant(t.parts[1]), s.constant(t.parts[2]), s.constant(t.parts[0])
	b.mutable = true
	return fmt.Sprintf("switch %s {\n%s%s%s%s}", s.value(t),
		arm(fmt.Sprintf("case .single(let %s) where %s:", a.name, s.nested().with(a).expr(s.boolean, 1)), a),
		arm(fmt.Sprintf("case .pair(var %s, let %s):", b.name, c.name), b, c),
		arm(fmt.Sprintf("case .single(let %[1]s), .link(let %[1]s, .empty):", d.name), d),
		arm("default:"))
}

func (s scope) handler() string {
	inner := s
	inner.throws = true
	code := s.constant(s.integer)
	return fmt.Sprintf("do %s catch Failure.plain(let %s) %s catch %s", inner.block(), code.name, s.with(code).block(), s.block())
}

func (s *scope) localFunction() string {
	n := s.constant(s.integer)
	fn := &function{name: s.name("local"), params: []*variable{n}, result: one(s.generator, s.types)}
	code := fmt.Sprintf("func %s(_ %s: Int) -> %v %s", fn.name, n.name, fn.result, braces(s.nested().with(n).body(fn.result, 2)...))
	s.locals = append(slices.Clip(s.locals), fn)
	return code
}
