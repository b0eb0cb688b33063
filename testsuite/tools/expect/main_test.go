package main

import "testing"

func TestCompare(t *testing.T) {
	const output = "a.swift:2:5: error: cannot find 'x'\n    x\n    ^\na.swift:1:1: note: declared here\n"
	for source, complaints := range map[string]int{
		"\nx // expected-error {{find 'x'}}":                         0,
		"// expected-error@+1:5 {{cannot}} expected-note {{here}}":   0,
		"\nx // expected-error@:6 {{cannot}}":                        2,
		"x // expected-error {{cannot}}":                             2,
		"\nx // expected-error {{other}}":                            2,
		"\nx // expected-warning {{cannot}}":                         2,
		"\nx // expected-error {{cannot}} expected-error {{cannot}}": 1,
		"": 1,
	} {
		if got := compare(expectations("a.swift", source), output); len(got) != complaints {
			t.Errorf("%q: got %q, want %d complaints", source, got, complaints)
		}
	}
}
