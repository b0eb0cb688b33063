// With a known element type, an access touches only its own column or bits, and calls nothing.
// RUN: swc --emit-ir --verify --disable-pass=loops %s | FileCheck %s
import Representations

final class Emitter { deinit { print("gone") } }

struct Particle {
  var x: Double, vx: Float, age: Int16
  let id: UInt8
  var name: String, emitter: Emitter, trail: [Int32]
  mutating func move() { x += Double(vx) }
}

// CHECK-LABEL: func {{.*}}@read(
// CHECK-NOT: {{pointer_addr|call|copy}}
// CHECK: pointer_addr {{.*}} : *Float
// CHECK-NOT: {{pointer_addr|call|copy}}
// CHECK: return
@inline(never) func read(_ particles: ColumnArray<Particle>, _ i: Int) -> Float { particles[i].vx }

// CHECK-LABEL: func {{.*}}@change(
// CHECK: check_index
// CHECK-NOT: {{pointer_addr|call|copy|store}}
// CHECK: [[AGE:%[0-9]+]] = pointer_addr {{.*}} : *Int16
// CHECK-NOT: {{pointer_addr|call|copy|store}}
// CHECK: store {{.*}}, [[AGE]]
// CHECK-NOT: {{pointer_addr|call|copy|store}}
// CHECK: return
@inline(never) func change(_ particles: inout ColumnArray<Particle>, _ i: Int) { particles[i].age += 1 }

// A method in generic code reads two columns and writes one.
// CHECK-LABEL: func {{.*}}@move<ColumnArray<Particle>>(
// CHECK: check_index
// CHECK-NOT: {{pointer_addr|store}}
// CHECK: [[X:%[0-9]+]] = pointer_addr {{.*}} : *Double
// CHECK-NOT: {{pointer_addr|store}}
// CHECK: pointer_addr {{.*}} : *Float
// CHECK-NOT: {{pointer_addr|store}}
// CHECK: store {{.*}}, [[X]]
// CHECK-NOT: {{pointer_addr|store}}
// CHECK: return
@inline(never) func move<C: MutableCollection<Particle>>(_ particles: inout C, _ i: C.Index) { particles[i].move() }

// The key path of a stored property is no object, and its column is not copied.
// CHECK-LABEL: func {{.*}}@ids(
// CHECK-NOT: {{pointer_addr|call|alloc}}
// CHECK: pointer_addr {{.*}} : *UInt8
// CHECK-NOT: {{pointer_addr|call|alloc}}
// CHECK: return
@inline(never) func ids(_ particles: ColumnArray<Particle>) -> UInt8 { particles.column(\.id).reduce(0, &+) }

struct Wide {
  var a0 = 0, a1 = 0, a2 = 0, a3 = 0, a4 = 0, a5 = 0, a6 = 0, a7 = 0, a8 = 0, a9 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0
  var b4 = 0, b5 = 0, b6 = 0, b7 = 0, b8 = 0, b9 = 0, c0 = 0, c1 = 0, c2 = 0, c3 = 0, c4 = 0, c5 = 0, c6 = 0, c7 = 0
  var c8 = 0, c9 = 0, d0 = 0, d1 = 0, d2 = 0, d3 = 0, name = "", last: Float = 0
}

// CHECK-LABEL: func {{.*}}@widen(
// CHECK-NOT: pointer_addr {{.*}} : *{{Int|String}}
// CHECK: pointer_addr {{.*}} : *Float
// CHECK-NOT: pointer_addr {{.*}} : *{{Int|String}}
// CHECK: return
@inline(never) func widen(_ rows: inout ColumnArray<Wide>) { rows[0].last += 1 }

enum Suit { case clubs, diamonds, hearts }
struct Card { var isUp: Bool, suit: Suit, rank: UInt8, bet: Int16? }

// CHECK-LABEL: func {{.*}}@rank(
// CHECK-DAG: [[WIDTH:%[0-9]+]] = int 28 : Int
// CHECK-DAG: [[OFFSET:%[0-9]+]] = int 3 : UInt64
// CHECK-DAG: [[MASK:%[0-9]+]] = int 255 : UInt64
// CHECK-NOT: {{call|branch|alloc_stack}}
// CHECK: wrapping_multiply(%i, [[WIDTH]])
// CHECK-NOT: {{call|branch|alloc_stack}}
// CHECK: [[SHIFTED:%[0-9]+]] = builtin shift_right({{.*}}, [[OFFSET]])
// CHECK-NEXT: builtin and([[SHIFTED]], [[MASK]])
// CHECK-NEXT: builtin convert({{.*}}) : UInt8
// CHECK-NEXT: return
@inline(never) func rank(_ cards: PackedArray<Card>, _ i: Int) -> UInt8 { cards[i].rank }

var particles = ColumnArray<Particle>()
print(read(particles, 0))
change(&particles, 0)
move(&particles, 0)
var rows = ColumnArray<Wide>()
print(ids(particles), widen(&rows), rank([], 0))
