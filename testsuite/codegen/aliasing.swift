// Alias facts must allow for memory that is reached as two types, or through two captures.
// RUN: swc run %s | FileCheck %s

func bump(_ value: inout UInt32) { value += 1 }

@inline(never) func rebound(_ count: Int) -> UInt64 {
  var words = [UInt64](repeating: 0, count: count), total: UInt64 = 0
  for i in 0..<count {
    words[i] = 1
    words.withUnsafeMutableBytes { bump(&$0.bindMemory(to: UInt32.self)[2 * i + 1]) }
    total += words[i]
  }
  return total
}

final class Cell { var value = 1.0 }

@inline(never) func bits(of cell: Cell) -> Double {
  cell.value = 2
  withUnsafeMutablePointer(to: &cell.value) {
    $0.withMemoryRebound(to: UInt64.self, capacity: 1) { $0.pointee |= 1 << 63 }
  }
  return cell.value
}

@inline(never) func both(_ first: () -> Void, _ second: () -> Void) {
  for _ in 0..<3 {
    first()
    second()
  }
}

func captured() -> Int {
  var n = 1
  both({ n += 1 }, { n *= 2 })
  return n
}

// CHECK: 12884901891 -2.0 22
print(rebound(2 + Int(CommandLine.argc)), bits(of: Cell()), captured())
