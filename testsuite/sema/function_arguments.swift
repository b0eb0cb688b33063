// withoutActuallyEscaping takes any function, and a memberwise initializer runs a stored property's builder.
// RUN: swc run -Onone --verify %s | FileCheck %s

func twice(_ change: (inout Int, inout Bool) -> Void) -> Int {
  var number = 1, flag = false
  withoutActuallyEscaping(change) { escaping in
    for step in [escaping, escaping] { step(&number, &flag) }
  }
  return number
}
print(twice { $0 *= 3; $1.toggle() }) // CHECK: 9

@resultBuilder enum Pairing {
  static func buildBlock<A, B>(_ a: A, _ b: B) -> (A, B) { (a, b) }
}
struct Group<Content> { @Pairing var content: Content }
print(Group { 1; "a" }.content) // CHECK: (1, "a")
