package llvm

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
)

// The graph of references among functions and globals, by which a module is split.

// part is a function or a global, as a node of the graph of references.
type part struct {
	function   *ir.Func
	global     *ir.Global
	size       int
	refs       []*part
	inlines    []*part // those of refs that it calls and may inline, once for each call
	uses       int
	plainCalls int   // the uses that are calls which may not inline it
	usesSlot   bool  // some call gives it an address in the caller's frame
	leader     *part // a part that must be in the same unit
	weight     int   // an estimate of LLVM's work
	home       *unit // that defines it, unless it is copied
	shared     bool  // used by another unit than its home
}

func (p *part) isExternal() bool {
	if p.function != nil {
		return len(p.function.Blocks) == 0
	}
	return p.global.Init == nil
}

func (p *part) isExported() bool {
	return !p.isExternal() && *p.linkage() == enum.LinkageNone
}

func (p *part) name() string {
	if p.function != nil {
		return p.function.GlobalName
	}
	return p.global.GlobalName
}

func (p *part) linkage() *enum.Linkage {
	if p.function != nil {
		return &p.function.Linkage
	}
	return &p.global.Linkage
}

func (p *part) isCopied() bool {
	if p.function != nil {
		return !p.isExternal() && !p.isExported() && p.size <= maxCopiedSize && p.plainCalls < p.uses && mayInline(p.function.FuncAttrs)
	}
	return p.global.UnnamedAddr == enum.UnnamedAddrUnnamedAddr
}

func (p *part) noteCall(call *ir.InstCall, callee *part) {
	if !mayInline(call.FuncAttrs) || !mayInline(callee.function.FuncAttrs) {
		callee.plainCalls++
		return
	}
	p.inlines = append(p.inlines, callee)
	callee.usesSlot = callee.usesSlot || slices.ContainsFunc(call.Args, isInSlot)
}

func (p *part) followsCaller() bool {
	return p.uses == 1 && !p.isExternal() && (p.size <= maxFollowerSize || p.usesSlot && p.size <= maxSlotUserSize)
}

func (p *part) root() *part {
	for p.leader != nil {
		p = p.leader
	}
	return p
}

func mayInline(attributes []ir.FuncAttribute) bool { return !includes(attributes, "noinline") }

func includes(attributes []ir.FuncAttribute, wanted Attribute) bool {
	return slices.ContainsFunc(attributes, func(a ir.FuncAttribute) bool {
		group, ok := a.(*ir.AttrGroupDef)
		return ok && includes(group.FuncAttrs, wanted) || a == wanted
	})
}

// reachableParts lists what the exported symbols lead to, with each function's twin in its place.
func (m *Module) reachableParts(twins map[Value]Value) (parts []*part) {
	known := map[Value]*part{}
	var from *part
	var visit func(v Value) *part
	visit = func(v Value) *part {
		switch v := v.(type) {
		case *ir.Arg:
			return visit(v.Value)
		case callee:
			return visit(v.Value)
		case address:
			return visit(v.Value)
		case symbol:
			return visit(v.Value)
		case *constant.Struct:
			for _, field := range v.Fields {
				visit(field)
			}
		case *ir.Func, *ir.Global:
			v = cmp.Or(twins[v], v)
			p := known[v]
			if p == nil {
				p = &part{}
				p.function, _ = v.(*ir.Func)
				p.global, _ = v.(*ir.Global)
				known[v], parts = p, append(parts, p)
			}
			if p.uses++; from != nil {
				from.refs = append(from.refs, p)
			}
			return p
		}
		return nil
	}
	for _, root := range m.exported {
		visit(root)
	}
	for i := 0; i < len(parts); i++ {
		if from = parts[i]; from.global != nil {
			visit(from.global.Init)
			continue
		}
		for _, block := range from.function.Blocks {
			from.size += len(block.Insts) + 1
			for _, operand := range block.Term.Operands() {
				visit(*operand)
			}
			for _, in := range block.Insts {
				call, _ := in.(*ir.InstCall)
				for j, operand := range in.Operands() {
					if p := visit(*operand); p != nil && j == 0 && call != nil {
						from.noteCall(call, p)
					}
				}
			}
		}
	}
	return parts
}
