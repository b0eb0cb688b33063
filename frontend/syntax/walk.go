package syntax

// Inspect calls visit for n and then, if that returns true, for each of its children in source order.
// It parses the library bodies it enters, and sees an operator sequence unfolded.
func Inspect(n Node, visit func(Node) bool) { inspector(visit).node(n) }

type inspector func(Node) bool

func each[N Node](v inspector, nodes []N) {
	for _, n := range nodes {
		v.node(n)
	}
}

func (v inspector) nodes(nodes ...Node) { each(v, nodes) }

func (v inspector) node(n Node) {
	if n == nil || !v(n) {
		return
	}
	switch n := n.(type) {
	case Decl:
		each(v, n.Head().Attributes)
		v.decl(n)
	case Stmt:
		v.stmt(n)
	case Expr:
		v.expr(n)
	case Pattern:
		v.pattern(n)
	case TypeExpr:
		v.typeExpr(n)
	default:
		v.part(n)
	}
}

func (v inspector) body(b *Block) {
	if b != nil {
		v.node(b)
	}
}

func (v inspector) args(args []Arg) {
	for _, a := range args {
		v.node(a.Value)
	}
}

func (v inspector) generics(g Generics) {
	each(v, g.Params)
	each(v, g.Where)
}

func (v inspector) part(n Node) {
	switch n := n.(type) {
	case *File:
		each(v, n.Stmts)
	case *Attribute:
		v.args(n.Args)
	case *Param:
		each(v, n.Attributes)
		v.nodes(n.Type, n.Default)
	case *Signature:
		each(v, n.Params)
		v.nodes(n.ThrownType, n.Result)
	case *GenericParam:
		v.node(n.Bound)
	case *Requirement:
		v.nodes(n.Left, n.Right)
	case *Binding:
		v.nodes(n.Pattern, n.Type, n.Init)
		each(v, n.Accessors)
	case *Condition:
		v.nodes(n.Pattern, n.Type, n.Value)
	case *SwitchCase:
		each(v, n.Items)
		each(v, n.Body)
	case *CaseItem:
		v.nodes(n.Pattern, n.Where)
	case *CatchClause:
		each(v, n.Items)
		v.body(n.Body)
	case *Segment:
		v.args(n.Args)
	case *Capture:
		v.node(n.Value)
	case *KeyPathComponent:
		v.args(n.Args)
	}
}

func (v inspector) decl(d Decl) {
	switch d := d.(type) {
	case *VarDecl:
		each(v, d.Bindings)
	case *Accessor:
		v.node(d.ThrownType)
		v.body(d.Body)
	case *FuncDecl:
		v.generics(d.Generics)
		v.node(d.Signature)
		v.body(d.Body)
	case *InitDecl:
		v.generics(d.Generics)
		v.node(d.Signature)
		v.body(d.Body)
	case *DeinitDecl:
		v.body(d.Body)
	case *SubscriptDecl:
		v.generics(d.Generics)
		v.node(d.Signature)
		each(v, d.Accessors)
	case *NominalDecl:
		v.generics(d.Generics)
		each(v, d.Inherits)
		each(v, d.Members)
	case *ExtensionDecl:
		v.node(d.Type)
		each(v, d.Inherits)
		each(v, d.Where)
		each(v, d.Members)
	case *CaseDecl:
		each(v, d.Payload)
		v.node(d.RawValue)
	case *TypeAliasDecl:
		v.generics(d.Generics)
		v.node(d.Type)
	case *AssociatedTypeDecl:
		each(v, d.Inherits)
		v.node(d.Default)
		each(v, d.Where)
	}
}

