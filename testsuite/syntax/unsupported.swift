// Valid Swift outside the subset is named as such, and never called a syntax error.
// RUN: expect swc check %s

actor Counter {}  // expected-error {{actors are not supported yet}}
func fetch() async -> Int { 1 }  // expected-error {{async functions and 'await' are not supported yet}}
let value = try await fetch()  // expected-error {{async functions and 'await' are not supported yet}}
async let early = fetch()  // expected-error {{async functions and 'await' are not supported yet}}
for await line in lines {}  // expected-error {{async functions and 'await' are not supported yet}}
let pair = #stringify(1 + 2)  // expected-error {{macros and directives such as '#stringify' are not supported yet}}
let digits = #/\d+/#  // expected-error {{regex literals are not supported yet}}
func all<each T>(_ items: repeat each T) {}  // expected-error {{parameter packs are not supported yet}}
