// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// Mirrors of enums with several associated values, of custom class hierarchies, and of the library's own types.
indirect enum E { case none, one(Int), named(x: Int), two(Int, String), labels(a: Int, b: E), pair((Int, Int)), namedPair(p: (Int, Int)), void(Void), list([E]) }
let all: [E] = [.none, .one(1), .named(x: 2), .two(3, "x"), .labels(a: 4, b: .two(5, "y")), .pair((6, 7)), .namedPair(p: (8, 9)), .void(()), .list([.none])]
for e in all {
  let child = Mirror(reflecting: e).children.first
  print(e, child?.label as Any, child?.value as Any, child?.value as? (Int, String) as Any, child?.value as? (a: Int, b: E) as Any, child?.value as? Int as Any)
  dump(e)
}
class A { var a = 1 }
class B: A { var b = 2 }
class C: B, CustomReflectable { var c = 3; var customMirror: Mirror { Mirror(self, children: ["see": c]) } }
class D: C { var d = 4 }
class F: C { override var customMirror: Mirror { Mirror(self, unlabeledChildren: [9], ancestorRepresentation: .customized { super.customMirror }) } }
class G: A, CustomLeafReflectable { var customMirror: Mirror { Mirror(self, children: ["g": 0], ancestorRepresentation: .suppressed) } }
class H: G { var h = 5 }
for object in [C(), D(), F(), G(), H()] { dump(object) }
func show(_ value: Any) {
  let mirror = Mirror(reflecting: value)
  print(mirror.subjectType, mirror.displayStyle as Any, mirror.children.map { "\($0.label ?? "-")=\($0.value)" }, value is CustomReflectable)
}
show(1..<3); show(1...3); show(AnyHashable(1)); show(CollectionOfOne(1)); show(Optional(1) as Any); show((1, b: 2)); show(Int128(5))
show([1: 2].keys.first as Any); show(Mirror(reflecting: (1, 2))); show(SIMD2(1, 2).x); show(Int.self); show(Result<Int, Never>.success(1))
dump(1..<3); dump(AnyHashable("a")); dump(Duration.seconds(1)); dump([1: [2]]); dump((1, "a")); dump(Optional(A()))
print(Optional(1).customMirror.children.count, Mirror(reflecting: UnsafeRawPointer(bitPattern: 16)!).children.map { $0.value })