func (v inspector) stmt(s Stmt) {
	switch s := s.(type) {
	case *Block:
		each(v, s.Stmts())
	case *DeclStmt:
		v.node(s.Decl)
	case *ExprStmt:
		v.node(s.X)
	case *IfStmt:
		each(v, s.Conditions)
		v.nodes(s.Then, s.Else)
	case *GuardStmt:
		each(v, s.Conditions)
		v.node(s.Else)
	case *WhileStmt:
		each(v, s.Conditions)
		v.node(s.Body)
	case *RepeatStmt:
		v.nodes(s.Body, s.Condition)
	case *ForStmt:
		v.nodes(s.Pattern, s.Type, s.Sequence, s.Where, s.Body)
	case *SwitchStmt:
		v.node(s.Subject)
		each(v, s.Cases)
	case *DoStmt:
		v.nodes(s.ThrownType, s.Body)
		each(v, s.Catches)
	case *DeferStmt:
		v.node(s.Body)
	case *ReturnStmt:
		v.node(s.Value)
	case *ThrowStmt:
		v.node(s.Value)
	case *YieldStmt:
		v.node(s.Value)
	}
}

func (v inspector) expr(e Expr) {
	switch e := e.(type) {
	case *InterpolatedString:
		each(v, e.Segments)
	case *ArrayLiteral:
		each(v, e.Elements)
	case *DictionaryLiteral:
		for i, key := range e.Keys {
			v.nodes(key, e.Values[i])
		}
	case *NameExpr:
		each(v, e.GenericArgs)
	case *MemberExpr:
		v.node(e.Base)
		each(v, e.GenericArgs)
	case *CallExpr:
		v.node(e.Callee)
		v.args(e.Args)
	case *SubscriptExpr:
		v.node(e.Base)
		v.args(e.Args)
	case *ParenExpr:
		v.node(e.X)
	case *TupleExpr:
		v.args(e.Elements)
	case *PrefixExpr:
		v.nodes(e.Op, e.X)
	case *PostfixExpr:
		v.nodes(e.X, e.Op)
	case *InoutExpr:
		v.node(e.X)
	case *ForceExpr:
		v.node(e.X)
	case *BindOptionalExpr:
		v.node(e.X)
	case *OptionalChainExpr:
		v.node(e.X)
	case *TryExpr:
		v.node(e.X)
	case *OwnershipExpr:
		v.node(e.X)
	case *SequenceExpr:
		v.node(e.First)
		for _, item := range e.Rest {
			v.nodes(item.Middle, item.Type, item.Operand)
		}
	case *BinaryExpr:
		v.nodes(e.Left, e.Op, e.Right)
	case *AssignExpr:
		v.nodes(e.Target, e.Value)
	case *TernaryExpr:
		v.nodes(e.Condition, e.Then, e.Else)
	case *CastExpr:
		v.nodes(e.X, e.Type)
	case *ClosureExpr:
		each(v, e.Captures)
		if e.Signature != nil {
			v.node(e.Signature)
		}
		v.node(e.Body)
	case *StmtExpr:
		v.node(e.Stmt)
	case *KeyPathExpr:
		v.node(e.Root)
		each(v, e.Components)
	case *TypeValueExpr:
		v.node(e.Type)
	}
}

func (v inspector) pattern(p Pattern) {
	switch p := p.(type) {
	case *TuplePattern:
		v.patternElements(p.Elements)
	case *EnumPattern:
		v.node(p.Type)
		v.patternElements(p.Payload)
	case *OptionalPattern:
		v.node(p.Sub)
	case *CastPattern:
		v.nodes(p.Sub, p.Type)
	case *ExprPattern:
		v.node(p.X)
	}
}

func (v inspector) patternElements(elements []PatternElement) {
	for _, element := range elements {
		v.node(element.Pattern)
	}
}

func (v inspector) typeExpr(t TypeExpr) {
	switch t := t.(type) {
	case *NamedType:
		v.node(t.Base)
		each(v, t.Args)
	case *ArrayType:
		v.node(t.Element)
	case *DictionaryType:
		v.nodes(t.Key, t.Value)
	case *OptionalType:
		v.node(t.Wrapped)
	case *TupleType:
		for _, element := range t.Elements {
			v.node(element.Type)
		}
	case *FunctionType:
		v.node(t.Signature)
	case *MetatypeType:
		v.node(t.Base)
	case *CompositionType:
		each(v, t.Members)
	case *OpaqueType:
		v.node(t.Constraint)
	case *ExistentialType:
		v.node(t.Constraint)
	case *SuppressedType:
		v.node(t.Protocol)
	}
}
