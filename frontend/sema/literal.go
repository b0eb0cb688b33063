package sema

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"strconv"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"swc/frontend/sema/decl"
	"swc/frontend/sema/solver"
	"swc/frontend/syntax"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir/types"
)

// literalKind gives the protocol and default types of a literal without parts, or nil for any other expression.
func (c *checker) literalKind(e syntax.Expr) *solver.Literal {
	switch e := e.(type) {
	case *syntax.IntLiteral:
		return &solver.Literal{Protocol: c.protocol("ExpressibleByIntegerLiteral"), Default: c.Int, Second: c.double}
	case *syntax.FloatLiteral:
		return &solver.Literal{Protocol: c.protocol("ExpressibleByFloatLiteral"), Default: c.double}
	case *syntax.BoolLiteral:
		return &solver.Literal{Protocol: c.protocol("ExpressibleByBooleanLiteral"), Default: c.Bool}
	case *syntax.NilLiteral:
		return &solver.Literal{Kind: solver.Nil, Protocol: c.protocol("ExpressibleByNilLiteral")}
	case *syntax.StringLiteral:
		kind := "String"
		if utf8.RuneCountInString(e.Value) == 1 {
			kind = "UnicodeScalar"
		} else if first, rest, _, _ := uniseg.FirstGraphemeClusterInString(e.Value, -1); first != "" && rest == "" {
			kind = "ExtendedGraphemeCluster"
		}
		return &solver.Literal{Protocol: c.protocol("ExpressibleBy" + kind + "Literal"), Default: c.text}
	}
	return nil
}

// literalWithDefault describes a number or string literal whose default type is t, or returns nil.
func (c *checker) literalWithDefault(t *types.Type) *solver.Literal {
	return c.literalKind(map[*types.Type]syntax.Expr{
		c.Int: &syntax.IntLiteral{}, c.double: &syntax.FloatLiteral{}, c.text: &syntax.StringLiteral{}}[t])
}

func (g *gen) literal(e syntax.Expr) operand {
	return g.literalOfType(e, g.NewLiteral(g.literalKind(e), g.origin(e.Range(), "")))
}

func (g *gen) literalOfType(e syntax.Expr, t *types.Type) operand {
	return operand{typ: t, at: e.Range(), source: e, build: func(b *body) typed.Expr { return b.literalValue(e, g.final(b, t, e.Range())) }}
}

func (b *body) literalValue(e syntax.Expr, t *types.Type) typed.Expr {
	at := e.Range().Start
	switch e := e.(type) {
	case *syntax.IntLiteral:
		return b.number(e.Text, "Integer", t, e.Range())
	case *syntax.FloatLiteral:
		return b.number(e.Text, "Float", t, e.Range())
	case *syntax.BoolLiteral:
		if t == b.Bool {
			return b.boolean(e.Value, at)
		}
		held := b.boolean(e.Value, at)
		held.Info().Type = b.reduce(types.Member(t, "BooleanLiteralType"))
		return b.callRequirement(at, "ExpressibleByBooleanLiteral", decl.InitName, t, held)
	case *syntax.StringLiteral:
		return b.textValue(e.Value, t, at)
	}
	if t.IsOptional() {
		return none(t, at)
	}
	return b.callRequirement(at, "ExpressibleByNilLiteral", decl.InitName, t, void(at))
}

func (b *body) textValue(text string, t *types.Type, at source.Pos) typed.Expr {
	if !b.generics().Conforms(t, b.protocol("_PrimitiveTextLiteral")) {
		for _, kind := range []string{"String", "ExtendedGraphemeCluster", "UnicodeScalar"} {
			protocol, held := "ExpressibleBy"+kind+"Literal", b.reduce(types.Member(t, kind+"LiteralType"))
			if b.generics().Conforms(t, b.protocol(protocol)) && b.generics().Conforms(held, b.protocol("_PrimitiveTextLiteral")) {
				return b.callRequirement(at, protocol, decl.InitName, t, b.textValue(text, held, at))
			}
		}
		b.markFailed() // the conformance is faulty, and gets the error
		return invalid(at)
	}
	var head [16]byte
	copy(head[:], text)
	word := func(bytes []byte) typed.Expr {
		return &typed.Number{Node: node(b.table.Library("UInt64").Nominal.Declared(), at),
			Text: strconv.FormatUint(binary.LittleEndian.Uint64(bytes), 10)}
	}
	return b.callRequirement(at, "_PrimitiveTextLiteral", decl.InitName, t, b.staticText(text, at), b.integer(len(text), at),
		b.boolean(utf8.RuneCountInString(text) == len(text), at), word(head[:8]), word(head[8:]))
}

