// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify --sanitize=address %s | FileCheck %s

struct Pages {
  var front = ["a page too long to be small"], back: [String] = [], showsFront = true, turns = 0

  var current: [String] {
    _read { if showsFront { yield front } else { yield back } }
    _modify {
      defer { turns += 1 }
      if showsFront {
        yield &front
        showsFront = false
      } else {
        var spare = back + ["spare"]
        defer { back = spare }
        yield &spare
        showsFront = true
      }
    }
  }
}

// IR-LABEL: func [inline_never] @turn
// IR-NOT: begin_call
// IR: {{^}}}
@inline(never) func turn(_ pages: inout Pages) -> String {
  let last = pages.current.removeLast()
  pages.current.append(last)
  return last + " \(pages.current.count)"
}

// An access that an error can end stays a call, and skips the code after the yield.
// IR-LABEL: func [inline_never] @tear
// IR: abort_call
struct Torn: Error {}
@inline(never) func fail(_ page: inout [String]) throws { if !page.isEmpty { throw Torn() } }
@inline(never) func tear(_ pages: inout Pages) { try? fail(&pages.current) }

var pages = Pages()
// CHECK: a page too long to be small 0
print(turn(&pages))
pages.showsFront = false
// CHECK-NEXT: spare 2
print(turn(&pages))
tear(&pages)
// CHECK-NEXT: Pages(front: ["spare"], back: ["spare", "a page too long to be small", "spare"], showsFront: false, turns: 5)
print(pages)
