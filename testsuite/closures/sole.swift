// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify %s | FileCheck %s
struct Rules {
  var only: (Int8) -> Int8
  var several: (Int16) -> Int16
}

// IR-LABEL: func [inline_never] @applyOnly
// IR-NOT: call
// IR: {{^}}}
@inline(never) func applyOnly(_ rules: [Rules]) -> Int8 { rules[1].only(2) }

// IR-LABEL: func [inline_never] @applySeveral
// IR: call %
@inline(never) func applySeveral(_ rules: [Rules]) -> Int16 { rules[1].several(2) }

var rules = [Rules](repeating: Rules(only: { $0 + 1 }, several: { $0 * 10 }), count: 2)
rules[1].several = { $0 * 100 }
// CHECK: 3 200
print(applyOnly(rules), applySeveral(rules))
