// Members that the conformance cases do not reach.
// RUN: swc run --verify %s | diff - %S/Inputs/less_common.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/less_common.out

let changes = Array("kitten sits").difference(from: Array("sitting kits"))
for change in changes.inferringMoves() { print(change) }
print("sitting kits".applying(changes) as Any, "kitten sits".applying(changes.inverse()) as Any, "".applying(changes) as Any)

let mixed: Set<AnyHashable> = [1, 1.0, UInt8(1), 1.5, Float(1.5), "1", true]
print(mixed.count, AnyHashable(2) == AnyHashable(Int8(2)), AnyHashable("a").base, [AnyHashable(3)])

let long = String(repeating: "aß水🍋", count: 50)
print((0...250).shuffled().allSatisfy { long.utf16.index(long.startIndex, offsetBy: $0).utf16Offset(in: long) == $0 })
var edited = long
print(edited.utf16.count, (0..<250).shuffled().allSatisfy { Array(long.utf16)[$0] == long.utf16.dropFirst($0).first })
edited.insert("🍋", at: edited.startIndex)
print(edited.utf16.count, edited.utf16.index(edited.endIndex, offsetBy: -3).utf16Offset(in: edited), (edited + "é").utf16.count)
print(Array([[1, 2], [3]].lazy.joined().map { $0 * 2 }), Array((1...9).lazy.prefix { $0 < 4 }.reversed()))

let erased = AnyRandomAccessCollection(10..<20)
print(erased.count, Array(erased.suffix(2)), erased.dropFirst(3).first!, AnyCollection("abc").map { $0 }, Array(AnySequence(1...2)))
var tally = ["a": 1]
tally.merge(zip(["a", "c"], [5, 9])) { $0 + $1 }
print(tally.sorted { $0.key < $1.key }, Dictionary(uniqueKeysWithValues: tally.map { ($1, $0) })[6]!)
print("a1".map { $0.isLetter }, "Hello".index(of: "l")!.utf16Offset(in: "Hello"), Character("5").asciiValue! - 48)
print(String(UnicodeScalar(65)), Character(UnicodeScalar(97 + 1)), String("abc".reversed()), Int(String(Character("7")))!)
print(Result<Int, any Error> { 1 }.map { $0 + 1 }, [3, 1].sorted(by: <).last!, max(1.5, 2), abs(-3).signum(), 7.isMultiple(of: 7))
print(stride(from: 0, to: 10, by: 3).underestimatedCount, [1, 2, 3].firstRange(of: [2, 3])!, (1...3).description)
print(zip([1], [2]), [1].enumerated(), [1, 2].reversed(), CollectionOfOne(1), 1...)
print("ab".unicodeScalars.map { $0 }, ["ab".utf8], ["ab".unicodeScalars], ["ab".utf16], [1, 2].lazy, repeatElement(1, count: 2))
print([1, 2].makeIterator(), ObjectIdentifier(Int.self) == ObjectIdentifier(Int.self))

func allMatch(_ values: [Int], _ test: (Int) -> Bool) -> Bool {
  withoutActuallyEscaping(test) { escaping in values.lazy.filter { !escaping($0) }.isEmpty }
}
print(allMatch([2, 4]) { $0 % 2 == 0 }, String("🍋".utf16.prefix(1)) as Any, Array("a🍋".utf16.dropLast()))

var codec = UTF8()
var bytes = ([0x61, 0xE6, 0xB0, 0xC3, 0xA9, 0xED, 0xA0] as [UInt8]).makeIterator()
print((0..<6).map { _ in codec.decode(&bytes) })
