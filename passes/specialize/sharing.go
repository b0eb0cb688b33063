package specialize

import (
	"fmt"

	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
	"swc/passes/specialize/cast"
)

// Sharing compiles generic functions once for all types. Package shared implements it, with what Specializer, Emitter
// and Body export. Static code meets the types that shared code makes only as stand-in classes.
type Sharing interface {
	// Start comes first. It brings the stand-ins to life, so the specializer may call back before it returns.
	Start()
	// DefineForwarder gives an instance a body that calls the shared function.
	DefineForwarder(fn *ir.Function)
	// DefineExternal gives a body to an external function if that is one of shared code's own.
	DefineExternal(fn *ir.Function)
	// PlanDependentCast plans a cast of which a type has variables.
	PlanDependentCast(from, to *types.Type) cast.Plan

	// These give a stand-in's deinit, and its entries in the slot of an overridable method and of an opening call.
	StandInDeinit(class *types.Type) *ir.Function
	StandInOverride(signature *ir.Function, method ir.Instance) *ir.Function
	OpeningAdapter(signature *ir.Function, call ir.Instance, class *types.Type) *ir.Function

	// CastStandIn adds to a cast function the case that v is behind that stand-in.
	CastStandIn(e *Emitter, v *ir.Value, class, to *types.Type)
	// VisitStandIn shows a reflection visitor the real value.
	VisitStandIn(e *Emitter, child *ir.Value, label string, visitor *ir.Value) *ir.Value

	// Settle is called whenever no job is left, and may make more.
	Settle()
	// StartUp makes the function that must run first, once all else is made.
	StartUp() *ir.Function
}

func (s *Specializer) canShare() bool { return s.options.Share != nil }

// MustShare reports whether all the type arguments of a generic function are to be variables.
func (s *Specializer) MustShare(generic *ir.Function) bool {
	return s.policy[generic] != "" || s.sharesOnRequest(generic)
}

func (s *Specializer) sharesOnRequest(generic *ir.Function) bool {
	return s.options.ShareAll && !generic.Library && len(generic.Generics.AllParams()) > 0 && !s.options.exempt[generic]
}

func (s *Specializer) remarkOnSharing() {
	for _, fn := range s.functions {
		if generic := fn.Origin.Func; fn.Shared && generic != nil {
			reason := "its type arguments are known only at run time"
			if s.policy[generic] != "" {
				reason = s.policy[generic]
			} else if s.MustShare(generic) {
				reason = "specialization is turned off"
			}
			s.Module.Remarks.Keep(generic, ir.Reason{Cause: ir.SharedGeneric, Text: reason})
		}
	}
}

// Unsupported reports something that shared code cannot do.
func (s *Specializer) Unsupported(format string, args ...any) {
	for j := s.current; j != nil; j = j.parent {
		if generic, ok := j.template.(*ir.Function); ok && s.policy[generic] == "" && s.sharesOnRequest(generic) {
			s.options.exempt[generic] = true // the next attempt specializes it
			panic(abandoned{})
		}
	}
	if !s.diags.HasErrors() {
		s.diags.Errorf(source.At(s.site), "%s is not supported yet in generic code that is not specialized", fmt.Sprintf(format, args...))
	}
	panic(abandoned{})
}

// abandoned unwinds from an error that has been reported, or for another attempt.
type abandoned struct{}
