package codegen

import (
	"swc/codegen/llvm"
	"swc/ir/types"
)

// The words of a type's descriptor. A box's has only the first.
const (
	destroyEntry       = iota // destroys and frees an instance of a class
	copyBufferEntry           // the value witnesses, which are null if an existential's buffer needs none
	destroyBufferEntry        //
	nameEntry                 //
	qualifiedNameEntry        //
	classNumberEntry          // zero unless it is a class
	classCountEntry           // of the class and its subclasses
	firstMethodEntry          // the methods that open Any and AnyObject, and then a class's own, superclass's first
)

// tableKey identifies static data about a type.
type tableKey struct {
	name     string
	subject  *types.Type
	protocol *types.Protocol
}

// table names read-only words, and has entries supply them once.
func (p *program) table(key tableKey, entries func() []llvm.Constant) llvm.Constant {
	if p.tables[key] == nil {
		table := p.out.Table(key.name+" "+key.subject.String(), word)
		p.tables[key] = table.Address
		p.later(func() { table.Set(llvm.Record(entries()...)) })
	}
	return p.tables[key]
}

// layoutRecord is the Layout of runtime/c/shared.h.
func (p *program) layoutRecord(t *types.Type) llvm.Constant {
	return p.table(tableKey{name: "layout", subject: t}, func() (entries []llvm.Constant) {
		instanceSize, descriptorSize := 0, 0
		if t.IsClass() {
			instanceSize, descriptorSize = p.layouts.Object(t).Size, p.methodsEnd(t)*word
		}
		for _, n := range append(p.layouts.Words(t), instanceSize, descriptorSize) {
			entries = append(entries, llvm.Word(n))
		}
		return entries
	})
}

// methodsEnd is the index after the last method of a class's descriptor. The class may be nil.
func (p *program) methodsEnd(class *types.Type) int {
	end := firstMethodEntry + len(p.methodLists[nil])
	for _, owner := range lineage(class) {
		end += len(p.methodLists[owner])
	}
	return end
}

func (b *builder) tableEntry(table llvm.Value, index int) llvm.Value {
	return b.Load(llvm.Ptr, b.Offset(table, index*word), word, b.fact("invariant.load"))
}

// descriptor is the address that identifies a type at run time.
func (p *program) descriptor(t *types.Type) llvm.Constant {
	return p.table(tableKey{name: "descriptor", subject: t}, func() []llvm.Constant { return p.descriptorEntries(t) })
}

func (p *program) descriptorEntries(t *types.Type) []llvm.Constant {
	if t.Kind == types.KindBox {
		return []llvm.Constant{p.destructor(t).Address}
	}
	entries := make([]llvm.Constant, firstMethodEntry)
	for i := range entries {
		entries[i] = llvm.Null
	}
	if p.has(t, hasInstances) {
		entries[destroyEntry] = p.destructor(t).Address
	}
	if p.has(t, isInBuffer) {
		entries[copyBufferEntry], entries[destroyBufferEntry] = p.valueWitness(t, up), p.valueWitness(t, down)
	}
	for _, style := range []types.Style{types.Plain, types.Qualified} {
		if p.dynamicNames[style] {
			entries[nameEntries[style]] = p.out.Text(t.Spelled(style))
		}
	}
	entries = append(entries, p.implementations(nil, t)...)
	if t.IsClass() {
		node := p.classes.node(t)
		entries[classNumberEntry] = llvm.Late(func() int { return node.first })
		entries[classCountEntry] = llvm.Late(node.count)
		classes := lineage(t)
		for i := range classes {
			entries = append(entries, p.implementations(classes[len(classes)-1-i], t)...)
		}
	}
	return entries
}

var nameEntries = map[types.Style]int{types.Plain: nameEntry, types.Qualified: qualifiedNameEntry}

func (p *program) witnessTable(t *types.Type, protocol *types.Protocol) llvm.Constant {
	return p.table(tableKey{"witnesses " + protocol.Name, t, protocol}, func() []llvm.Constant { return p.implementations(protocol, t) })
}

// descriptorOf is the descriptor of the dynamic type of an object, of the type inside an existential, or of the
// type that a metatype names.
func (b *builder) descriptorOf(t *types.Type, v value) llvm.Value {
	switch {
	case t.Kind == types.KindMetatype && len(v) == 0:
		return b.descriptor(t.Elem())
	case t.IsMetatype():
		return v[0]
	case t.IsClass() || t.IsClassBound():
		return b.descriptorOfObject(v[0])
	case t.IsAnyError():
		return b.errorBoxWord(v[0], errorDescriptorWord)
	case t.Kind == types.KindExistential:
		return v[descriptorWord]
	}
	return b.descriptor(t)
}

// classTree numbers classes in preorder, so that the subclasses of each have a range of numbers.
type classTree struct {
	root  classNode
	nodes map[*types.Type]*classNode
}

type classNode struct {
	subclasses []*classNode
	first, end int
}

func (tree *classTree) node(class *types.Type) *classNode {
	if class == nil {
		return &tree.root
	}
	if tree.nodes == nil {
		tree.nodes = map[*types.Type]*classNode{}
	}
	if tree.nodes[class] == nil {
		super := tree.node(class.Superclass())
		tree.nodes[class] = &classNode{}
		super.subclasses = append(super.subclasses, tree.nodes[class])
	}
	return tree.nodes[class]
}

func (tree *classTree) number() { tree.root.number(0) }

func (n *classNode) number(first int) {
	n.first, n.end = first, first+1
	for _, subclass := range n.subclasses {
		subclass.number(n.end)
		n.end = subclass.end
	}
}

func (n *classNode) count() int { return n.end - n.first }

func (b *builder) numberEntry(descriptor llvm.Value, index int) llvm.Value {
	return b.Load(llvm.I64, b.Offset(descriptor, index*word), word, b.fact("invariant.load"))
}

func (b *builder) isSubclass(descriptor llvm.Value, class *types.Type) llvm.Value {
	if class.Nominal.Final {
		return b.Compare(llvm.Equal, descriptor, b.descriptor(class))
	}
	node := b.classes.node(class)
	return b.isNumbered(descriptor, llvm.Late(func() int { return node.first }), llvm.Late(node.count))
}

// inherits is isSubclass for a class that is known only at run time.
func (b *builder) inherits(descriptor, class llvm.Value) llvm.Value {
	return b.isNumbered(descriptor, b.numberEntry(class, classNumberEntry), b.numberEntry(class, classCountEntry))
}

func (b *builder) isNumbered(descriptor, first, count llvm.Value) llvm.Value {
	return b.Compare(llvm.Below, b.Subtract(b.numberEntry(descriptor, classNumberEntry), first), count)
}
