package source

import "testing"

func TestPositions(t *testing.T) {
	var files FileSet
	a := files.Add("a", ByteOrderMark+"x\r\ny\rz", false)
	empty := files.Add("empty", "", false)
	b := files.Add("b", "w\n", false)
	for pos, want := range map[Pos]string{
		0: "<unknown>:0:0", a.Pos(3): "a:1:1", a.Pos(6): "a:2:1", a.Pos(9): "a:3:2",
		empty.Base: "empty:1:1", b.Base: "b:1:1", b.Pos(2): "b:2:1",
	} {
		if got := files.Position(pos).String(); got != want {
			t.Errorf("position %d is %s, want %s", pos, got, want)
		}
	}
	if got := a.Line(1) + a.Line(2) + a.Line(3); got != "xyz" {
		t.Errorf("lines are %q", got)
	}
}
