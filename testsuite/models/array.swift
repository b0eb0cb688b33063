// Random edits to an Array agree with a linked list, leave its copies alone, and release every element.
// RUN: swc run --verify %s | FileCheck %s
// RUN: swc run -Onone --sanitize=address %s | FileCheck %s
// CHECK: 0 mismatches, 0 alive

var seed: UInt64 = 4, alive = 0
func below(_ limit: Int) -> Int {
  seed = seed &* 6364136223846793005 &+ 1442695040888963407
  return Int(seed >> 33) % limit
}

final class Item {
  let number = below(100)
  init() { alive += 1 }
  deinit { alive -= 1 }
}

indirect enum List {
  case end, node(Item, List)

  var count: Int { if case .node(_, let rest) = self { rest.count + 1 } else { 0 } }

  func inserting(_ item: Item, at position: Int) -> List {
    guard position > 0, case .node(let head, let rest) = self else { return .node(item, self) }
    return .node(head, rest.inserting(item, at: position - 1))
  }

  func keeping(from position: Int = 0, _ wanted: (Int, Item) -> Bool) -> List {
    guard case .node(let head, let rest) = self else { return .end }
    let kept = rest.keeping(from: position + 1, wanted)
    return wanted(position, head) ? .node(head, kept) : kept
  }

  /// Inserts the items one by one, each at the position that place chooses in the result so far.
  func rebuilt(onto result: List = .end, _ place: (List, Item) -> Int) -> List {
    guard case .node(let head, let rest) = self else { return result }
    return rest.rebuilt(onto: result.inserting(head, at: place(result, head)), place)
  }

  func matches(_ array: [Item], from position: Int = 0) -> Bool {
    guard case .node(let head, let rest) = self else { return position == array.count }
    return position < array.count && array[position] === head && rest.matches(array, from: position + 1)
  }
}

func edit(_ array: inout [Item], _ model: inout List) {
  let item = Item(), low = below(array.count + 1), high = min(array.count, low + below(4))
  switch below(12) {
  case 0, 1:
    model = model.inserting(item, at: array.count)
    array.append(item)
  case 2, 3:
    array.insert(contentsOf: [item, item], at: low)
    model = model.inserting(item, at: low).inserting(item, at: low)
  case 4 where low < high:
    array.remove(at: low)
    model = model.keeping { position, _ in position != low }
  case 5 where low < high:
    array[low] = item
    model = model.keeping { position, _ in position != low }.inserting(item, at: low)
  case 6:
    array[low..<high] = [item]
    model = model.keeping { position, _ in position < low || position >= high }.inserting(item, at: low)
  case 7:
    array.removeAll { $0.number % 16 == item.number % 16 }
    model = model.keeping { $1.number % 16 != item.number % 16 }
  case 8:
    array.reverse()
    model = model.rebuilt { _, _ in 0 }
  case 9:
    array.sort { $0.number < $1.number }
    model = model.rebuilt { sorted, next in sorted.keeping { $1.number <= next.number }.count }
  case 10 where array.count > 60:
    array = Array(array.dropFirst(low))
    model = model.keeping { position, _ in position >= low }
  default:
    array.reserveCapacity(below(100))
  }
}

func countMismatches() -> Int {
  var array: [Item] = [], model = List.end, copy = array, copied = model, mismatches = 0
  for _ in 0..<3000 {
    if below(4) == 0 { (copy, copied) = (array, model) }
    edit(&array, &model)
    if !model.matches(array) || !copied.matches(copy) { mismatches += 1 }
  }
  return mismatches
}
print(countMismatches(), "mismatches,", alive, "alive")
