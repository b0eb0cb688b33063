// What may be done with a function that does not escape, and with self in one that does.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- eager_overload.swift
func f(_ a: [Int], _ c: (Int) -> Int?) -> Int? { a.lazy.compactMap(c).first }
func g(_ a: [Int], _ c: (Int) -> Bool) -> Int { a.lazy.filter(c).count }

//--- chosen.swift
func f(_ k: Bool, _ a: () -> Void, _ b: () -> Void) { (k ? a : b)() }

//--- renamed.swift
func f(_ c: () -> Void) { let d = c; d() }

//--- weak_self.swift
class C { var x = 0
  func run(_ f: @escaping () -> Void) {}
  func f() { run { [weak self] in
    guard let self else { return }
    run {
      x += 1 } } } } // expected-error {{using 'x' in an escaping closure captures self; write 'self.x' or add '[self]'}}
