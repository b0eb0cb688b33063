package syntax

import (
	"maps"
	"slices"

	"swc/internal/diag"
	"swc/internal/suggest"
)

// The groups that the language itself refers to. The library declares them.
const (
	assignmentGroup = "AssignmentPrecedence"
	ternaryGroup    = "TernaryPrecedence"
	castingGroup    = "CastingPrecedence"
	defaultGroup    = "DefaultPrecedence"
)

type operatorKey struct {
	name   string
	fixity Modifiers
}

// Operators is the table of the operators and precedence groups that a module can use.
type Operators struct {
	diags     *diag.List
	operators map[operatorKey]*OperatorDecl
	groups    map[string]*PrecedenceGroupDecl
	below     map[string][]string // the groups directly lower than each group
	higher    map[[2]string]bool  // memo of isHigher
}

// NewOperators collects and checks the operator and precedence group declarations of a module's files. They hide the
// imported ones of the same name, of which the later hide the earlier.
func NewOperators(imported []*Operators, files []*File, diags *diag.List) *Operators {
	o := &Operators{
		diags:     diags,
		operators: map[operatorKey]*OperatorDecl{},
		groups:    map[string]*PrecedenceGroupDecl{},
		below:     map[string][]string{},
		higher:    map[[2]string]bool{},
	}
	for _, other := range imported {
		maps.Copy(o.operators, other.operators)
		maps.Copy(o.groups, other.groups)
		for group, lower := range other.below {
			o.below[group] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(o.below[group], lower))))
		}
	}
	var decls []Decl
	for _, f := range files {
		o.declare(f.Decls()) // several files may declare one name
		decls = append(decls, f.Decls()...)
	}
	o.relate(decls)
	return o
}

func (o *Operators) declare(decls []Decl) {
	seen := map[operatorKey]bool{}
	claim := func(name Ident, fixity Modifiers, what string) {
		if seen[operatorKey{name.Name, fixity}] {
			o.diags.Errorf(name.Range(), "%s '%s' redeclared", what, name.Name)
		}
		seen[operatorKey{name.Name, fixity}] = true
	}
	for _, d := range decls {
		switch d := d.(type) {
		case *OperatorDecl:
			fixity := d.Modifiers & (ModPrefix | ModPostfix | ModInfix)
			claim(d.Name, fixity, "operator")
			o.operators[operatorKey{d.Name.Name, fixity}] = d
		case *PrecedenceGroupDecl:
			claim(d.Name, 0, "precedence group")
			o.groups[d.Name.Name] = d
		}
	}
}

func (o *Operators) relate(decls []Decl) {
	known := func(group Ident) bool {
		if o.groups[group.Name] == nil {
			o.diags.Errorf(group.Range(), "unknown precedence group '%s'", group.Name)
		}
		return o.groups[group.Name] != nil
	}
	order := func(high, low string, at Ident) {
		if high == low || o.reaches(low, high, map[string]bool{}) {
			o.diags.Errorf(at.Range(), "cycle in the order of precedence groups '%s' and '%s'", high, low)
			return
		}
		o.below[high] = append(o.below[high], low)
	}
	for _, d := range decls {
		switch d := d.(type) {
		case *OperatorDecl:
			if d.Group.Name != "" {
				known(d.Group)
			}
		case *PrecedenceGroupDecl:
			for _, low := range d.HigherThan {
				if known(low) {
					order(d.Name.Name, low.Name, low)
				}
			}
			for _, high := range d.LowerThan {
				if known(high) {
					order(high.Name, d.Name.Name, high)
				}
			}
		}
	}
}

// Declared reports whether an operator is declared with the fixity ModPrefix, ModPostfix or ModInfix.
func (o *Operators) Declared(name string, fixity Modifiers) bool {
	return o.operators[operatorKey{name, fixity}] != nil
}

func (o *Operators) reaches(from, to string, seen map[string]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	for _, next := range o.below[from] {
		if next == to || o.reaches(next, to, seen) {
			return true
		}
	}
	return false
}

func (o *Operators) isHigher(a, b *PrecedenceGroupDecl) bool {
	key := [2]string{a.Name.Name, b.Name.Name}
	higher, ok := o.higher[key]
	if !ok {
		higher = o.reaches(key[0], key[1], map[string]bool{})
		o.higher[key] = higher
	}
	return higher
}