// CHECK: none nil nil nil nil nil
// CHECK-NEXT: - main.E.none
// CHECK-NEXT: one(1) Optional("one") Optional(1) nil nil Optional(1)
// CHECK-NEXT: ▿ main.E.one
// CHECK-NEXT:   - one: 1
// CHECK-NEXT: named(x: 2) Optional("named") Optional((x: 2)) nil nil nil
// CHECK-NEXT: ▿ main.E.named
// CHECK-NEXT:   ▿ named: (1 element)
// CHECK-NEXT:     - x: 2
// CHECK-NEXT: two(3, "x") Optional("two") Optional((3, "x")) Optional((3, "x")) nil nil
// CHECK-NEXT: ▿ main.E.two
// CHECK-NEXT:   ▿ two: (2 elements)
// CHECK-NEXT:     - .0: 3
// CHECK-NEXT:     - .1: "x"
// CHECK-NEXT: labels(a: 4, b: main.E.two(5, "y")) Optional("labels") Optional((a: 4, b: main.E.two(5, "y"))) nil Optional((a: 4, b: main.E.two(5, "y"))) nil
// CHECK-NEXT: ▿ main.E.labels
// CHECK-NEXT:   ▿ labels: (2 elements)
// CHECK-NEXT:     - a: 4
// CHECK-NEXT:     ▿ b: main.E.two
// CHECK-NEXT:       ▿ two: (2 elements)
// CHECK-NEXT:         - .0: 5
// CHECK-NEXT:         - .1: "y"
// CHECK-NEXT: pair(6, 7) Optional("pair") Optional((6, 7)) nil nil nil
// CHECK-NEXT: ▿ main.E.pair
// CHECK-NEXT:   ▿ pair: (2 elements)
// CHECK-NEXT:     - .0: 6
// CHECK-NEXT:     - .1: 7
// CHECK-NEXT: namedPair(p: (8, 9)) Optional("namedPair") Optional((p: (8, 9))) nil nil nil
// CHECK-NEXT: ▿ main.E.namedPair
// CHECK-NEXT:   ▿ namedPair: (1 element)
// CHECK-NEXT:     ▿ p: (2 elements)
// CHECK-NEXT:       - .0: 8
// CHECK-NEXT:       - .1: 9
// CHECK-NEXT: void() Optional("void") Optional(()) nil nil nil
// CHECK-NEXT: ▿ main.E.void
// CHECK-NEXT:   - void: (0 elements)
// CHECK-NEXT: list([main.E.none]) Optional("list") Optional([main.E.none]) nil nil nil
// CHECK-NEXT: ▿ main.E.list
// CHECK-NEXT:   ▿ list: 1 element
// CHECK-NEXT:     - main.E.none
// CHECK-NEXT: ▿ main.C #0
// CHECK-NEXT:   ▿ super: main.B
// CHECK-NEXT:     ▿ super: main.A
// CHECK-NEXT:       - a: 1
// CHECK-NEXT:     - b: 2
// CHECK-NEXT:   - see: 3
// CHECK-NEXT: ▿ main.C #0
// CHECK-NEXT:   ▿ super: main.B
// CHECK-NEXT:     ▿ super: main.A
// CHECK-NEXT:       - a: 1
// CHECK-NEXT:     - b: 2
// CHECK-NEXT:   - see: 3
// CHECK-NEXT: ▿ main.F #0
// CHECK-NEXT:   ▿ super: main.C
// CHECK-NEXT:     ▿ super: main.B
// CHECK-NEXT:       ▿ super: main.A
// CHECK-NEXT:         - a: 1
// CHECK-NEXT:       - b: 2
// CHECK-NEXT:     - see: 3
// CHECK-NEXT:   - 9
// CHECK-NEXT: ▿ main.G #0
// CHECK-NEXT:   - g: 0
// CHECK-NEXT: ▿ main.G #0
// CHECK-NEXT:   - g: 0
// CHECK-NEXT: Range<Int> nil ["lowerBound=1", "upperBound=3"] true
// CHECK-NEXT: ClosedRange<Int> nil ["lowerBound=1", "upperBound=3"] true
// CHECK-NEXT: AnyHashable nil ["value=1"] true
// CHECK-NEXT: CollectionOfOne<Int> nil ["element=1"] true
// CHECK-NEXT: Optional<Int> Optional(Swift.Mirror.DisplayStyle.optional) ["some=1"] true
// CHECK-NEXT: (Int, b: Int) Optional(Swift.Mirror.DisplayStyle.tuple) [".0=1", "b=2"] false
// CHECK-NEXT: Int128 nil [] true
// CHECK-NEXT: Optional<Int> Optional(Swift.Mirror.DisplayStyle.optional) ["some=1"] true
// CHECK-NEXT: Mirror nil [] true
// CHECK-NEXT: Int nil [] true
// CHECK-NEXT: Int.Type nil [] false
// CHECK-NEXT: Result<Int, Never> Optional(Swift.Mirror.DisplayStyle.enum) ["success=1"] false
// CHECK-NEXT: ▿ Range(1..<3)
// CHECK-NEXT:   - lowerBound: 1
// CHECK-NEXT:   - upperBound: 3
// CHECK-NEXT: ▿ AnyHashable("a")
// CHECK-NEXT:   - value: "a"
// CHECK-NEXT: ▿ 1.0 seconds
// CHECK-NEXT:   - _low: 1000000000000000000
// CHECK-NEXT:   - _high: 0
// CHECK-NEXT: ▿ 1 key/value pair
// CHECK-NEXT:   ▿ (2 elements)
// CHECK-NEXT:     - key: 1
// CHECK-NEXT:     ▿ value: 1 element
// CHECK-NEXT:       - 2
// CHECK-NEXT: ▿ (2 elements)
// CHECK-NEXT:   - .0: 1
// CHECK-NEXT:   - .1: "a"
// CHECK-NEXT: ▿ Optional(main.A)
// CHECK-NEXT:   ▿ some: main.A #0
// CHECK-NEXT:     - a: 1
// CHECK-NEXT: 1 [16]
