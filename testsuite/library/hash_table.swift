// Random edits to a Dictionary and a Set agree with a plain array, also when keys collide and copies are kept.
// RUN: swc run --verify %s | diff - %S/Inputs/hash_table.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/hash_table.out

struct Generator: RandomNumberGenerator {
  var state: UInt64
  mutating func next() -> UInt64 {
    state = state &* 6364136223846793005 &+ 1442695040888963407
    return state ^ state >> 32
  }
  mutating func below(_ limit: Int) -> Int { Int(next() >> 33) % limit }
}

struct Key: Hashable {
  let name: String
  let bucket: Int
  func hash(into hasher: inout Hasher) { hasher.combine(bucket) }
}

func exercise(buckets: Int) -> Bool {
  var random = Generator(state: 1)
  let keys = (0..<200).map { Key(name: "a name too long to be inline \($0)", bucket: $0 % buckets) }
  var model = [[Int]?](repeating: nil, count: keys.count)
  var table: [Key: [Int]] = [:]
  var members = Set<Key>()
  for step in 0..<5000 {
    let i = random.below(keys.count)
    let snapshot = step % 50 == 0 ? table : [:]
    let before = snapshot[keys[i]]
    switch random.below(6) {
    case 0: (table[keys[i]], model[i]) = ([step], [step])
    case 1: (table[keys[i]], model[i]) = (nil, nil)
    case 2:
      table[keys[i], default: []].append(step)
      model[i] = (model[i] ?? []) + [step]
    case 3:
      table[keys[i]]?.append(step)
      model[i]?.append(step)
    case 4:
      func flip(_ value: inout [Int]?) { value = value == nil ? [0] : nil }
      flip(&table[keys[i]])
      flip(&model[i])
    default:
      if let index = table.index(forKey: keys[i]) { table.remove(at: index) }
      model[i] = nil
    }
    if model[i] == nil { members.remove(keys[i]) } else { members.insert(keys[i]) }
    if snapshot[keys[i]] != before || table[keys[i]] != model[i] || members.count != table.count { return false }
  }
  let lengths = table.mapValues { $0.count }
  return keys.indices.allSatisfy { lengths[keys[$0]] == model[$0]?.count && members.contains(keys[$0]) == (model[$0] != nil) }
}

print(exercise(buckets: 1), exercise(buckets: 7), exercise(buckets: 1000))
