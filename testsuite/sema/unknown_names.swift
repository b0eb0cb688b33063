// RUN: expect swc check %s

import SwiftUI // expected-error {{module 'SwiftUI' does not exist or is not supported yet}}

let count = 1
print(cuont) // expected-error {{did you mean 'count'?}}
print("a".uppercase()) // expected-error {{did you mean 'uppercased'?}}
let name: Strng = "" // expected-error {{did you mean 'String'?}}
struct Record: Actor {} // expected-error {{'Actor' (concurrency) is not supported yet}}
let source = DispatchSource.makeTimerSource() // expected-error {{'DispatchSource' (Dispatch) is not supported yet}}
