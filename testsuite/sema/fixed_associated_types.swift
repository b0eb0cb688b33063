// Types that a protocol or a conformance fixes: members change the value itself, and not a converted copy.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Counts: Collection where Element == Int { var best: Element { get set } }
extension Array: Counts where Element == Int { var best: Int { get { self[0] } set { self[0] = newValue } } }
let text: any StringProtocol = "a\n"
var counts: any Counts = [1, 2]
counts.best += 4
let plain: any Collection<Int> = [3]
print(text.contains("\n" as Character), counts.contains(5), counts.best, plain.contains(3), counts.reduce(0, +))

protocol Grows { mutating func grow(); subscript(slot n: Int) -> Int { get set } }
struct Cell<T> { var value: T }
extension Cell: Grows where T == Int {
  mutating func grow() { value += 1 }
  subscript(slot n: Int) -> Int { get { value } set { value = newValue } }
}
func feed<G: Grows>(_ g: inout G) { g.grow(); g[slot: 0] *= 10; g[slot: 0] = g[slot: 0] + 2 }
var cell = Cell(value: 1)
feed(&cell)
print(cell.value)

// CHECK: true true 5 true 7
// CHECK-NEXT: 22
