// A string refuses integer positions with advice, unless the program gives it a subscript for them.
// RUN: expect swc check %s

extension StringProtocol {
  subscript(offsets: ClosedRange<Int>) -> SubSequence { dropFirst(offsets.lowerBound).prefix(offsets.count) }
}

print("abc"[0])  // expected-error {{use index(_:offsetBy:)}}
print("abc"[1...])  // expected-error {{use dropFirst(_:) and prefix(_:)}}
print("abc"[0...1])
