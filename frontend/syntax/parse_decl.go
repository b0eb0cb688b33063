package syntax

import "strings"

// scope is the kind of list that a declaration stands in, or a set of such kinds.
type scope uint8

const (
	fileScope scope = 1 << iota
	localScope
	caseScope // the body of a switch case
	structScope
	enumScope
	classScope
	protocolScope
	extensionScope

	anyTypeScope = structScope | enumScope | classScope | protocolScope | extensionScope
	anyScope     = fileScope | localScope | caseScope | anyTypeScope
)

// placement says where a kind of declaration may stand.
type placement struct {
	scopes scope
	where  string
}

var declKeywords = map[string]placement{
	"let": {scopes: anyScope}, "var": {scopes: anyScope}, "func": {scopes: anyScope}, "typealias": {scopes: anyScope},
	"struct":          {anyScope &^ protocolScope, "outside a protocol"},
	"enum":            {anyScope &^ protocolScope, "outside a protocol"},
	"class":           {anyScope &^ protocolScope, "outside a protocol"},
	"protocol":        {anyScope &^ protocolScope, "outside a protocol"},
	"import":          {fileScope, "at file scope"},
	"extension":       {fileScope, "at file scope"},
	"operator":        {fileScope, "at file scope"},
	"precedencegroup": {fileScope, "at file scope"},
	"init":            {anyTypeScope, "in a type"},
	"subscript":       {anyTypeScope, "in a type"},
	"deinit":          {structScope | enumScope | classScope, "in a class or a noncopyable type"},
	"case":            {enumScope, "in an enum"},
	"associatedtype":  {protocolScope, "in a protocol"},
}

// atDecl reports whether a declaration starts here, where an expression could too.
func (p *parser) atDecl() bool {
	for t := p.tok; ; {
		switch {
		case t.Text == "@":
			return true
		case t.Kind == TokenKeyword:
			return declKeywords[t.Text].scopes != 0 || isModifierWord(t.Text)
		case p.unsupportedDecl(t) != "":
			return true
		case !isModifierWord(t.Text):
			return false
		}
		mayBeCall := t.Text != "nonisolated"
		if t = p.after(t); t.Text == "(" {
			t = p.lexer.afterClosing(t)
		}
		if t.LineStart && mayBeCall {
			return false
		}
	}
}

// unsupportedDecl names the feature of a declaration that starts at t and that swc lacks.
func (p *parser) unsupportedDecl(t Token) string {
	var feature string
	switch t.Text {
	case "actor", "distributed":
		feature = "actors"
	case "macro":
		feature = "macros"
	case "async":
		feature = "async functions and 'await'"
	default:
		return ""
	}
	if next := p.after(t); next.LineStart || next.Kind != TokenIdentifier && next.Text != "let" {
		return ""
	}
	return feature
}

func (p *parser) members(s scope) (decls []Decl) {
	for !p.atListEnd() {
		p.item("declarations", func() { decls = p.decl(decls, s) })
	}
	return decls
}

func (p *parser) memberBlock(s scope) []Decl {
	defer p.leave(p.enter())
	p.context = context{nesting: p.nesting}
	p.expect("{", "to start the list of members")
	decls := p.members(s)
	p.expect("}", "at end of the list of members")
	return decls
}

// decl appends the declaration at hand to decls; `case a, b` appends two.
func (p *parser) decl(decls []Decl, s scope) []Decl {
	head := p.declHead()
	if place, ok := declKeywords[p.tok.Text]; !ok {
		p.failAtNonDecl()
	} else if place.scopes&s == 0 {
		p.errorf(p.tokenSpan(), "'%s' declarations are only allowed %s", p.tok.Text, place.where)
	}
	keyword := p.word()
	if keyword.Name == "case" {
		return append(decls, commaSeparated(p, func() Decl { return p.caseDecl(head) })...)
	}
	d := p.declAfter(keyword)
	head.Span = p.from(head.Start)
	*d.Head() = head
	if op, ok := d.(*OperatorDecl); ok && !head.Modifiers.Has(ModPrefix|ModPostfix|ModInfix) {
		p.errorf(op.Name.Span, "write 'prefix', 'postfix' or 'infix' before 'operator'")
	}
	return append(decls, d)
}

