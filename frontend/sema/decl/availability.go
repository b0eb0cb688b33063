package decl

import (
	"regexp"

	"swc/frontend/syntax"
)

var (
	unavailable = regexp.MustCompile(`^@available\(\s*((\*|Linux)\s*,\s*unavailable\b|swift\s*,[^"]*\bobsoleted:\s*[1-5]\b)`)
	deprecated  = regexp.MustCompile(`^@available\(\s*((\*|Linux)\s*,\s*deprecated\b|swift\s*,[^"]*\bdeprecated:\s*[1-5]\b)`)
	message     = regexp.MustCompile(`\bmessage:\s*"((?:[^"\\]|\\.)+)"`)
	renamed     = regexp.MustCompile(`\brenamed:\s*"([^"]+)"`)
)

// Unavailability reports whether `@available` rules out d here. Why is empty, or continues a message that says so.
func (d *Decl) Unavailability() (why string, is bool) { return d.availability(unavailable) }

func (d *Decl) IsUnavailable() bool {
	_, is := d.Unavailability()
	return is
}

// Deprecation is like Unavailability, for what may still be used.
func (d *Decl) Deprecation() (why string, is bool) { return d.availability(deprecated) }

func (d *Decl) availability(kind *regexp.Regexp) (why string, is bool) {
	if d.Head == nil {
		return "", false
	}
	for _, attributes := range []syntax.Attributes{d.Head.Attributes, d.Owner.attributes()} {
		for _, a := range attributes {
			if a.Name != "available" || !d.Scope.File.Holds(a.Range()) || !kind.MatchString(d.Scope.textOf(a)) {
				continue
			}
			if found := message.FindStringSubmatch(d.Scope.textOf(a)); found != nil {
				why = ": " + found[1]
			} else if found := renamed.FindStringSubmatch(d.Scope.textOf(a)); found != nil {
				why = "; use '" + found[1] + "'"
			}
			return why, true
		}
	}
	return "", false
}

// attributes are those of an extension, which apply to its members.
func (c *Container) attributes() syntax.Attributes {
	if c == nil || c.written == nil {
		return nil
	}
	return c.written.Attributes
}

// IsInRetiredCode reports whether d, or a type around it, is deprecated or unavailable, and so may use what is.
func (d *Decl) IsInRetiredCode() bool {
	_, old := d.Deprecation()
	return old || d.IsUnavailable() || d.Owner != nil && d.Owner.Type.IsInRetiredCode()
}
