package driver

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"swc/codegen"
	"swc/codegen/layout"
	"swc/codegen/llvm"
	"swc/frontend/lower"
	"swc/frontend/sema"
	"swc/ir"
	"swc/ir/representation"
	"swc/ir/text"
	"swc/ir/verify"
	"swc/passes"
)

// lower runs the frontend. The library's bodies are checked and lowered later, as the passes reach them.
func (j *job) lower() (*ir.Module, error) {
	l, err := j.parse()
	if err != nil {
		return nil, err
	}
	j.monitor.begin("check")
	j.checked = sema.Check(l.libraryFirst(), sema.Options{LoadSystem: l.loadSystem, Files: &j.files, WholeLibrary: j.WholeLibrary}, &j.diags)
	if err := j.verdict(); err != nil {
		return nil, err
	}
	j.monitor.begin("lower")
	m := lower.Program(j.checked, &j.files, lower.Options{NameConstants: j.DebugFrom != "" && j.Level == passes.None}, &j.diags)
	representation.Diagnose(m, &j.diags)
	if err := j.verdict(); err != nil {
		return nil, err
	}
	if j.Verify {
		j.monitor.begin("verify")
		if err := verify.Module(m); err != nil {
			return nil, &Fault{Message: fmt.Sprintf("after lowering: %v", err)}
		}
	}
	return m, nil
}

// transform runs the frontend, and the passes that come before the product.
func (j *job) transform(product Product) (*ir.Module, error) {
	m, err := j.lower()
	if err != nil || product == GenericIR {
		return m, err
	}
	options := j.passOptions()
	if product == SpecializedIR {
		options.StopAfter = passes.Specialize
	}
	return m, j.optimize(m, options)
}

// compile makes one of the products that need no clang.
func (j *job) compile(product Product) ([]byte, error) {
	m, err := j.transform(product)
	if err != nil {
		return nil, err
	}
	if product != LLVM {
		return j.printIR(m)
	}
	j.monitor.begin("codegen")
	var out bytes.Buffer
	err = codegen.Emit(&out, m, j.codegenOptions())
	return out.Bytes(), err
}

// units returns the program as modules of LLVM IR that clang can compile side by side.
func (j *job) units() (llvm.Units, error) {
	m, err := j.transform(Executable)
	if err != nil {
		return llvm.Units{}, err
	}
	j.noteCalls(m)
	j.monitor.begin("codegen")
	return codegen.Units(m, j.codegenOptions())
}

func (j *job) codegenOptions() codegen.Options {
	return codegen.Options{
		Optimize:  j.Level != passes.None,
		Size:      j.Level == passes.Size,
		Unchecked: j.Level == passes.Unchecked,
		Stats:     j.Stats,
		Debug:     j.DebugFrom != "",
		Directory: j.DebugFrom,
		Profile:   j.profile,
		Sanitize:  j.Sanitize,

		TypedPointers: j.clangVersion == 14,
	}
}

func (j *job) optimizeText(names []string) ([]byte, error) {
	j.monitor.begin("parse")
	m := text.Parse(&j.files, j.sources[0], &j.diags)
	if err := j.verdict(); err != nil {
		return nil, err
	}
	verify.Diagnose(m, &j.diags)
	if err := j.verdict(); err != nil {
		return nil, err
	}
	j.monitor.begin("passes")
	if err := j.unlessDiagnosed(passes.RunNamed(m, names, j.passOptions(), &j.diags)); err != nil {
		return nil, err
	}
	return j.printIR(m)
}

// unlessDiagnosed puts an error in the program before a stage's own failure, which it will have caused.
func (j *job) unlessDiagnosed(err error) error { return cmp.Or(j.verdict(), err) }

func (j *job) passOptions() passes.Options {
	options := passes.Options{Level: j.Level, Asserts: j.Asserts, ShareAll: j.ShareAll, Disabled: j.Disabled}
	options.PackedBits = new(layout.Table).PackedBits
	options.After = func(pass string, elapsed time.Duration, m *ir.Module) {
		j.monitor.passRan(pass, elapsed)
		if slices.Contains(j.PrintAfter, pass) {
			j.monitor.log("// after " + pass + "\n")
			if err := text.Print(j.Log, m, j.Shown); err != nil {
				j.monitor.log(fmt.Sprintf("// %v\n", err))
			}
		}
	}
	if j.Verify {
		options.Verify, options.VerifyStructure = verify.Module, verify.Structure
	}
	return options
}

// runPasses runs the pipeline, and calls watch after each pass.
func (j *job) runPasses(m *ir.Module, options passes.Options, watch func(pass string, m *ir.Module)) error {
	j.monitor.begin("passes")
	after := options.After
	options.After = func(pass string, elapsed time.Duration, m *ir.Module) {
		if after(pass, elapsed, m); watch != nil {
			watch(pass, m)
		}
	}
	return j.unlessDiagnosed(passes.Run(m, options, &j.diags))
}

func (j *job) printIR(m *ir.Module) ([]byte, error) {
	j.monitor.begin("print")
	var out bytes.Buffer
	err := text.Print(&out, m, j.Shown)
	return out.Bytes(), err
}