func (p *parser) failAtNonDecl() {
	switch feature := p.unsupportedDecl(p.tok); {
	case feature != "":
		p.unsupported(feature)
	case p.tok.Kind == TokenPound:
		p.unsupported("macros and directives such as '" + p.tok.Text + "'")
	case p.tok.Kind == TokenInvalid:
		p.expected("declaration")
	}
	p.fail(p.tokenSpan(), "expected declaration")
}

func (p *parser) declAfter(keyword Ident) Decl {
	switch keyword.Name {
	case "let", "var":
		return p.varDecl(keyword.Name == "let")
	case "func":
		return p.funcDecl()
	case "init":
		return p.initDecl(keyword)
	case "deinit":
		return &DeinitDecl{Body: p.body(false)}
	case "subscript":
		return p.subscriptDecl(keyword)
	case "struct":
		return p.nominalDecl(Struct)
	case "enum":
		return p.nominalDecl(Enum)
	case "class":
		return p.nominalDecl(Class)
	case "protocol":
		return p.nominalDecl(Protocol)
	case "extension":
		return &ExtensionDecl{
			Type: p.typeExpr(), Inherits: p.inheritance(), Where: p.whereClause(), Members: p.memberBlock(extensionScope),
		}
	case "typealias":
		return p.typeAliasDecl()
	case "associatedtype":
		return p.associatedTypeDecl()
	case "import":
		return p.importDecl()
	case "operator":
		return p.operatorDecl()
	}
	return p.precedenceGroupDecl()
}

// body parses the body of a function or accessor. One that is read on demand is only skipped for now.
func (p *parser) body(isCoroutine bool) *Block {
	defer p.leave(p.context)
	p.context = context{nesting: p.nesting, inCoroutine: isCoroutine}
	const what = "to start the body"
	if p.cfg.OnDemand != nil && p.at("{") {
		if end, ok := p.lexer.closingEnd(p.tok.Offset, 0, false); ok {
			later := *p
			later.diags, later.cfg.OnDemand = p.cfg.OnDemand, nil
			block := &Block{Span: p.spanOf(p.tok.Offset, end)}
			block.parse = func() (stmts []Stmt) {
				later.completes(func() { stmts = later.block(what).stmts })
				return stmts
			}
			p.seek(end)
			return block
		}
	}
	return p.block(what)
}

func (p *parser) optionalBody(isCoroutine bool) *Block {
	if p.at("{") {
		return p.body(isCoroutine)
	}
	return nil
}

// genericSignature parses `<T>(parameters) -> Result where ...`.
func (p *parser) genericSignature(style paramStyle) (Generics, *Signature) {
	params, signature := p.genericParams(), p.signature(style)
	return Generics{params, p.whereClause()}, signature
}

func (p *parser) funcDecl() Decl {
	d := &FuncDecl{IsOperator: p.tok.Kind == TokenOperator}
	style := functionParam
	if d.IsOperator {
		// In `func ==<T>` the last character opens the generic parameters.
		if name, ok := strings.CutSuffix(p.tok.Text, "<"); ok && name != "" && p.peek().Kind == TokenIdentifier {
			p.tok.Text = name
		}
		d.Name, style = p.word(), operatorParam
	} else if p.at("init") {
		p.fail(p.tokenSpan(), "an initializer is declared without 'func'")
	} else {
		d.Name = p.identifier("a function name")
	}
	d.Generics, d.Signature = p.genericSignature(style)
	d.Body = p.optionalBody(false)
	return d
}

