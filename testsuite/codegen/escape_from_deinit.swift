// An object that its deinit lets escape is a trap, not a dangling reference.
// RUN: not --crash swc run %s 2>&1 | FileCheck %s

var survivors: [Phoenix] = []

final class Phoenix {
  // CHECK: escape_from_deinit.swift:[[@LINE+1]]:{{[0-9]+}}: Fatal error: Object of class Phoenix deallocated with non-zero retain count
  deinit { survivors.append(self) }
}

_ = Phoenix()
print(survivors.count)
