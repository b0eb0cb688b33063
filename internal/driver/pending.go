package driver

import (
	"swc/frontend/syntax"
	"swc/frontend/typed"
)

type semaModule struct {
	Name    string
	Files   []*syntax.File
	Library bool
}

const absent = "this stage is not in the build yet"

func semaCheck(*job, []semaModule) *typed.Program { panic(absent) }
