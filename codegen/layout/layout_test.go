package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"swc/codegen/layout"
	"swc/internal/diag"
	"swc/internal/source"
	"swc/ir/text"
	"swc/ir/types"
)

const declarations = `stage specialized
struct [primitive int16] Int16 {}
struct [primitive int32] Int32 {}
class Node {}
class Base { var count: Int; var flag: Bool }
class Derived: Base { var small: UInt8; var wide: Int }
protocol Drawable {}
protocol Movable {}
protocol Delegate: AnyObject {}
struct Empty {}
struct SmallLast { var count: Int; var flag: Bool }
struct InTail { var inner: SmallLast; var byte: UInt8; var extra: Int32 }
struct Weak<T> { var target: @weak T? }
enum Single { case only }
enum Compass { case north; case east; case south; case west }
enum Reading { case missing; case faulty; case value(Int) }
enum Answer { case unknown; case refused; case given(Bool) }
enum Link { case end; case broken; case next(Node) }
enum Number { case whole(Int); case real(Double); case none }
enum Small { case byte(UInt8); case short(Int16) }
enum Nodes { case left(Node); case right(Node) }
enum Mixed { case node(Node); case small(Int32) }
enum Padded { case pair(Bool, Int); case single(UInt8) }
enum Expression<T> { indirect case literal(T); indirect case sum(Expression<T>, Expression<T>) }
enum Either<A, B> { case left(A); case right(B) }
`

func parseTypes(t *testing.T, names ...string) (parsed []*types.Type) {
	t.Helper()
	sir := declarations
	for i, name := range names {
		sir += fmt.Sprintf("var @g%d: %s\n", i, name)
	}
	var files source.FileSet
	var diags diag.List
	m := text.Parse(&files, files.Add("test.sir", sir, false), &diags)
	if m == nil {
		t.Fatal(diags.Render(&files))
	}
	for _, g := range m.Globals {
		parsed = append(parsed, g.Type)
	}
	return parsed
}

// Size, stride and alignment, as swiftc's MemoryLayout gives them.
const sizes = `Never: 0 1 1
Empty: 0 1 1
SmallLast: 9 16 8
InTail: 16 16 8
(UInt8, Int32, UInt8): 9 12 4
(Int?, Bool): 10 16 8
Single: 0 1 1
Single?: 1 1 1
Compass???: 1 1 1
Reading: 9 16 8
Answer: 1 1 1
Link: 8 8 8
Number: 9 16 8
Number?: 9 16 8
Small: 3 4 2
Nodes: 8 8 8
Nodes?: 8 8 8
Mixed: 8 8 8
Padded: 16 16 8
Expression<Int>: 8 8 8
Either<Int32, UInt8>: 5 8 4
Either<Node, Node>: 9 16 8
Int??: 10 16 8
Node??: 8 8 8
SmallLast?: 9 16 8
UnsafePointer<Int>?: 8 8 8
UnsafePointer<Int>??: 9 16 8
Any?: 32 32 8
any Drawable: 40 40 8
any Drawable & Movable: 48 48 8
AnyObject: 8 8 8
any Delegate: 16 16 8
any Error: 8 8 8
any Drawable.Type: 16 16 8
((Int) -> Int)?: 16 16 8
Weak<Node>?: 9 16 8
Weak<any Delegate>?: 16 16 8`

func TestSizesAgreeWithSwiftc(t *testing.T) {
	var table layout.Table
	for line := range strings.Lines(sizes) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), ": ")
		l := table.Of(parseTypes(t, name)[0])
		if got := fmt.Sprint(l.Size, l.Stride(), l.Align); got != want {
			t.Errorf("%s has size, stride and alignment %s, want %s", name, got, want)
		}
		end := 0
		for _, piece := range l.Pieces {
			if piece.Offset < end || piece.End() > l.Size {
				t.Errorf("%s has a misplaced piece: %v", name, l.Pieces)
			}
			end = piece.End()
		}
	}
}

func TestSubclassFieldsFollowTheSuperclass(t *testing.T) {
	var table layout.Table
	parsed := parseTypes(t, "Derived", "Base", "Int32")
	o := table.Object(parsed[0])
	if got := fmt.Sprint(o.Fields[0].Offset, o.Fields[1].Offset, o.Size, table.TailOffset(parsed[1], parsed[2])); got != "25 32 40 28" {
		t.Errorf("offsets, size and tail offset are %s", got)
	}
}

func TestPayloadsThatAgreeKeepTheirScalars(t *testing.T) {
	var table layout.Table
	pieces := table.Of(parseTypes(t, "Either<(Double, Int), (Double, Double)>")[0]).Pieces
	if len(pieces) != 3 || pieces[0].Scalar != layout.F64 || pieces[1].Scalar != layout.I64 || pieces[2].Scalar != layout.I8 {
		t.Errorf("pieces are %v", pieces)
	}
}