func (b *body) staticText(text string, at source.Pos) typed.Expr {
	return &typed.Text{Node: node(b.UnsafePointer.Of(b.UInt8), at), Value: text}
}

// expand gives the literal that `#line` or one of its kin stands for at a position.
func (b *body) expand(e *syntax.MagicLiteral, at source.Pos) syntax.Expr {
	position, span := b.files.Position(at), syntax.Span{Start: at, End: at + 1}
	text := position.File.Name
	switch e.Kind {
	case syntax.MagicLine:
		return &syntax.IntLiteral{Span: span, Text: strconv.Itoa(position.Line)}
	case syntax.MagicColumn:
		return &syntax.IntLiteral{Span: span, Text: strconv.Itoa(position.Column)}
	case syntax.MagicFileID:
		text = fmt.Sprintf("%s/%s", b.scope.Module.Name, filepath.Base(text))
	case syntax.MagicFunction:
		if text = b.scope.Module.Name; b.owner != nil {
			text = functionName(b.owner, b.outermost().fn)
		}
	}
	return &syntax.StringLiteral{Span: span, Value: text}
}

// functionName is `#function` within one of the functions of d. That of a stored property's initial value is its type.
func functionName(d *decl.Decl, fn *typed.Func) string {
	if d.Kind == decl.Var && d.Owner != nil && fn.Self == nil {
		return d.Owner.Type.Name
	}
	return d.FullName()
}

// interpolation checks each segment by itself, once the type of the whole is known.
func (g *gen) interpolation(e *syntax.InterpolatedString) operand {
	const protocol = "ExpressibleByStringInterpolation"
	t := g.NewLiteral(&solver.Literal{Protocol: g.protocol(protocol), Default: g.text}, g.origin(e.Range(), ""))
	return operand{typ: t, at: e.Range(), build: func(b *body) typed.Expr {
		whole := g.final(b, t, e.Range())
		builder := &typed.Var{Type: b.reduce(types.Member(whole, "StringInterpolation")), Mutable: true}
		capacity, count := 0, 0
		stmts := []typed.Stmt{nil}
		appendText := func(text string, at source.Pos) {
			capacity += len(text)
			if text != "" || whole != b.text {
				literal := b.textValue(text, b.reduce(types.Member(builder.Type, "StringLiteralType")), at)
				stmts = append(stmts, eval(b.callRequirement(at, "StringInterpolationProtocol", "appendLiteral", builder.Type, read(builder, at), literal)))
			}
		}
		text := ""
		for _, segment := range e.Segments {
			if text += segment.Text; segment.Text != "" {
				continue
			}
			appendText(text, segment.Start)
			receiver := read(builder, segment.Start)
			text = ""
			count++
			stmts = append(stmts, eval(b.infer(segment.Range(), func(inner *gen) operand {
				inner.scope = g.scope
				args := inner.arguments(segment.Args)
				return thenAlso(inner.callMember(segment.Range(), known(receiver), "appendInterpolation", args), func(b *body, call typed.Expr) {
					if callee := calledBy(call); len(args) == 1 && whole == b.text && callee != nil && callee.Library {
						b.warnOfPrintedOptional(args[0], inner.Resolve(args[0].typ))
					}
				})
			})))
		}
		appendText(text, e.End-1)
		stmts[0] = declare(builder, b.callRequirement(e.Start, "StringInterpolationProtocol", decl.InitName, builder.Type,
			b.integer(capacity, e.Start), b.integer(count, e.Start)))
		return after(stmts, b.callRequirement(e.Start, protocol, decl.InitName, whole, read(builder, e.Start)))
	}}
}

// contents describes the elements of a collection literal as values of a type.
type contents func(*types.Type) []operand

func (g *gen) elements(all []syntax.Expr, noun string) contents {
	return func(t *types.Type) []operand {
		return g.convertAll(all, t, "each "+noun+" must be of type '%[2]v', but this is '%[1]v'")
	}
}

// convertAll lets plain literals of one kind share a type variable, so that a large collection literal gives the solver
// no more to do than a small one.
func (g *gen) convertAll(all []syntax.Expr, t *types.Type, format string) (operands []operand) {
	shared := map[*types.Protocol]*types.Type{}
	dotted := *g
	dotted.beside = new([]*types.Type)
	for _, e := range all {
		kind := g.literalKind(e)
		if startsWithDot(e) {
			operands = append(operands, g.converted(dotted.expr(e), t, 0, format))
		} else if kind == nil {
			op := g.expr(e)
			*dotted.beside, operands = append(*dotted.beside, op.typ), append(operands, g.converted(op, t, 0, format))
		} else if first := shared[kind.Protocol]; first != nil {
			op := g.literalOfType(e, first)
			operands = append(operands, operand{build: func(b *body) typed.Expr { return g.valueAs(b, op, t) }})
		} else {
			op := g.literal(e)
			shared[kind.Protocol], operands = op.typ, append(operands, g.converted(op, t, 0, format))
		}
	}
	return operands
}

// collectionLiteral returns the type of a literal whose associated types, by name, are the arguments of its default.
func (g *gen) collectionLiteral(at source.Range, protocol string, byDefault *types.Type, associated ...string) *types.Type {
	origin := g.origin(at, "")
	t := g.NewLiteral(&solver.Literal{Protocol: g.protocol(protocol), Default: byDefault}, origin)
	g.Await(&solver.Wait{Origin: origin, Heads: []*types.Type{t}, Output: byDefault, Passive: true, Run: func() {
		for i, name := range associated {
			g.Equal(byDefault.Args[i], g.Open(types.Member(g.Resolve(t), name), origin), origin)
		}
	}})
	return t
}

func (g *gen) arrayLiteral(at source.Range, describe contents) operand {
	const protocol = "ExpressibleByArrayLiteral"
	elementType := g.NewVariable()
	t := g.collectionLiteral(at, protocol, g.array.Of(elementType), "ArrayLiteralElement")
	elements := describe(elementType)
	g.Fallback(elementType, types.Any, g.origin(at, ""))
	return operand{typ: t, at: at, build: func(b *body) typed.Expr {
		var values []typed.Expr
		for _, op := range elements {
			values = append(values, op.build(b))
		}
		b.requireCopyable(g.final(b, elementType, at), at)
		array, whole := b.arrayOf(g.final(b, elementType, at), at.Start, values), g.final(b, t, at)
		if whole.Is(types.KnownArray) {
			return array
		}
		return b.callRequirement(at.Start, protocol, decl.InitName, whole, array)
	}}
}

func (g *gen) dictionaryLiteral(at source.Range, describeKeys, describeValues contents) operand {
	const protocol = "ExpressibleByDictionaryLiteral"
	key, value := g.NewVariable(), g.NewVariable()
	t := g.collectionLiteral(at, protocol, g.dictionary.Of(key, value), "Key", "Value")
	keys, values := describeKeys(key), describeValues(value)
	g.Fallback(key, g.hashable, g.origin(at, ""))
	g.Fallback(value, types.Any, g.origin(at, ""))
	return operand{typ: t, at: at, build: func(b *body) typed.Expr {
		pair := g.final(b, types.Tuple([]*types.Type{key, value}, nil), at)
		b.requireCopyable(g.final(b, value, at), at)
		var pairs []typed.Expr
		for i := range keys {
			pairs = append(pairs, &typed.Tuple{Node: node(pair, at.Start), Elements: []typed.Expr{keys[i].build(b), values[i].build(b)}})
		}
		return b.callRequirement(at.Start, protocol, decl.InitName, g.final(b, t, at), b.arrayOf(pair, at.Start, pairs))
	}}
}

func (b *body) requireCopyable(element *types.Type, at source.Range) {
	if decl.IsNoncopyable(element) {
		b.errorf(at, "a collection or tuple cannot hold the noncopyable type '%v'", element)
	}
}
