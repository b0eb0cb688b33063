// Package representation says which types the module Representations can hold.
package representation

import (
	"fmt"
	"strings"

	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir"
	"swc/ir/types"
)

// Diagnose checks the concrete types that the program's own code makes values of. Specialization finds the rest.
func Diagnose(m *ir.Module, diags *diag.List) {
	checked := map[*types.Type]bool{}
	for _, fn := range m.Functions {
		for in := range fn.Insts {
			for _, v := range in.Results {
				if t := v.Type; isHolder(t) && !fn.Library && !checked[t] {
					checked[t] = true
					Check(m.Files, t, in.Loc.Pos, diags)
				}
			}
		}
	}
}

var holderNames = map[types.Known]string{types.KnownPackedArray: "PackedArray", types.KnownCLayout: "CLayout"}

func isHolder(t *types.Type) bool { return t.Is(types.KnownPackedArray) || t.Is(types.KnownCLayout) }

// Check reports an error if t is a concrete PackedArray or CLayout that cannot hold its argument.
func Check(files *source.FileSet, t *types.Type, at source.Pos, diags *diag.List) {
	if isHolder(t) && !t.HasParam() {
		CheckArgument(files, t.Nominal.Known, t.Elem(), at, diags)
	}
}

// CheckArgument reports an error if the holder, KnownPackedArray or KnownCLayout, cannot hold t.
func CheckArgument(files *source.FileSet, holder types.Known, t *types.Type, at source.Pos, diags *diag.List) {
	if reason := refusal(files, holder, t); reason != "" {
		diags.Errorf(source.At(at), "'%s' cannot hold '%v': %s", holderNames[holder], t, reason)
	}
}

func refusal(files *source.FileSet, holder types.Known, t *types.Type) string {
	s := search{files: files, inC: holder == types.KnownCLayout, fitting: map[*types.Type]bool{}}
	path, misfit := s.find(t)
	if misfit == nil {
		return ""
	}
	flaw := "has no counterpart in C"
	if !misfit.IsTrivial() {
		flaw = "holds a reference"
	}
	if len(path) == 0 {
		return "it " + flaw
	}
	if misfit.IsReferenceStorage() || misfit.Kind == types.KindBox {
		misfit = misfit.Elem()
	}
	return fmt.Sprintf("its field '%s' of type '%v' %s", strings.Join(path, "."), misfit, flaw)
}

type search struct {
	files   *source.FileSet
	inC     bool
	fitting map[*types.Type]bool
}

// find returns the first part of t that does not fit, if there is one, and the names that lead to it. It does not
// name the parts of a library type, which mean nothing to a user.
func (s *search) find(t *types.Type) (path []string, misfit *types.Type) {
	if s.fitting[t] || !s.inC && t.IsTrivial() || s.inC && isAsInC(t) {
		return nil, nil
	}
	inLibrary := t.Kind == types.KindNominal && s.files.Position(t.Nominal.Pos).File.Library
	switch {
	case t.IsEnum() && !s.inC && !inLibrary:
		for i, c := range t.Nominal.Cases.Get() {
			if payload := t.PayloadType(i); payload != nil && !payload.IsTrivial() {
				path, misfit = s.find(payload)
				return append([]string{c.Name}, path...), misfit
			}
		}
	case t.Kind == types.KindTuple || t.IsStruct() && (!inLibrary || t.Nominal.Module != "Swift" && t.IsTrivial()):
		for i := range t.NumFields() {
			if path, misfit = s.find(t.FieldType(i)); misfit != nil {
				return append([]string{t.FieldName(i)}, path...), misfit
			}
		}
		s.fitting[t] = true
		return nil, nil
	}
	return nil, t
}

func isAsInC(t *types.Type) bool {
	return t.Primitive() != types.NotPrimitive || t.IsPlainEnum() || t.Record() != nil || t.Is(types.KnownCLayout) ||
		t.IsOptional() && t.Elem().Primitive() == types.Pointer
}
