// Structs, enums, tuples and closures of types that exist only at run time, beside the same types in static code.
// RUN: swc run -Onone --verify %s | diff - %S/Inputs/shared_values.out
// RUN: swc run --verify --sanitize=address %s | diff - %S/Inputs/shared_values.out

final class Token {
  static var live = 0
  init() { Token.live += 1 }
  deinit { Token.live -= 1 }
}

struct Padded<T> { var flag: Bool, value: T, byte: UInt8 }
enum Either<A, B> { case left(A), right(B), neither }
enum Niched<T> { case before, value(T), after }
indirect enum Tree<T> { case leaf, one(T), node(Tree<T>, Tree<T>) }
struct Failure<T>: Error { let depth: Int }

func sizes<T>(_: T.Type) -> [Int] {
  [MemoryLayout<T>.size, MemoryLayout<T>.stride, MemoryLayout<T?>.size, MemoryLayout<T??>.size,
   MemoryLayout<Either<T, Int8>>.size, MemoryLayout<Niched<T>>.size, MemoryLayout<(Int8, T, Int16)>.size]
}

func count<T>(_ tree: Tree<T>) -> Int {
  switch tree {
  case .leaf: return 0
  case .one: return 1
  case let .node(a, b): return count(a) + count(b)
  }
}

func fail<T, E: Error>(_ value: T, depth: Int, with error: E) throws(E) -> T {
  if depth % 2 == 1 { throw error }
  return value
}

func exercise<T>(_ value: T, depth: Int, make: @escaping (Int) -> T) -> Any {
  print(sizes(T.self))
  var (a, b) = (Either<T, Token>.left(value), Either<T, Token>.right(Token()))
  for _ in 0..<3 { (a, b) = (b, a) }
  if case .right = a, case .left = b { print("swapped", Token.live) }

  let niched: [Niched<T>] = [.before, .value(make(1)), .after]
  print(niched.map { if case .value = $0 { 1 } else if case .after = $0 { 2 } else { 0 } })

  var kept = [value]
  let keep = { (item: T) in kept.append(item) }
  keep(make(2))
  let change: (inout [T]) -> Void = { $0.removeFirst() }
  change(&kept)
  var table = ["first": kept]
  table["second", default: []].append(value)
  print(kept.count, table.values.map(\.count), count(.node(.one(value), .node(.leaf, .one(value)))))

  do { _ = try fail(value, depth: depth, with: Failure<T>(depth: depth)) } catch { print("failed with", error) }
  guard depth < 3 else { return value }
  return exercise(Padded(flag: true, value: Optional(value), byte: 7), depth: depth + 1) {
    Padded(flag: false, value: $0 == 1 ? nil : make($0), byte: 8)
  }
}

do {
  let flags = exercise(true, depth: 0) { $0 > 1 }
  print(type(of: flags), flags is Padded<Padded<Padded<Bool?>?>?>, flags is Padded<Int>)
  print(Mirror(reflecting: flags).children.map { $0.label! })
  _ = exercise((Token(), "text"), depth: 1) { (Token(), "\($0)") }
}
print("live", Token.live)
