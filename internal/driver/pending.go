package driver

import (
	"swc/frontend/syntax"
	"swc/ir"
)

type semaModule struct {
	Name    string
	Files   []*syntax.File
	Library bool
}

const absent = "this stage is not in the build yet"

func semaCheck(*job, []semaModule) any          { panic(absent) }
func lowerProgram(*job, any) *ir.Module         { panic(absent) }
func emitLLVM(*job, *ir.Module) ([]byte, error) { panic(absent) }
