// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// The views in both directions, offsets, affixes, quoting and UTF-8 validation agree with one another and with swiftc.
let samples = ["", "a\r\nb\r", "aé日😀e\u{301}🇩🇪🇫🇷\r\nक्षि한\u{1112}\u{1161}", "plain ASCII, long enough for the heap\r\nand on", "почти всё two bytes, and some ASCII"]
for s in samples {
  let (scalars, units, characters) = (Array(s.unicodeScalars), Array(s.utf16), Array(s))
  var agrees = Array(s.unicodeScalars.reversed()) == scalars.reversed() && Array(s.utf16.reversed()) == units.reversed()
  agrees = agrees && scalars.flatMap(\.utf8) == Array(s.utf8) && scalars.flatMap(\.utf16) == units
  for n in 0...characters.count {
    let i = s.index(s.startIndex, offsetBy: n)
    agrees = agrees && i == s.index(s.endIndex, offsetBy: n - characters.count) && s[..<i].count == n
    agrees = agrees && s.hasPrefix(s[..<i]) && s.hasSuffix(s[i...]) && s.distance(from: s.endIndex, to: i) == n - s.count
    agrees = agrees && s.index(s.startIndex, offsetBy: n + 1, limitedBy: i) == nil && s.index(i, offsetBy: -n - 1, limitedBy: s.startIndex) == nil
  }
  print(agrees, s.count, s.unicodeScalars.count, s.dropFirst().unicodeScalars.count, s.utf16.dropFirst(4).prefix(2).reversed().map { $0 })
}
print("a\r\n".hasSuffix("\n"), "a\r\n".hasPrefix("a\r"), "e\u{301}".hasPrefix("e"), "é".hasPrefix("e\u{301}"), "xé".hasSuffix("e\u{301}"), "\u{212A}".hasPrefix("K"))
print(["\u{301}\u{301}a", "\n🏽", "a\u{600}\u{600}", "\u{600}a", "e\u{301}"], Character("\u{FE0F}").debugDescription)
print(String(repeating: "ab", count: 7), String(repeating: "é-", count: 11), String(repeating: "", count: 3).isEmpty)

var edited = String(repeating: "é", count: 20) + "a"
edited.removeFirst(20)
print(Character(edited).asciiValue as Any)

let part = "a-b-c".dropFirst(2)
let kept: String = part.filter { $0 != "-" }
switch part {
case kept: print("filtered")
case "b-c" as String: print(kept)
default: print("neither")
}

let edges: [UInt8] = [0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xE1, 0xED, 0xF0, 0xF4, 0xF5]
var (valid, sum) = (0, 0)
for number in 0..<15 * 15 * 15 * 15 {
  let bytes = [number % 15, number / 15 % 15, number / 225 % 15, number / 3375].map { edges[$0] }
  let padded = Array(repeating: 0x20, count: number % 37) + bytes + Array(repeating: 0x20, count: number % 2 * 40)
  if String(validating: padded, as: UTF8.self) != nil { valid += 1 }
  sum = String(decoding: padded, as: UTF8.self).unicodeScalars.reduce(sum) { $0 &* 31 &+ Int($1.value) }
}
print(valid, sum)

// CHECK: true 0 0 0 []
// CHECK-NEXT: true 4 5 4 [13]
// CHECK-NEXT: true 11 19 18 [101, 56832]
// CHECK-NEXT: true 44 45 44 [32, 110]
// CHECK-NEXT: true 35 35 34 [32, 1080]
// CHECK-NEXT: false false false true true true
// CHECK-NEXT: ["\u{0301}\u{0301}a", "\n\u{0001F3FD}", "a\u{0600}\u{0600}", "؀a", "é"] "\u{FE0F}"
// CHECK-NEXT: ababababababab é-é-é-é-é-é-é-é-é-é-é- true
// CHECK-NEXT: Optional(97)
// CHECK-NEXT: neither
// CHECK-NEXT: 415 -7708873966985487443