func (p *parser) initDecl(keyword Ident) Decl {
	d := &InitDecl{Name: keyword}
	if p.acceptSuffix("?") {
		d.Failability = Failable
	} else if p.acceptSuffix("!") {
		d.Failability = FailableUnwrapped
	}
	d.Generics, d.Signature = p.genericSignature(functionParam)
	if result := d.Signature.Result; result != nil {
		p.errorf(Span(result.Range()), "an initializer is written without a result type")
	}
	d.Body = p.optionalBody(false)
	return d
}

func (p *parser) subscriptDecl(keyword Ident) Decl {
	d := &SubscriptDecl{Name: keyword}
	d.Generics, d.Signature = p.genericSignature(subscriptParam)
	if d.Signature.Result == nil {
		p.expected("'->' and the element type of the subscript")
	}
	if !p.at("{") {
		p.expected("'{' to start the accessors of the subscript")
	}
	d.Accessors = p.accessors()
	return d
}

func (p *parser) nominalDecl(kind NominalKind) Decl {
	d := &NominalDecl{Kind: kind, Name: p.identifier("a type name")}
	if kind != Protocol {
		d.Generics.Params = p.genericParams()
	} else if p.at("<") {
		d.PrimaryTypes = angled(p, "primary associated type", func() Ident { return p.identifier("an associated type") })
	}
	d.Inherits = p.inheritance()
	d.Generics.Where = p.whereClause()
	d.Members = p.memberBlock(structScope << kind)
	return d
}

func (p *parser) caseDecl(head DeclHead) Decl {
	d := &CaseDecl{DeclHead: head, Name: p.identifier("a case name")}
	if p.atSameLine("(") {
		d.Payload = p.parameters(payloadParam)
	}
	if p.acceptEquals() {
		d.RawValue = p.expr()
	}
	d.Span = p.from(d.Name.Start)
	return d
}

func (p *parser) typeAliasDecl() Decl {
	d := &TypeAliasDecl{Name: p.identifier("a type name")}
	d.Generics.Params = p.genericParams()
	p.expect("=", "in a type alias")
	d.Type = p.typeExpr()
	d.Generics.Where = p.whereClause()
	return d
}

func (p *parser) associatedTypeDecl() Decl {
	d := &AssociatedTypeDecl{Name: p.identifier("a type name"), Inherits: p.inheritance()}
	if p.accept("=") {
		d.Default = p.typeExpr()
	}
	d.Where = p.whereClause()
	return d
}

func (p *parser) importDecl() Decl {
	d := &ImportDecl{OneName: p.tok.Kind == TokenKeyword && !p.tok.LineStart}
	if d.OneName {
		p.next()
	}
	d.Path = []Ident{p.identifier("a module name")}
	for p.accept(".") {
		d.Path = append(d.Path, p.memberName())
	}
	return d
}

func (p *parser) operatorDecl() Decl {
	if p.tok.Kind != TokenOperator {
		p.expected("an operator name")
	}
	d := &OperatorDecl{Name: p.word()}
	if p.accept(":") {
		d.Group = p.groupName()
	}
	return d
}

func (p *parser) groupName() Ident { return p.identifier("the name of a precedence group") }

func (p *parser) precedenceGroupDecl() Decl {
	d := &PrecedenceGroupDecl{Name: p.groupName()}
	p.expect("{", "after the name of a precedence group")
	for !p.accept("}") {
		switch at := p.tokenSpan(); p.label().Name {
		case "higherThan":
			d.HigherThan = commaSeparated(p, p.groupName)
		case "lowerThan":
			d.LowerThan = commaSeparated(p, p.groupName)
		case "associativity":
			d.Associativity = Associativity(p.choice("none", "left", "right"))
		case "assignment":
			d.Assignment = p.choice("false", "true") == 1
		default:
			p.fail(at, "expected 'higherThan:', 'lowerThan:', 'associativity:' or 'assignment:'")
		}
	}
	return d
}

// choice consumes one of the words and returns its index.
func (p *parser) choice(words ...string) int {
	for i, word := range words {
		if p.accept(word) {
			return i
		}
	}
	p.expected("'" + strings.Join(words, "' or '") + "'")
	return 0
}
