// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// Foundation's units of searching, its sets of scalars, collation, formats and patterns.
import Foundation

let pairs = [
  ("👍🏽", "👍"), ("👍🏽", "🏽"), ("❤️", "❤"), ("🇩🇪🇫🇷", "🇪"), ("👨‍👩‍👧", "👩"), ("e\u{301}", "\u{301}"), ("é", "e"), ("xé", "e\u{301}"),
  ("xe\u{301}é", "é"), ("\u{1112}\u{1161}\u{11AB}", "한"), ("\u{1112}\u{1161}\u{11AB}", "하"), ("का", "क"), ("a\r\n", "\r"),
  ("\n\u{301}", "\n"), ("Straße", "STRASSE"), ("STRASSE", "ß"), ("ß", "s"), ("ı", "I"), ("aaa", "aa"),
]
let options: [String.CompareOptions] = [[], .backwards, .literal, .anchored, [.anchored, .backwards], .caseInsensitive]
for (text, pattern) in pairs {
  print(options.map { text.range(of: pattern, options: $0).map { NSRange($0, in: text).description } ?? "-" }.joined(separator: " "))
}
print("Crème".localizedStandardContains("CREME"), "a\r\nb".contains("\n"), "aaab".replacingOccurrences(of: "a", with: "c", options: .anchored), "e\u{301}, é".replacingOccurrences(of: "é", with: "E"))

var set = CharacterSet.letters
set.remove(charactersIn: "а"..."я")
set.insert(charactersIn: "٣é7")
set.insert("ж")
set.formSymmetricDifference(CharacterSet(charactersIn: "x"..<"ü"))
for other in [set, set.inverted, set.intersection(.decimalDigits), set.subtracting(.lowercaseLetters), set.union(.symbols)] {
  print((0..<0x800).filter { other.contains(Unicode.Scalar($0)!) }.count, other.isSuperset(of: set), other.isDisjoint(with: ["ж", "7"]))
}
print(CharacterSet(charactersIn: "1٣").isSubset(of: .decimalDigits), set.inverted.inverted == set, CharacterSet.letters.hasMember(inPlane: 1))

print("it's a.b x’y ǆa ßa éA".capitalized, "ab".padding(toLength: 7, withPad: "xyz", startingAt: 1), "héllo".padding(toLength: 2, withPad: "", startingAt: 0))
print(["b", "A", "a", "é", "_x", "10", "2", "a b", "a-b", "~", "a.c", "a1"].sorted { $0.localizedCompare($1) == .orderedAscending })
print("a".compare("B", locale: Locale(identifier: "en_US")).rawValue, String.localizedStringWithFormat("%d|%10.1f|%05d|%x", 1_234_567, 1234.5, 1234, 123_456))
print(String(format: "%3c%c%C", 65, 0xE9, 0x263A))

for pattern in [
  #"\p{Han}"#, #"\p{Script=Latin}+"#, #"\P{IsAlphabetic}"#, "[[:^alpha:]]+", #"\p{Lowercase_Letter}"#, #"\p{gc=Lu}"#, "[[:graph:]]+",
  #"\X"#, "[:alpha:]", #"[\w&&[^a-z]]"#, "(?i)[^b]+", #"(?:x|\d)?\."#, #"\w*9"#, "(?<1>x)",
] {
  let expression = try? NSRegularExpression(pattern: pattern)
  print(expression?.stringByReplacingMatches(in: "a9._ B漢e\u{301}", range: NSRange(0..<9), withTemplate: "<$0>") ?? "refused")
}

