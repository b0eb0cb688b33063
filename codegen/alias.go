package codegen

import (
	"fmt"

	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/ir"
	"swc/ir/types"
)

// region says which memory an address can point into. Accesses to different regions never alias, and neither do
// accesses to different scalars, unless one of them is untyped.
type region struct {
	kind  regionKind
	owner any // a class's declaration, or the type of an element or of a box
	field int
}

type regionKind uint8

const (
	anyVariable regionKind = iota // some variable or a part of one, such as an inout parameter
	untyped                       // reached through a pointer, so it may have been stored as any type
	stackRegion
	globalRegion
	fieldRegion
	boxRegion
	tailRegion

	// The program's own addresses never point into the rest.
	counts
	bookkeeping // descriptor words, free lists and access records
	profileCounters
)

var (
	anywhere      = region{kind: anyVariable}
	behindPointer = region{kind: untyped}
	inStack       = region{kind: stackRegion}
)

// fieldOf is the region of a class's own field, or of a box's contents.
func fieldOf(owner *types.Type, index int) region {
	if owner.Kind == types.KindBox {
		return region{kind: boxRegion, owner: types.Unlabelled(owner)}
	}
	return region{fieldRegion, owner.Nominal, index} // whatever the arguments: an array upcast reuses the storage
}

// pointee is the region of the t that a pointer points to. It is known if the pointer is into a tail of that type.
func pointee(pointer *ir.Value, t *types.Type) region {
	for pointer.DefinedBy(ir.OpBuiltin) {
		switch in := pointer.Def; {
		case in.Builtin == ir.BuiltinOffset && in.Type == t, in.Builtin == ir.BuiltinConvert, in.Builtin == ir.BuiltinBitCast:
			pointer = in.Args[0]
		case in.Builtin != ir.BuiltinTailAddress || pointer.Type.Elem() != t:
			return behindPointer
		case t.IsTrivial():
			return region{kind: tailRegion, owner: types.Unlabelled(t)}
		default:
			return region{kind: tailRegion}
		}
	}
	return behindPointer
}

type aliasKey struct {
	region region
	scalar layout.Scalar
}

// aliasTag describes an access for LLVM's type-based alias analysis, to which a region is a struct of one scalar.
func (p *program) aliasTag(r region, scalar layout.Scalar) llvm.Note {
	if !p.Optimize {
		return nil
	}
	key := aliasKey{r, max(scalar, layout.I8)}
	if p.aliasTags[key] == nil {
		zero, root := llvm.Word(0), p.out.Node("swc")
		access := p.out.Node("data", root, zero)
		switch r.kind {
		case counts:
			access = p.out.Node("counts", root, zero)
		case bookkeeping:
			access = p.out.Node("bookkeeping", root, zero)
		case profileCounters:
			access = p.out.Node("profile", root, zero)
		case untyped:
		default:
			access = p.out.Node(scalarTypes[key.scalar].String(), access, zero)
		}
		base := access
		if untyped < r.kind && r.kind < counts {
			base = p.out.Node(fmt.Sprint("region ", len(p.aliasTags)), access, zero)
		}
		p.aliasTags[key] = p.out.Note("tbaa", base, access, zero)
	}
	return p.aliasTags[key]
}

// loadInternal and storeInternal access the runtime's own data.

func (b *builder) loadInternal(t llvm.Type, address llvm.Value, kind regionKind, notes ...llvm.Note) llvm.Value {
	return b.Load(t, address, llvm.Width(t)/8, append(notes, b.aliasTag(region{kind: kind}, 0))...)
}

func (b *builder) storeInternal(v, address llvm.Value, kind regionKind) {
	b.Store(v, address, llvm.Width(v.Type())/8, b.aliasTag(region{kind: kind}, 0))
}

// fact is metadata that is left out unless the optimizer runs.
func (p *program) fact(kind string, fields ...any) llvm.Note {
	if !p.Optimize {
		return nil
	}
	return p.out.Note(kind, fields...)
}
