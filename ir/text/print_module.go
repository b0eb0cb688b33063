package text

import "swc/ir"

type definitions struct{ ir.Source }

func (p *printer) wholeModule() { _ = p.selection(Options{All: true}) }