print((0...4).map { Data(0xFB..<0xFB + $0).base64EncodedString() }, ["+w==", "+/w=", "+/z9", "YQ", "YWJj====", "YQ==YQ=="].map { Data(base64Encoded: $0).map(Array.init) })
print(try JSONSerialization.jsonObject(with: Data(#"{"a":1,"a":2}"#.utf8)))
for text in ["{", #"{"a":true}"#] {
  do { _ = try JSONDecoder().decode([String: Int].self, from: Data(text.utf8)) } catch { print(error) }
}
print("é".compare("f").rawValue, "É".caseInsensitiveCompare("s").rawValue, "e\u{301}1".replacingOccurrences(of: "1", with: "_", options: .diacriticInsensitive))
print(URL(fileURLWithPath: "/a/v1.0 final").pathExtension, NSString(string: "a").appendingPathComponent("b/"), Range(NSRange(0..<1), in: "😀") == nil)

// CHECK: - - {0, 2} - - -
// CHECK-NEXT: {2, 2} {2, 2} {2, 2} - {2, 2} {2, 2}
// CHECK-NEXT: - - {0, 1} - - -
// CHECK-NEXT: {2, 2} {2, 2} {2, 2} - - {2, 2}
// CHECK-NEXT: {3, 2} {3, 2} {3, 2} - - {3, 2}
// CHECK-NEXT: {1, 1} {1, 1} {1, 1} - {1, 1} {1, 1}
// CHECK-NEXT: - - - - - -
// CHECK-NEXT: {1, 1} {1, 1} - - {1, 1} {1, 1}
// CHECK-NEXT: {1, 2} {3, 1} {3, 1} - {3, 1} {1, 2}
// CHECK-NEXT: {0, 3} {0, 3} - {0, 3} {0, 3} {0, 3}
// CHECK-NEXT: - - - - - -
// CHECK-NEXT: {0, 1} {0, 1} {0, 1} {0, 1} - {0, 1}
// CHECK-NEXT: {1, 1} {1, 1} {1, 1} - - {1, 1}
// CHECK-NEXT: - - {0, 1} - - -
// CHECK-NEXT: - - - - - {0, 6}
// CHECK-NEXT: - - - - - {4, 2}
// CHECK-NEXT: - - - - - -
// CHECK-NEXT: - - - - - -
// CHECK-NEXT: {0, 2} {1, 2} {0, 2} {0, 2} {1, 2} {0, 2}
// CHECK-NEXT: true true cccb E, E
// CHECK-NEXT: 1678 true false
// CHECK-NEXT: 370 false true
// CHECK-NEXT: 2 false false
// CHECK-NEXT: 1170 false false
// CHECK-NEXT: 1749 true false
// CHECK-NEXT: true true true
// CHECK-NEXT: It's A.B X’y ǅa Ssa Éa abyzxyz hé
// CHECK-NEXT: ["_x", "~", "10", "2", "a", "A", "a b", "a-b", "a.c", "a1", "b", "é"]
// CHECK-NEXT: -1 1,234,567|   1,234.5|01,234|1e240
// CHECK-NEXT:   Aé☺
// CHECK-NEXT: a9._ B<漢>é
// CHECK-NEXT: <a>9._ <B>漢<e>́
// CHECK-NEXT: a<9><.><_>< >B漢e<́>
// CHECK-NEXT: a<9._ >B漢e<́>
// CHECK-NEXT: <a>9._ B漢<e>́
// CHECK-NEXT: a9._ <B>漢é
// CHECK-NEXT: <a9._> <B漢é>
// CHECK-NEXT: <a><9><.><_>< ><B><漢><é>
// CHECK-NEXT: <a>9._ <B><漢><e>́
// CHECK-NEXT: a<9>.<_> <B><漢>e<́>
// CHECK-NEXT: <a9._ >B<漢é>
// CHECK-NEXT: a<9.>_ B漢é
// CHECK-NEXT: <a9>._ B漢é
// CHECK-NEXT: refused
// CHECK-NEXT: ["", "+w==", "+/w=", "+/z9", "+/z9/g=="] [Optional([251]), Optional([251, 252]), Optional([251, 252, 253]), nil, Optional([97, 98, 99]), nil]
// CHECK-NEXT: ["a": 2]
// CHECK-NEXT: dataCorrupted(Swift.DecodingError.Context(codingPath: [], debugDescription: "The given data was not valid JSON.", underlyingError: nil))
// CHECK-NEXT: typeMismatch(Swift.Int, Swift.DecodingError.Context(codingPath: [_CodingKey(stringValue: "a", intValue: nil)], debugDescription: "Expected to decode Int but found bool instead.", underlyingError: nil))
// CHECK-NEXT: -1 -1 é_
// CHECK-NEXT:  a/b/ true
