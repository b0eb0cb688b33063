// A generic call chain becomes one function for each type, with no witness call left.
// RUN: swc --emit-ir=specialized --verify --func outer %s | FileCheck %s --check-prefix=OUTER
// RUN: swc --emit-ir=specialized --verify --func inner %s | FileCheck %s --check-prefix=INNER
// RUN: swc --emit-ir=specialized --verify %s | not grep -e 'witness]' -e unused -e 'describe<Point>'
// RUN: swc run --verify %s | FileCheck %s

protocol Drawable { func draw() -> Int }
protocol Labelled {}
struct Point: Drawable { func draw() -> Int { 1 } }
struct Line: Drawable, Labelled { func draw() -> Int { 2 } }

func unused<T>(_ value: T) {}
func describe<T>(_ value: T) { print("labelled", T.self) }

// INNER-DAG: call @"Point:Drawable.draw"
// INNER-DAG: call @"Line:Drawable.draw"
func inner<T: Drawable>(_ value: T) -> Int {
  if value is any Labelled { describe(value) }
  return value.draw()
}

// OUTER-DAG: call @inner<Point>
// OUTER-DAG: call @inner<Line>
func outer<T: Drawable>(_ value: T) -> Int { inner(value) }

// CHECK: labelled Line
// CHECK-NEXT: 1 2
print(outer(Point()), outer(Line()))

// Recursion at another type ends when the types do.
protocol Counter { associatedtype Next: Counter; static var isLast: Bool { get } }
enum Three: Counter { typealias Next = Two; static let isLast = false }
enum Two: Counter { typealias Next = One; static let isLast = false }
enum One: Counter { typealias Next = One; static let isLast = true }
func count<C: Counter>(_: C.Type) -> Int { C.isLast ? 1 : 1 + count(C.Next.self) }
// CHECK-NEXT: 3
print(count(Three.self))
