package diff

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"swc/ir/text"
)

func TestRenumberingIsNoChange(t *testing.T) {
	const before = `func @f(%x: Int) -> Int {
bb0:
  %0 = call @g(%x) : Int
  jump bb1(%0)
bb1(%1: Int):
  %2 = text "%1 bb1" : UnsafePointer<UInt8>
  %3 = builtin add(%1, %0) : Int
  %4 = builtin add(%3, %1) : Int
  return %4
}
`
	const after = `func @f(%x: Int) -> Int {
bb0:
  %0 = int 2 : Int
  %1 = builtin multiply(%x, %0) : Int
  jump bb1(%1)
bb1(%2: Int):
  %3 = text "%1 bb1" : UnsafePointer<UInt8>
  %4 = builtin add(%2, %1) : Int
  %5 = builtin add(%4, %2) : Int
  return %5
}
`
	const want = `@@ @f @@
 func @f(%x: Int) -> Int {
 bb0:
-  %0 = call @g(%x) : Int
+  %5 = int 2 : Int
+  %0 = builtin multiply(%x, %5) : Int
   jump bb1(%0)
 bb1(%1: Int):
   %2 = text "%1 bb1" : UnsafePointer<UInt8>
`
	got := Functions([]text.Snapshot{{Symbol: "@f", Text: before}}, []text.Snapshot{{Symbol: "@f", Text: after}})
	if difference := cmp.Diff(want, got); difference != "" {
		t.Error(difference)
	}
}
