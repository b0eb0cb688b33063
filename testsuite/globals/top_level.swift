// RUN: swc --emit-ir --verify --func scaled %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify %s | FileCheck %s
enum Settings {
  static let base = 6
  static let factor = base * 7
  static let announced: Int = { print("initializing"); return 1 }()
}

let offset = 100

// IR: int 42
// IR-NOT: global_
@inline(never) func scaled(_ n: Int) -> Int { n * Settings.factor + offset }

// CHECK: 184
// CHECK-NEXT: initializing
// CHECK-NEXT: 1
print(scaled(2))
print(Settings.announced)