// pendingOperator is an operator whose right operand is not complete yet.
type pendingOperator struct {
	left  Expr
	item  *SequenceItem
	group *PrecedenceGroupDecl
}

// Fold returns the tree of BinaryExpr, AssignExpr, TernaryExpr and CastExpr nodes that seq stands for,
// or a BadExpr after reporting an error. Sequences inside its operands stay as they are. Every call
// returns the same nodes.
func (o *Operators) Fold(seq *SequenceExpr) Expr {
	if seq.folded == nil {
		if seq.folded = o.fold(seq); seq.folded == nil {
			seq.folded = &BadExpr{seq.Span}
		}
	}
	return seq.folded
}

func (o *Operators) fold(seq *SequenceExpr) Expr {
	var stack []pendingOperator
	operand := seq.First
	for i := range seq.Rest {
		item := &seq.Rest[i]
		group := o.groupOf(item)
		if group == nil {
			return nil
		}
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			side := o.associate(top.group, group, item.Op)
			if side == AssocNone {
				return nil
			}
			if side == AssocRight {
				break
			}
			operand, stack = top.apply(operand), stack[:len(stack)-1]
		}
		if item.Kind == SeqCast {
			span := Span{operand.Range().Start, item.Type.Range().End}
			operand = &CastExpr{Span: span, Kind: item.Cast, Op: item.Op, X: operand, Type: item.Type}
			continue
		}
		if _, ok := item.Operand.(*TryExpr); ok && item.Kind == SeqBinary && !group.Assignment {
			o.diags.Errorf(item.Operand.Range(), "'try' covers only what is on its right; move it to the start of the expression")
		}
		stack = append(stack, pendingOperator{operand, item, group})
		operand = item.Operand
	}
	for i := len(stack) - 1; i >= 0; i-- {
		operand = stack[i].apply(operand)
	}
	return operand
}

func (o *Operators) groupOf(item *SequenceItem) *PrecedenceGroupDecl {
	name := [...]string{defaultGroup, assignmentGroup, ternaryGroup, castingGroup}[item.Kind]
	if item.Kind == SeqBinary {
		decl := o.operators[operatorKey{item.Op.Name, ModInfix}]
		switch {
		case decl == nil && (o.Declared(item.Op.Name, ModPrefix) || o.Declared(item.Op.Name, ModPostfix)):
			o.diags.Errorf(item.Op.Range(), "'%s' is not a binary operator", item.Op.Name)
			return nil
		case decl == nil:
			o.diags.Errorf(item.Op.Range(), "cannot find operator '%s' in scope%s", item.Op.Name, suggest.Instead(item.Op.Name))
			return nil
		case decl.Group.Name != "":
			name = decl.Group.Name
		}
	}
	if o.groups[name] == nil {
		o.diags.Errorf(item.Op.Range(), "unknown precedence group '%s'", name)
	}
	return o.groups[name]
}

// associate says which of two adjacent operators takes the operand between them.
func (o *Operators) associate(left, right *PrecedenceGroupDecl, at Ident) Associativity {
	switch {
	case left == right && left.Associativity != AssocNone:
		return left.Associativity
	case left == right && left.Name.Name == "ComparisonPrecedence":
		o.diags.Errorf(at.Range(), "comparisons do not chain; join two with '&&', or add parentheses")
	case left == right:
		o.diags.Errorf(at.Range(), "operators of '%s' do not chain; add parentheses", left.Name.Name)
	case o.isHigher(left, right):
		return AssocLeft
	case o.isHigher(right, left):
		return AssocRight
	default:
		o.diags.Errorf(at.Range(), "neither '%s' nor '%s' binds tighter than the other; add parentheses",
			left.Name.Name, right.Name.Name)
	}
	return AssocNone
}

func (p pendingOperator) apply(right Expr) Expr {
	span := Span{p.left.Range().Start, right.Range().End}
	if chain, ok := p.left.(*OptionalChainExpr); ok && p.group.Assignment {
		p.left = chain.X
		return &OptionalChainExpr{span, p.apply(right)}
	}
	switch p.item.Kind {
	case SeqAssign:
		return &AssignExpr{span, p.left, right}
	case SeqTernary:
		return &TernaryExpr{span, p.left, p.item.Middle, right}
	}
	return &BinaryExpr{span, operatorName(p.item.Op), p.left, right}
}

func operatorName(op Ident) *NameExpr {
	return &NameExpr{Span: op.Span, Name: op.Name, IsOperator: true}
}
