// An error that is caught inside the arguments of a call on an opened existential does not leave that call.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// RUN: swc run -Onone --verify --sanitize=address %s | FileCheck --match-full-lines %s

struct Failure: Error {}
enum Other: Error { case only }
protocol Sized { var size: Int { get } }
extension Int: Sized { var size: Int { self } }
final class Token { deinit { print("freed") } }

func grown<S: Sized>(_ sized: S, by extra: Int) -> Int { sized.size + extra }
func sum<S: Sized>(_ sized: S, _ extra: () -> Int, _ more: Int) -> Int { sized.size + extra() + more }
func checked(_ n: Int) throws -> Int {
  if n < 0 { throw Failure() }
  return n
}
func five() -> () -> Int { { 5 } }

func deferred(_ sized: any Sized, _ n: Int) throws -> Token {
  defer { print(grown(sized, by: (try? checked(n)) ?? 100), sum(sized, five(), try! checked(1))) }
  _ = try checked(n)
  return Token()
}

func underTwoHandlers(_ sized: any Sized, _ n: Int) throws(Other) -> Token {
  defer { print(sum(sized, five(), (try? checked(n)) ?? 100)) }
  do {
    _ = try checked(n)
    return Token()
  } catch {
    throw .only
  }
}

func handledInDefer(_ sized: any Sized, _ n: Int) throws -> Token {
  defer {
    do { print(grown(sized, by: try checked(n))) } catch { print("caught") }
  }
  return Token()
}

for n in [2, -1] {
  _ = try? deferred(10, n)
  _ = try? underTwoHandlers(20, n)
  _ = try? handledInDefer(30, n)
}
// CHECK: 12 16
// CHECK-NEXT: freed
// CHECK-NEXT: 27
// CHECK-NEXT: freed
// CHECK-NEXT: 32
// CHECK-NEXT: freed
// CHECK-NEXT: 110 16
// CHECK-NEXT: 125
// CHECK-NEXT: caught
// CHECK-NEXT: freed
