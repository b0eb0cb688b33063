// RUN: swc --emit-ir --verify %s | FileCheck %s --check-prefix=IR
// RUN: swc run --verify --stats %s 2>&1 | FileCheck %s

struct Point: Hashable { var x: Int, y: Double }
enum Suit { case hearts, spades }

// IR-LABEL: func [inline_never] @lookUp
// IR-COUNT-3: global_init @lookUp.literal
// IR-NOT: allocate_with_tail
// IR: {{^}}}
@inline(never) func lookUp(_ c: Character, _ n: Int) -> Int {
  let closers: [Character: [Point?]] = ["(": [Point(x: 1, y: -2), nil], "[": [nil]]
  let reds: Set<Suit> = [.hearts]
  let row = [3, 4, 5]
  let lines = [[0, 1, 2], row]
  return (closers[c]?.count ?? 0) + (reds.contains(.spades) ? 0 : 1) + lines[n % 2][n % 3] + row[n % 3]
}

// A change is made to a copy.
@inline(never) func marked(_ n: Int) -> [[Int]] {
  var board = [[0, 0], [0, 0]]
  board[n][n] += 1
  return board
}

// These are built each time: one is not constant, and the other runs the program's own code.
struct Loud: Hashable {
  let n: Int
  func hash(into hasher: inout Hasher) { print("hash", n) }
}
@inline(never) func varying(_ n: Int) -> Int { [[1], [n]][1][0] + ([Loud(n: 7)] as Set).count }

// The loop's guard sees whether the global is initialized, so only the original loop asks in each round.
// IR-LABEL: func [inline_never] @total
// IR: global_ready @Tables.squares
// IR: global_init @Tables.squares
// IR-NOT: global_init
// IR: {{^}}}
enum Tables { static let squares = (0..<50).map { print("square", $0); return $0 * $0 } }
@inline(never) func total(_ n: Int) -> Int {
  var sum = 0
  for i in 0..<n { sum += Tables.squares[i] - Tables.squares[0] }
  return sum
}

var sum = 0
for n in 0..<3000 { sum += lookUp("(", n) }
// CHECK: 28500
print(sum)
// CHECK-NEXT: {{\[\[}}1, 0], [0, 0]]
// CHECK-NEXT: hash 7
// CHECK-NEXT: 1
// CHECK-NEXT: {{\[\[}}0, 0], [0, 1]]
// CHECK-NEXT: hash 7
// CHECK-NEXT: 2
for n in 0..<2 {
  print(marked(n))
  print(varying(n))
}
// CHECK-NEXT: 0
print(total(0))
// CHECK-NEXT: square 0
// CHECK: square 49
// CHECK-NEXT: 40425
print(total(50))
// CHECK-NEXT: allocations: {{[0-9][0-9]$}}
