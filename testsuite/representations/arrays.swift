// Seeded random edits to a PackedArray and a ColumnArray agree with an Array, leave copies alone, and release every
// element. `Wrapper` grows without bound, so the last checks are of types that are made at run time.
// RUN: swc run --verify %s | FileCheck %s
// RUN: swc run -Onone --no-specialize --sanitize=address %s | FileCheck %s
import Representations

var seed: UInt64 = 10, alive = 0
func next() -> UInt64 {
  seed = seed &* 6364136223846793005 &+ 1442695040888963407
  return seed ^ seed >> 29
}
func below(_ limit: Int) -> Int { Int(next() >> 33) % limit }

protocol Sample: Equatable {
  init()
  mutating func change()
}

enum Suit: CaseIterable { case clubs, diamonds, hearts, spades, joker }
enum Shape: Equatable { case none, dot(Bool), box(width: UInt8, height: Int16), ray(Float, Suit?) }

/// 14 bits, so it lies across words in every way.
struct Card: Sample {
  var isUp = below(2) == 0, suit = below(5) == 0 ? nil : Suit.allCases[below(5)]
  var rank: Int8? = below(4) == 0 ? nil : Int8(truncatingIfNeeded: next())
  mutating func change() { isUp.toggle() }
}

struct Wide: Sample {
  var card = Card(), number = Int(truncatingIfNeeded: next()), real = Double(below(1000)) / 7, nothing = Nothing()
  var shape = [Shape.none, .dot(true), .box(width: 200, height: -3), .ray(1.5, nil), .ray(-2, .joker)][below(5)]
  var big = Int128(Int(truncatingIfNeeded: next())) << 40
  mutating func change() { number &+= 1 }
}

struct Nothing: Sample {
  func change() {}
}

extension Bool: Sample {
  mutating func change() { toggle() }
}

final class Item: Equatable {
  init() { alive += 1 }
  deinit { alive -= 1 }
  static func == (a: Item, b: Item) -> Bool { a === b }
}

struct Owner: Sample {
  var flag = below(2) == 0, item = Item(), name = "a name that needs the heap \(below(99))", tags = [below(9)]
  var spare: Item? = below(2) == 0 ? nil : Item()
  weak var friend: Item?
  init() { friend = spare }
  mutating func change() {
    if flag { tags.append(tags.count) } else if tags.count > 1 { spare = nil } else { flag = true }
  }
}

struct Wrapper<Inner: Sample>: Sample {
  var tag = UInt8(below(256)), inner: Inner? = below(8) == 0 ? nil : Inner(), last = below(2) == 0
  mutating func change() { inner?.change() }
}

typealias List = RandomAccessCollection & MutableCollection & RangeReplaceableCollection

func edit<A: List>(_ array: inout A, _ choice: Int, _ low: Int, _ high: Int, _ new: [A.Element])
where A.Index == Int, A.Element: Sample {
  switch choice {
  case 0, 1: array.append(new[0])
  case 2: array.append(contentsOf: new)
  case 3: array.insert(new[0], at: low)
  case 4: array.replaceSubrange(low..<high, with: new)
  case 5: array.removeSubrange(low..<high)
  case 6 where low < high: array[low] = new[0]
  case 7 where low < high: array[low].change()
  case 8 where low < high: array.swapAt(low, high - 1)
  case 9 where low < high: _ = array.remove(at: low)
  case 10: array.reverse()
  case 11: array[low..<high] = A(new)[...]
  case 12 where array.count > 70: array.removeAll(keepingCapacity: low % 2 == 0)
  case 13 where array.isEmpty: array = A(repeating: new[0], count: new.count)
  default: array.reserveCapacity(low * 2)
  }
}

func mismatches<A: List>(_: A.Type) -> Int where A.Index == Int, A.Element: Sample {
  var array = A(), model: [A.Element] = [], copy = array, copied = model, found = 0
  for _ in 0..<500 {
    if below(4) == 0 { (copy, copied) = (array, model) }
    let choice = below(15), low = below(model.count + 1), high = min(model.count, low + below(5))
    let new = (0...below(6)).map { _ in A.Element() }
    edit(&array, choice, low, high, new)
    edit(&model, choice, low, high, new)
    if !array.elementsEqual(model) || !copy.elementsEqual(copied) { found += 1 }
  }
  return found
}

// CHECK: 14 bits: 0
print(PackedArray<Card>.bitsPerElement, "bits:", mismatches(PackedArray<Card>.self))
// CHECK: references: 0, and 0 alive
print("references: \(mismatches(ColumnArray<Owner>.self)), and \(alive) alive")

func grow<T: Sample>(_: T.Type, _ depth: Int) {
  print(PackedArray<T>.bitsPerElement, "bits:", mismatches(PackedArray<T>.self), mismatches(ColumnArray<T>.self))
  if depth > 0 { grow(Wrapper<T>.self, depth - 1) }
}

// CHECK-NEXT: 0 bits: 0 0
// CHECK-NEXT: 10 bits: 0 0
grow(Nothing.self, 1)
// CHECK-NEXT: 1 bits: 0 0
// CHECK-NEXT: 11 bits: 0 0
// CHECK-NEXT: 21 bits: 0 0
grow(Bool.self, 2)
// CHECK-NEXT: 308 bits: 0 0
// CHECK-NEXT: 318 bits: 0 0
grow(Wide.self, 1)

func growColumns<T: Sample>(_: T.Type, _ depth: Int) -> Int {
  depth == 0 ? mismatches(ColumnArray<T>.self) : growColumns(Wrapper<T>.self, depth - 1)
}
// CHECK-NEXT: nested references: 0, and 0 alive
print("nested references: \(growColumns(Owner.self, 2)), and \(alive) alive")
