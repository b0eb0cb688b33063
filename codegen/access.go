package codegen

import (
	"swc/codegen/llvm"
	"swc/ir"
)

// The words of an access record; see runtime/c/access.c. The records of the accesses in progress form a list.
const outerAccessOffset, accessAddressOffset, accessModifiesOffset, accessSize = 0, word, 2 * word, 3 * word

func (b *builder) accessList() llvm.Value { return b.out.ImportThreadLocal("swc_accesses") }

// beginAccess checks a tracked access against those in progress. Its token is its record, or empty if it needs none.
func (b *body) beginAccess(in *ir.Inst, rest []*ir.Inst) {
	// Variables of no size can share an address.
	if !in.Has(ir.Tracked) || b.Unchecked || b.layouts.Of(in.Args[0].Type).Size == 0 {
		b.bind(in.Result(), nil)
		return
	}
	address, modifies := b.valueOf(in.Args[0])[0], llvm.Word(0)
	if in.Has(ir.Modify) {
		modifies = llvm.Word(1)
	}
	outer := b.loadInternal(llvm.Ptr, b.accessList(), bookkeeping)
	b.If(b.Compare(llvm.NotEqual, outer, llvm.Null), func() {
		b.callRuntime("swc_check_access", llvm.Void, address, modifies, b.position(in.Loc))
	}, b.rarely())
	if endsBeforeAnyOther(in.Result(), rest) {
		b.bind(in.Result(), nil)
		return
	}
	record := b.reserve(accessSize, word)
	b.storeInternal(outer, b.Offset(record, outerAccessOffset), bookkeeping)
	b.storeInternal(address, b.Offset(record, accessAddressOffset), bookkeeping)
	b.storeInternal(modifies, b.Offset(record, accessModifiesOffset), bookkeeping)
	b.storeInternal(record, b.accessList(), bookkeeping)
	b.bind(in.Result(), value{record})
}

// endsBeforeAnyOther reports whether no other access can begin before this one ends, so none needs to know of it.
func endsBeforeAnyOther(token *ir.Value, rest []*ir.Inst) bool {
	for _, in := range rest {
		if in.Op == ir.OpEndAccess && in.Args[0] == token {
			return true
		}
		if in.Effects()&ir.RunsCode != 0 || in.Op == ir.OpBeginAccess && in.Has(ir.Tracked) {
			break
		}
	}
	return false
}

func (b *builder) endAccess(token value) {
	if len(token) == 0 {
		return
	}
	b.outline("end access", nil, llvm.Void, token, func(b *builder, args []llvm.Value) {
		record := args[0]
		b.IfElse(b.Compare(llvm.NotEqual, b.loadInternal(llvm.Ptr, b.accessList(), bookkeeping), record),
			func() { b.callRuntime("swc_unlink_access", llvm.Void, record) },
			func() {
				b.storeInternal(b.loadInternal(llvm.Ptr, b.Offset(record, outerAccessOffset), bookkeeping), b.accessList(), bookkeeping)
			})
		b.Return()
	})
}
