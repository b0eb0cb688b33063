// Slices keep their indices through edits, and a sort that throws loses no element.
// RUN: swc run --verify %s | diff - %S/Inputs/slices_and_sorting.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/slices_and_sorting.out

struct Generator: RandomNumberGenerator {
  var state: UInt64
  mutating func next() -> UInt64 {
    state = state &* 6364136223846793005 &+ 1442695040888963407
    return state ^ state >> 32
  }
  mutating func below(_ limit: Int) -> Int { Int(next() >> 33) % limit }
}

var random = Generator(state: 3)
var queue = (0..<40).map { "element number \($0) on the heap" }[5..<30]
var model = Array(queue)
var mismatches = 0
for step in 0..<2000 {
  let kept = step % 9 == 0 ? queue : []
  let start = queue.startIndex
  switch random.below(4) {
  case 0, 1:
    queue.append("appended element number \(step)")
    model.append("appended element number \(step)")
    if queue.startIndex != start { mismatches += 1 }
  case 2: if queue.popFirst() != (model.isEmpty ? nil : model.removeFirst()) { mismatches += 1 }
  default: if queue.popLast() != model.popLast() { mismatches += 1 }
  }
  if Array(queue) != model || kept.count > model.count + 1 { mismatches += 1 }
}
print(mismatches, queue.startIndex, queue.endIndex)

struct Stop: Error {}
let words = (0..<300).map { _ in "a word that needs the heap \(random.below(1000))" }
for budget in [0, 1, 100, 500, 1500] {
  var copy = words
  var calls = 0
  try? copy.sort { a, b in
    calls += 1
    if calls > budget { throw Stop() }
    return a < b
  }
  print(budget, copy.sorted() == words.sorted())
}

// A long sort merges its halves in place. It is stable, and the last comparisons may throw too.
for count in [4095, 4096, 5001] {
  let records = (0..<count).map { (key: random.below(50), name: "a record on the heap \($0)", rank: $0) }
  var total = 0
  let ordered = records.sorted { a, b in
    total += 1
    return a.key < b.key
  }
  var copy = records
  try? copy.sort { a, b in
    total -= 1
    if total < 100 { throw Stop() }
    return a.key < b.key
  }
  let isStable = zip(ordered, ordered.dropFirst()).allSatisfy { ($0.key, $0.rank) < ($1.key, $1.rank) }
  print(ordered.count, isStable, Set(copy.map { $0.name }).count)
}

// A long run, rising or falling, is used as it is. The sort stays stable, and loses nothing if it throws.
for (count, start, end, step) in [(100, 0, 99, 1), (100, 1, 100, 1), (300, 60, 200, -2), (300, 0, 300, -2), (5000, 900, 4000, 1)] {
  let records = (0..<count).map { i in
    (key: (start..<end).contains(i) ? i * step / 2 : random.below(count) - count / 2, name: "a record on the heap \(i)", rank: i)
  }
  var total = 0
  let ordered = records.sorted { total += 1; return $0.key < $1.key }
  precondition(ordered.map(\.rank) == records.sorted { ($0.key, $0.rank) < ($1.key, $1.rank) }.map(\.rank))
  precondition(zip(ordered, ordered.dropFirst()).allSatisfy { $0.key <= $1.key } && (count > 100 || total < 3 * count))
  var copy = records
  try? copy.sort { total -= 1; if total < 3 { throw Stop() }; return $0.key < $1.key }
  precondition(copy.map(\.rank).sorted() == Array(0..<count))
}
