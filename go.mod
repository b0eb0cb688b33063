module swc

go 1.26.8

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/alecthomas/kong v1.17.0
	github.com/alecthomas/participle/v2 v2.1.4
	github.com/google/go-cmp v0.7.0
	github.com/google/pprof v0.0.0-20261213200306-ca7c90aa472b
	github.com/kballard/go-shellquote v0.0.0-20180428030007-95032a82bc51
	github.com/llir/llvm v0.3.6
	github.com/rivo/uniseg v0.4.7
	github.com/sergi/go-diff v1.4.5
	golang.org/x/mod v0.43.0
	golang.org/x/sync v0.25.0
	golang.org/x/term v0.48.0
	golang.org/x/tools v0.53.0
)

require (
	github.com/mewmew/float v0.0.0-20201204173432-505706aa38fa // indirect
	github.com/pkg/errors v0.9.1 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/telemetry v0.0.0-20261116191925-e77a43154acb // indirect
)

tool golang.org/x/tools/cmd/deadcode
