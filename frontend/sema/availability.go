package sema

import (
	"swc/frontend/sema/decl"
	"swc/internal/source"
)

// checkUse reports what forbids or discourages using d in this code, once overload resolution has chosen it.
func (b *body) checkUse(d *decl.Decl, at source.Range) {
	if b.fn.Library || b.trial != nil {
		return
	}
	if why, is := d.Deprecation(); is && (b.owner == nil || !b.owner.IsInRetiredCode()) && !b.fn.Thunk {
		b.warnf(at, "'%s' is deprecated%s", d.FullName(), why)
	}
	if b.exposed != "" && d.Scope.Module == b.scope.Module && !d.Scope.Trusted && !d.IsExposed() {
		b.errorf(at, "'%s' is %v, so %s cannot use it; mark it '@usableFromInline'", d.FullName(), d.Access(), b.exposed)
	}
}
