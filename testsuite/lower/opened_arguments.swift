// The arguments of a call that opens an existential are evaluated like those of any other call.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s
func note<T>(_ label: String, _ value: T) -> T { print(label); return value }
struct Failure: Error {}
func failing() throws -> Int { throw Failure() }

struct Ticket: ~Copyable { deinit { print("ticket used") } }

protocol Counter {
  associatedtype Total
  var count: Int { get }
  mutating func add(_ amount: Int) -> Total?
  func redeem(_ ticket: consuming Ticket) -> Total
}

extension Counter {
  mutating func store(_ into: inout Int, _ amount: Int) -> Total? { into = amount; return nil }
  mutating func show(_ first: Int, _ second: () -> Int, _ third: Int, _ last: Int = note("default", 4)) { print(first, second(), third, last) }
}

struct Tally: Counter {
  var count = 1
  mutating func add(_ amount: Int) -> Int? { count += amount; return count }
  func redeem(_ ticket: consuming Ticket) -> Int { count }
}

func sum<A: Counter>(_ a: A, _ n: Int) -> Int { a.count + n }
func sum<A: Counter, B: Counter>(_ m: Int, _ a: A, _ n: Int, _ b: B) -> Int { m + a.count + n + b.count }

func run() {
  var counter: any Counter = Tally()
  print(counter.add(counter.count) as Any)
  counter.show(counter.count, { 5 }, note("third", [1].map { $0 + counter.count }[0]))
  print((try? counter.add(failing())) as Any)

  let ticket = Ticket()
  print(counter.redeem(ticket))

  var stored = (0, 0)
  _ = counter.store(&stored.1, counter.count - 1)

  let pair: (Int, Int)
  pair.0 = stored.1
  pair.1 = sum(counter, pair.0)
  print(pair)

  func make(_ label: String) -> any Counter { print(label); return counter }
  print(sum(note("m", 1), make("a"), note("n", 2), make("b")))
}
run()

// CHECK: Optional(2)
// CHECK-NEXT: third
// CHECK-NEXT: default
// CHECK-NEXT: 2 5 3 4
// CHECK-NEXT: nil
// CHECK-NEXT: ticket used
// CHECK-NEXT: 2
// CHECK-NEXT: (1, 3)
// CHECK-NEXT: a
// CHECK-NEXT: b
// CHECK-NEXT: m
// CHECK-NEXT: n
// CHECK-NEXT: 7
