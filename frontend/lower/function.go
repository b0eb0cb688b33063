package lower

import (
	"math"
	"slices"

	"swc/frontend/lower/flow"
	"swc/frontend/typed"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// function is the state of lowering one body.
type function struct {
	ir.Builder
	module *module
	body   *body

	// limbo takes the instructions that follow a jump, and is no part of the function.
	limbo     *ir.Block
	cleanups  []*cleanup
	variables map[*typed.Var]*variable
	closures  map[*ir.Value]*body       // the closures that do not escape
	given     map[typed.Expr]operand    // see bindOperands
	returned  map[*ir.Value]*types.Type // see loose_tuple.go
	declared  int                       // variables so far
	isHidden  func(*variable) bool      // see hiding
	excused   []*ir.Block               // see endAtFalseAssertion
	tracker   flow.Tracker
	storage   *ir.Value // see beginStorage

	scope     node // the innermost block
	enclosing node // the innermost call or full expression; see temporary.go
	region    int  // names the innermost construct that branches; see inRegion
	regions   int  // so far

	returns  *destination
	errors   *destination // nil where nothing can be thrown
	unwinds  *destination
	impasse  *destination // for paths that the checker has ruled out
	finishes *destination // where an initializer succeeds
	chain    *destination // where the innermost optional chain fails
	cases    map[*typed.Case]*destination
	breaks   map[typed.Stmt]*destination
	repeats  map[typed.Stmt]*destination
}

func lowerFunction(m *module, b *body, out *ir.Function) {
	defer ir.Blame(out)
	f := &function{
		Builder: ir.Builder{Func: out, Block: out.NewBlock(), Loc: ir.Loc{Pos: out.Pos}},
		module:  m, body: b, limbo: &ir.Block{Func: out},
		variables: map[*typed.Var]*variable{},
		isHidden:  func(*variable) bool { return false },
		closures:  map[*ir.Value]*body{},
		cases:     map[*typed.Case]*destination{},
		given:     map[typed.Expr]operand{},
		returned:  map[*ir.Value]*types.Type{},
		breaks:    map[typed.Stmt]*destination{},
		repeats:   map[typed.Stmt]*destination{},
		returns:   &destination{exit: ir.OpReturn, params: []*types.Type{out.Result}},
		unwinds:   &destination{exit: ir.OpUnwind, unwinding: true},
		impasse:   &destination{exit: ir.OpUnreachable, depth: math.MaxInt},
	}
	if out.Thrown != nil {
		f.errors = &destination{exit: ir.OpThrow, params: []*types.Type{out.Thrown}, unwinding: true}
	}
	switch block := b.fn.Body.Get(); {
	case block == nil:
		f.unreachable()
	case b.fn.Kind == typed.Ordinary:
		f.ordinaryBody(block)
	default:
		f.initializerBody(block)
	}
	out.Blocks = out.ReversePostorder()
	if !out.Library {
		flow.FoldConstants(out, m.diags)
	}
	flow.ReportReachable(out, f.excused, m.diags)
	f.tracker.Resolve(out, &m.Library, m.diags)
	tidy(out)
}

// bindParameters binds the parameters from the given one on, and the captures.
func (f *function) bindParameters(first int) {
	params, values := parameters(f.body.fn), f.Func.Entry().Params
	for i := first; i < len(params); i++ {
		if values[i].IsAddress() {
			f.bindInout(params[i], values[i])
		} else if values[i].Ownership == ir.Borrowed {
			f.variables[params[i]] = &variable{value: values[i]}
		} else {
			f.bind(params[i], f.temporary(values[i]))
		}
	}
	for i, v := range f.body.captures {
		f.bindCapture(v, values[len(params)+i])
	}
}

func (f *function) ordinaryBody(block *typed.Block) {
	f.bindParameters(0)
	f.bindOperands()
	f.block(block)
	f.at(f.closingBrace())
	if n := len(block.Stmts); n > 0 && f.Func.Result != types.Void {
		if last, ok := block.Stmts[n-1].(*typed.Eval); ok && last.Value.Info().Type == f.body.fn.Result && !f.isAssignable(last.Value) {
			f.at(last.Pos) // it lacks only the keyword
		}
	}
	switch result := f.Func.Result; {
	case result == types.Void:
		f.leave(f.returns, f.Void())
	case slices.ContainsFunc(f.body.fn.Params, func(p *typed.Var) bool { return p.Type.IsUninhabited() }):
		f.unreachable() // nothing can call it
	case result.IsUninhabited():
		f.diagnose("a function that gives '" + result.String() + "' must not reach its end; call one such as 'fatalError()'")
	case f.body.closure:
		f.diagnose("this closure can reach its end without returning '" + f.body.fn.Result.String() + "'")
	default:
		f.diagnose("this function can reach its end without returning '" + f.body.fn.Result.String() + "'")
	}
}

func (f *function) closingBrace() source.Pos {
	r := f.body.fn.Range
	return max(r.Start, r.End-1)
}

// diagnose ends the block with an error that is reported if the block turns out to be reachable.
func (f *function) diagnose(message string) {
	f.Emit(&ir.Inst{Op: ir.OpDiagnose, Text: message})
	f.Block = f.limbo
}

func (f *function) errorf(format string, args ...any) {
	f.module.diags.Errorf(f.here(), format, args...)
}

func (f *function) here() source.Range { return source.At(f.Loc.Pos) }

// at sets the position of the instructions to come, if pos is one, and returns the one before.
func (f *function) at(pos source.Pos) source.Pos {
	before := f.Loc.Pos
	if pos.IsValid() {
		f.Loc.Pos = pos
	}
	return before
}

// inRegion lowers a construct that branches. A variable can be moved only in the region that declared it, where all
// later code comes after the move.
func (f *function) inRegion(lower func()) {
	outer := f.region
	f.regions++
	f.region = f.regions
	lower()
	f.region = outer
}

func (f *function) canonical(t *types.Type) *types.Type { return canonical(f.Func.Generics, t) }
func (f *function) typeOf(e typed.Expr) *types.Type     { return f.canonical(e.Info().Type) }
