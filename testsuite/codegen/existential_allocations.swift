// An existential holds three words itself. Four take one box, which copies share until one is changed.
// RUN: swc build --stats %s -o %t
// RUN: %t 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: %t four 2>&1 | FileCheck %s --check-prefix=ONE
// RUN: %t four changed 2>&1 | FileCheck %s --check-prefix=TWO

// NONE: {{^}}12{{$}}
// NONE-NEXT: allocations: 0
// ONE: {{^}}20{{$}}
// ONE-NEXT: allocations: 1
// TWO: {{^}}21{{$}}
// TWO-NEXT: allocations: 2
// TWO: live objects: 0

protocol Summable {
  var sum: Int { get }
  mutating func bump()
}

struct Three: Summable {
  var a = 1, b = 2, c = 3
  var sum: Int { a + b + c }
  mutating func bump() { a += 1 }
}

struct Four: Summable {
  var a = 1, b = 2, c = 3, d = 4
  var sum: Int { a + b + c + d }
  mutating func bump() { a += 1 }
}

@inline(never) func make(large: Bool) -> any Summable { large ? Four() : Three() }
@inline(never) func duplicate(_ value: any Summable) -> (any Summable, any Summable) { (value, value) }

func run() {
  var pair = duplicate(make(large: CommandLine.argc > 1))
  if CommandLine.argc > 2 { pair.0.bump() }
  print(pair.0.sum + pair.1.sum)
}
run()
