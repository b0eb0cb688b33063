// A callee that is specialized for a closure must not keep it in its own frame if it gives the closure back.
// RUN: swc run --verify --sanitize=address %s | FileCheck %s
struct Filter { let accepts: (Int) -> Bool }

@inline(never) func makeFilter(_ test: @escaping (Int) -> Bool) -> Filter {
  _ = test(0)
  return Filter { test($0) }
}

@inline(__always) func count(_ test: (Int) -> Bool) -> Int {
  withoutActuallyEscaping(test) { escaping in (1...10).filter(makeFilter(escaping).accepts).count }
}

func run(limit: Int) {
  var calls = 0
  // CHECK: 3 7 11
  print(count { $0 < limit }, count { calls += 1; return $0 >= limit }, calls)
}

run(limit: 3 + CommandLine.arguments.count)
