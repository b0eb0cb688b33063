// Each kind of C declaration, used as under swiftc, which printed the expected output.
// DEFINE: %{run} = swc run --verify -import-objc-header %S/Inputs/library.h %s %S/Inputs/library.c
// RUN: %{run} | diff %S/Inputs/declarations.out -
// RUN: %{run} -Onone --no-specialize | diff %S/Inputs/declarations.out -
import Glibc

@inline(never) func show(_ values: Any...) { print(values.map { "\($0): \(type(of: $0))" }.joined(separator: ", ")) }
func measure<T>(_: T.Type) { print(T.self, MemoryLayout<T>.size, MemoryLayout<T>.alignment, MemoryLayout<(T, Int8)>.size) }

show(COUNT, MASK, WIDE, BYTE, RATIO, IS_SMALL, GREETING, SECOND, BLUE, BELOW.rawValue, TINY.rawValue, color(5) == GREEN)
show(([.bold, .thin] as Styles).rawValue, Heading.southWest.rawValue, widen(TINY, -3, true), renamed(), scale(2, by: 3), strspn("aab", "a"))
switch Heading(rawValue: 4)! {
case .north: print("north")
case .southWest: print("south-west")
}

measure(padded.self)
measure(number.self)
measure(packed.self)
measure(path.self)
measure(node.self)
measure(listener?.self)

var flags = bits(low: 5, negative: -3, flag: true, color: BLUE, plain: 9, wide: 1 << 39)
flags.low += 1
print(flags, flags.low, flags.negative, flags.flag, flags.color, flags.wide)
var parts = outer()
parts.f = 1
parts.q = -2
parts.named.y = 4
print(parts, parts.i, number(real: 1).bytes)
var tight = [packed(), packed(tag: 1, value: -2, many: (3, 4, 5))]
tight[1].value *= 8
tight[1].many.2 += 1
print(tight[1], MemoryLayout<packed>.offset(of: \.many)!)
var place = path()
place.end = 3
withUnsafeMutableBytes(of: &place.name) { _ = strcpy($0.baseAddress!.assumingMemoryBound(to: CChar.self), "/usr") }
print(place.name.1, place.end)

var result = probe()
total += 1
slots.1 = 20
print(probe(&result), result, String(cString: motto), slots, threshold, halve(3), next_ticket(), next_ticket())
show(open_handle() != nil, always(nil, &total).pointee)

func negate(_ x: Int32) -> Int32 { -x }
"last".withCString { label in
  var last = node(next: nil, label: label, when: timespec(tv_sec: 2, tv_nsec: 0), step: negate, in: 4, init: 5, self: 6)
  withUnsafeMutablePointer(to: &last) { last in
    var first = node(next: last, label: label + 1, when: timespec(), step: pick(true), in: 21, init: 0, self: 0)
    describe(stdout, &first)
    print(first.step(1), pick(false)?(1) as Any, [1, 2].map(first.step), first.next.pointee.`init`, first.next.pointee.`self`)
  }
}

var text = [CChar](repeating: 0, count: 64)
"word".withCString { word in
  _ = withVaList([7 as Int32, 2.5, word, 1.25 as Float80, -1]) { format(&text, text.count, "%d %g %s %Lg %ld", $0) }
}
puts(text)

// C may run a callback during any later call, and may write through a pointer that it has kept.
final class Tally { var sum: Int32 = 0 }
var heard = 0
var cell: Int32 = 0
func listen<T>(_ unused: T) {
  let tally = Tally()
  subscribe({ value, context in
    heard += 1
    Unmanaged<Tally>.fromOpaque(context!).takeUnretainedValue().sum += value
  }, Unmanaged.passUnretained(tally).toOpaque())
  watch(&cell)
  var seen: Int32 = 0
  for value in 1...4 as ClosedRange<Int32> {
    notify(value)
    bump_watched()
    seen += tally.sum + Int32(heard) + cell
  }
  print(seen)
}
listen("")

enum Shared { static let names = (0..<50).map { [String(repeating: "n", count: 20 + $0)] } }
@_cdecl("work_in_swift") func work(_: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
  for _ in 0..<300 { precondition(Shared.names.reversed().flatMap { $0 }.count == 50) }
  return nil
}
on_threads()

// What the written part of Glibc lacks comes from the system's headers.
var status = stat()
var seconds = time_t(86400 * 365)
var lock = pthread_rwlock_t()
print(stat("/", &status), status.st_mode & S_IFMT == S_IFDIR, gmtime(&seconds).pointee.tm_year, Glibc.pthread_rwlock_init(&lock, nil), SIGINT)
signal(SIGUSR1) { print("signal", $0) }
raise(SIGUSR1)

func conclude() -> Int { finish(0) }
print(conclude())
