// Prints the nanoseconds that each library operation takes for one element, at a small and a large size.
import Foundation

var checksum = 0

func processorTime() -> Int {
  var now = timespec()
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now)
  return now.tv_sec * 1_000_000_000 + now.tv_nsec
}

func time<Input>(_ name: String, _ make: (Int) -> Input, _ work: (Input, Int) -> Int) {
  let figures = [1000, 100_000].map { (size: Int) -> String in
    let input = make(size)
    var best = Double.infinity
    for _ in 0..<(size == 1000 ? 100 : 5) {
      let start = processorTime()
      checksum &+= work(input, size)
      best = min(best, Double(processorTime() - start))
    }
    return String(format: "%.1f", best / Double(size))
  }
  print(name, figures[0], figures[1], separator: "\t")
}

func numbers(_ size: Int) -> [Int] { (0..<size).map { ($0 &* 2_654_435_761) % 1_000_003 } }
func words(_ size: Int) -> [String] { numbers(size).map { "word\($0)" } }
func longWords(_ size: Int) -> [String] { numbers(size).map { "a rather long prefix \($0)" } }
func ascii(_ size: Int) -> String { String(repeating: "some text,", count: size / 10) }
func accented(_ size: Int) -> String { String(repeating: "süß текст,", count: size / 10) }

time("Array append, removeLast", numbers) { input, _ in
  var stack: [Int] = []
  for value in input { stack.append(value) }
  var total = 0
  while let value = stack.popLast() { total &+= value }
  return total
}
time("Array map, filter", numbers) { input, _ in input.map { $0 &* 3 }.filter { $0 & 4 == 0 }.count }
time("Array sort", numbers) { input, _ in input.sorted()[1] }
time("Array sort, already sorted", { Array(0..<$0) }) { input, _ in input.sorted()[1] }
time("Array sort, reversed", { Array(0..<$0) }) { input, _ in input.sorted(by: >)[1] }
time("Array sort, 1 in 500 displaced", { size in (0..<size).map { $0 % 500 == 250 ? $0 * 7919 % size : $0 } }) { input, _ in
  input.sorted()[1]
}
time("Array sort of strings", longWords) { input, _ in input.sorted()[1].count }
time("Array reverse, ==", numbers) { input, _ in Array(input.reversed()) == input ? 1 : 0 }
time("Array reduce with +", numbers) { input, size in input.prefix(size / 100).reduce([Int]()) { $0 + [$1] }.count }
time("Array shuffle", numbers) { input, _ in input.shuffled().count }
time("ArraySlice as a queue", numbers) { input, _ in
  var queue = input.prefix(100)
  for value in input { queue.append(value &+ queue.removeFirst()) }
  return queue.count
}
time("Dictionary insert, remove", numbers) { input, _ in
  var table: [Int: Int] = [:]
  for value in input { table[value, default: 0] += 1 }
  for value in input { table[value] = nil }
  return table.count
}
time("Dictionary of strings", longWords) { input, _ in Dictionary(grouping: input) { $0 }.count }
time("Set removeFirst", { Set(numbers($0)) }) { input, size in
  var members = input
  for _ in 0..<size / 10 { members.removeFirst() }
  return members.count
}
time("Set algebra", { (Set(numbers($0)), Set(0..<$0)) }) { sets, _ in sets.0.union(sets.1).subtracting(sets.0).count }
for (kind, make) in [("ASCII", ascii), ("accented", accented)] {
  time("String count, \(kind)", make) { text, _ in text.count }
  time("String to Array and back, \(kind)", make) { text, _ in String(Array(text)).utf8.count }
  time("String reversed, \(kind)", make) { text, _ in String(text.reversed()).utf8.count }
  time("String split, joined, \(kind)", make) { text, _ in text.split(separator: ",").joined(separator: ";").utf8.count }
  time("String uppercased, \(kind)", make) { text, _ in text.uppercased().utf8.count }
  time("String search, \(kind)", make) { text, _ in text.firstRange(of: "text;") == nil ? 0 : 1 }
  time("String replacing, \(kind)", make) { text, _ in text.replacingOccurrences(of: ",", with: ", ").utf8.count }
  time("String components, \(kind)", make) { text, _ in text.components(separatedBy: " ").count }
  time("String Character counts, \(kind)", make) { text, _ in text.reduce(into: [:]) { $0[$1, default: 0] += 1 }.count }
  time("String removeLast, \(kind)", make) { text, _ in
    var rest = text
    while !rest.isEmpty { rest.removeLast() }
    return rest.count
  }
  time("Substring popFirst, \(kind)", make) { text, _ in
    var rest = text[...]
    var letters = 0
    while let character = rest.popFirst() { letters += character.isLetter ? 1 : 0 }
    return letters
  }
  time("String scalars, \(kind)", make) { text, _ in text.unicodeScalars.reduce(0) { $0 &+ Int($1.value) } }
  time("String UTF-16 offsets, \(kind)", make) { text, size in
    stride(from: 0, to: size, by: 10).reduce(0) { $0 + Int(text.utf16[String.Index(utf16Offset: $1, in: text)]) }
  }
}
time("Int to text and back", numbers) { input, _ in input.reduce(0) { $0 &+ Int(String($1))! } }
time("Double to text and back", numbers) { input, _ in input.reduce(0) { $0 &+ Int(Double(String(Double($1) / 7))!) } }
time("Interpolation", words) { input, _ in input.enumerated().reduce(0) { $0 + "\($1.offset): \($1.element)".utf8.count } }
time("Description of an array", numbers) { input, _ in input.map { ($0, true) }.description.utf8.count }
time("String(format:)", numbers) { input, _ in input.reduce(0) { $0 + String(format: "%08d", $1).utf8.count } }
time("SIMD4<Float> arithmetic", { numbers($0).map { SIMD4<Float>(repeating: Float($0)) } }) { input, _ in
  Int(input.reduce(SIMD4<Float>.zero) { $0 * 0.5 + $1 }.sum())
}
time("AnySequence", numbers) { input, _ in AnySequence(input).reduce(0, &+) }
exit(checksum == 0 ? 1 : 0)
