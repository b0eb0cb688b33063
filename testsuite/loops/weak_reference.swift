// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A weak reference can end an object's uniqueness in the middle of a loop.
final class Box {}
final class Finder { weak var found: Box?; var kept: Box? }

@inline(never) func uniqueRounds(_ box: inout Box, _ finder: Finder, _ rounds: Int) -> Int {
  var count = 0
  for round in 0..<rounds {
    if isKnownUniquelyReferenced(&box) { count += 1 }
    if round == 50 { finder.kept = finder.found }
  }
  return count
}

let finder = Finder()
var box = Box()
finder.found = box
print(uniqueRounds(&box, finder, 100))

// CHECK: 51
