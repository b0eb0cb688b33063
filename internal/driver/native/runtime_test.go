package native

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestNeededFiles(t *testing.T) {
	sources := fstest.MapFS{
		"main.c":    {Data: []byte("void swc_main(void);\nint main(void) {\n  swc_prepare();\n  swc_main();\n}\n")},
		"heap.c":    {Data: []byte("int swc_lists, swc_count;\nvoid swc_prepare(void) {}\n")},
		"text.c":    {Data: []byte("// Unlike swc_main, swc_print is optional.\nextern int swc_count;\nvoid swc_print(void) { swc_prepare(); swc_format(); }\n")},
		"format.c":  {Data: []byte("void swc_format(void) {}\n")},
		"float16.c": {Data: []byte("float __gnu_h2f_ieee(short bits) {}\n")},
	}
	for module, want := range map[string][]string{
		"define void @swc_main()":                              {"float16.c", "heap.c", "main.c"},
		"@swc_count = external global i32":                     {"float16.c", "heap.c"},
		"define void @swc_main()\ndeclare void @swc_print()\n": {"float16.c", "format.c", "heap.c", "main.c", "text.c"},
	} {
		if got, err := neededFiles(sources, [][]byte{[]byte(module)}); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q needs %v, %v; want %v", module, got, err, want)
		}
	}
}
