package diag

import "swc/internal/source"

// Treatment is what the user wants done with warnings.
type Treatment uint8

// The treatments.
const (
	Shown Treatment = iota
	Suppressed
	AsErrors
)

// Treat drops warnings or makes errors of them, as the treatment of the place of each says.
func (l *List) Treat(treatmentAt func(source.Pos) Treatment) {
	kept := l.items[:0]
	for _, d := range l.items {
		if d.Severity == Warning {
			switch treatmentAt(d.Range.Start) {
			case Suppressed:
				continue
			case AsErrors:
				d.Severity = Error
				l.errors++
			}
		}
		kept = append(kept, d)
	}
	l.items = kept
}
