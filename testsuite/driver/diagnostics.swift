// RUN: cd %S && expect -status 1 swc check --diagnostics=json diagnostics.swift 2>&1 | FileCheck %s --match-full-lines
// RUN: expect -status 1 swc check --diagnostics=color %s 2>&1 | FileCheck %s --check-prefix=COLOR
print(missing)
// CHECK: {"file":"diagnostics.swift","line":3,"column":7,"endLine":3,"endColumn":14,"severity":"error","message":"cannot find 'missing' in scope"}
// COLOR: :3:7:{{.*}}1;31merror:
