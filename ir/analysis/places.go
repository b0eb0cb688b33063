package analysis

import (
	"swc/ir"
	"swc/ir/types"
)

// PlaceKind says what kind of memory an address leads into.
type PlaceKind uint8

const (
	Anywhere  PlaceKind = iota // an inout parameter, or what a coroutine yields
	InSlot                     // a stack slot of the function
	InField                    // a stored property of some object
	InBox                      // the contents of some box
	InGlobal                   // a global variable
	AtPointer                  // wherever an unsafe pointer leads, which includes the elements of collections
)

// Region is a set of memory locations that means the same in every function.
type Region struct {
	Kind   PlaceKind
	Owner  *types.Type // the class or box, or the type of what the path starts from
	Field  int
	Global *ir.Global
	Path   Path
	Type   *types.Type // of what is accessed; nil for bytes of any trivial type
}

// Place is the memory behind one address.
type Place struct {
	Region
	Base *ir.Value // the address that Path starts from
}

// Path is a chain of field numbers, a byte each, outermost lowest and plus one. A chain that does not fit is cut
// short, and so stands for more memory.
type Path uint64

func (p Path) inside(field int) Path {
	if field >= 255 {
		return 0
	}
	return p<<8 | Path(field+1)
}

func (p Path) overlaps(q Path) bool {
	for ; p != 0 && q != 0; p, q = p>>8, q>>8 {
		if byte(p) != byte(q) {
			return false
		}
	}
	return true
}

// BaseOf follows an address back through its projections, up to the start of a variable, property or pointee.
func BaseOf(addr *ir.Value) *ir.Value {
	for addr.Def != nil && addr.Def.Op.Info().Projects && addr.Def.Args[0].IsAddress() {
		addr = addr.Def.Args[0]
	}
	return addr
}

// PlaceOf describes an address.
func PlaceOf(addr *ir.Value) Place {
	p := Place{Region: Region{Type: addr.Type}, Base: BaseOf(addr)}
	for ; addr != p.Base; addr = addr.Def.Args[0] {
		switch addr.Def.Op {
		case ir.OpFieldAddr:
			p.Path = p.Path.inside(addr.Def.Index)
		case ir.OpUnwrapAddr:
			p.Path, p.Type = 0, addr.Def.Args[0].Type
		default:
			p.Path = 0
		}
	}
	p.Owner = p.Base.Type
	if def := p.Base.Def; def != nil {
		switch def.Op {
		case ir.OpAllocStack:
			p.Kind = InSlot
		case ir.OpObjectField:
			p.Kind, p.Owner, p.Field = InField, def.Args[0].Type, def.Index
		case ir.OpBoxAddr:
			p.Kind, p.Owner = InBox, def.Args[0].Type
		case ir.OpGlobalAddr:
			p.Kind, p.Global = InGlobal, def.Global
		case ir.OpPointerAddr:
			p.Kind = AtPointer
		}
	}
	p.Owner, p.Type = types.Unlabelled(p.Owner), types.Unlabelled(p.Type)
	return p
}

// variable is the whole property, box or global that the region is part of.
func (r Region) variable() Region {
	return Region{Kind: r.Kind, Owner: r.Owner, Field: r.Field, Global: r.Global}
}

func (r Region) isNamed() bool { return r.Kind == InField || r.Kind == InBox || r.Kind == InGlobal }

// Container is the object or box that must be alive for an address to be used. It is nil if there is none to be
// seen: the memory is then a variable's, or lies behind a pointer of unknown origin.
func Container(addr *ir.Value) *ir.Value {
	def := BaseOf(addr).Def
	switch {
	case def == nil:
		return nil
	case def.Op == ir.OpObjectField || def.Op == ir.OpBoxAddr:
		return def.Args[0]
	case def.Op != ir.OpPointerAddr:
		return nil
	}
	def = def.Args[0].Def
	for IsBuiltin(def, ir.BuiltinOffset) || IsBuiltin(def, ir.BuiltinConvert) {
		def = def.Args[0].Def
	}
	if IsBuiltin(def, ir.BuiltinTailAddress) {
		return def.Args[0]
	}
	return nil
}
