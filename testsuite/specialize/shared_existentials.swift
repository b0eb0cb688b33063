// Static code uses existentials that hold run-time types: constrained ones, errors, and through a consuming method.
// RUN: swc run --verify --sanitize=address %s | FileCheck --match-full-lines %s

protocol Source<Item> {
  associatedtype Item
  consuming func drain() -> [Item]
}
struct Empty: Source { consuming func drain() -> [String] { [] } }
struct Appending<Base: Source>: Source {
  let base: Base, last: [Base.Item]
  consuming func drain() -> [Base.Item] { base.drain() + last }
}
func append(_ text: String, to source: some Source<String>) -> any Source<String> { Appending(base: source, last: [text]) }

var source: any Source<String> = Empty()
for text in ["a", "b", "c"] { source = append(text, to: source) }
// CHECK: ["a", "b", "c"] 3
print(source.drain(), source.drain().count)

struct Failure<T>: Error { var value: T }
func fail<T>(_ value: T, depth: Int) throws {
  if depth == 0 { throw Failure(value: value) }
  try fail((value, depth), depth: depth - 1)
}
// CHECK-NEXT: Failure<((String, Int), Int)>(value: (("s", 2), 1)) true
do { try fail("s", depth: 2) } catch { print(error, error is Failure<((String, Int), Int)>) }
