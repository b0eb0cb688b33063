// Searching, encodings, Scanner, NumberFormatter, geometry, sets of ranges, and regular expressions.
// RUN: swc run -Onone %s | diff - %S/Inputs/text_and_patterns.out

import Foundation

func s(_ x: Any?) -> String { x.map { "\($0)" } ?? "~" }
let text = "Crème Brûlée ＡＢ Straße 🇫🇷 ﬁn"
print(
  text.folding(options: .diacriticInsensitive, locale: nil),
  text.folding(options: [.caseInsensitive, .widthInsensitive], locale: .current), text.lowercased(with: nil),
  text.capitalized(with: nil))
print(
  s(text.range(of: "brulee", options: [.caseInsensitive, .diacriticInsensitive]).map { NSRange($0, in: text) }),
  text.localizedStandardContains("creme"),
  "é".compare("E", options: [.caseInsensitive, .diacriticInsensitive]).rawValue,
  "a".compare("b", options: [], range: nil, locale: nil).rawValue, "é".compare("e\u{301}", options: .literal).rawValue,
  "A".compare("a", options: [.caseInsensitive, .forcedOrdering]).rawValue,
  s("e\u{301}".range(of: "é", options: .literal)),
  ["é", "f", "E", "e", "Z", "a10", "a9"].sorted { $0.localizedStandardCompare($1) == .orderedAscending },
  ["é", "f", "E", "e", "Z", "a10", "a9"].sorted { $0.localizedCompare($1) == .orderedAscending })
print(
  "é한ṩ".decomposedStringWithCanonicalMapping.unicodeScalars.map { $0.value },
  s("é".applyingTransform(.stripDiacritics, reverse: false)))
let r = NSRange(location: 2, length: 3)
print(
  r, r.upperBound, r.contains(5), s(Range(r)), s(Range(r, in: text).map { text[$0] }),
  s(Range(NSRange(location: 90, length: 1), in: text)), NSRange(1...2), r.union(NSMakeRange(8, 1)),
  s(r.intersection(NSMakeRange(4, 9))), s(r.intersection(NSMakeRange(5, 9))), NSIntersectionRange(r, NSMakeRange(7, 1)),
  NSMaxRange(r), NSLocationInRange(2, r), NSStringFromRange(r), s(NSRange("{3, 4}")),
  NSRange(text.startIndex..., in: text), [r], NSNotFound == Int.max)
let lines = "one two\r\nthree\u{2028}it's 4.5, ok_x\n"
let at = lines.index(lines.startIndex, offsetBy: 9)
print(
  lines[lines.lineRange(for: at..<at)].debugDescription, lines[lines.paragraphRange(for: at..<at)].debugDescription,
  lines[lines.lineRange(for: lines.startIndex...at)].debugDescription)
for option: String.EnumerationOptions in [.byLines, .byParagraphs, [.byLines, .reverse]] {
  lines.enumerateSubstrings(in: lines.startIndex..., options: option) { part, range, enclosing, _ in
    print(s(part).debugDescription, NSRange(range, in: lines), NSRange(enclosing, in: lines), terminator: "; ")
  }
  print()
}
for e in [
  String.Encoding.ascii, .utf8, .isoLatin1, .utf16, .utf16BigEndian, .utf16LittleEndian, .utf32, .utf32BigEndian,
  .utf32LittleEndian, .unicode,
] {
  let d = "aé".data(using: e)
  print(
    e.rawValue, s(d.map { Array($0) }), s(d.flatMap { String(data: $0, encoding: e) }), "aé".lengthOfBytes(using: e),
    "€".canBeConverted(to: e))
}
print(
  String.Encoding.utf8, s(String(data: Data([0xEF, 0xBB, 0xBF, 65]), encoding: .utf8)?.utf8.count),
  s(String(data: Data([0, 65]), encoding: .utf16)), s(String(cString: [65, 0], encoding: .ascii)))
var d = Data([1, 2, 3, 4, 2, 3])
print(
  s(d.range(of: Data([2, 3]))), s(d.range(of: Data([2, 3]), options: .backwards)),
  s(d.range(of: Data([2, 3]), options: .anchored)), s(d.range(of: Data([2, 3]), in: 2..<6)),
  s(d.firstRange(of: [3, 4])), s(d.lastRange(of: [2])), d.advanced(by: 4).startIndex, [d], Array(d.regions.joined()))
d.resetBytes(in: 4..<8)
d.count = 9
d += [7]
print(
  Array(d), s(Data(base64Encoded: "YW\nJj")), s(Data(base64Encoded: "YW\nJj", options: .ignoreUnknownCharacters)),
  Data(count: 60).base64EncodedString(options: [.lineLength64Characters]).debugDescription,
  Data(count: 60).base64EncodedString(options: [.lineLength76Characters, .endLineWithLineFeed]).debugDescription)
let sc = Scanner(string: "  12 -3.5e2 0xFF name: Value, rest\n 99999999999999999999 .5 1e x")
print(
  s(sc.scanInt()), s(sc.scanDouble()), s(sc.scanInt(representation: .hexadecimal)), s(sc.scanInt()),
  sc.currentIndex.utf16Offset(in: sc.string), s(sc.scanUpToString(":")), s(sc.scanString(":")),
  s(sc.scanString("value")), s(sc.scanCharacter()), s(sc.scanCharacters(from: .letters)),
  s(sc.scanUpToCharacters(from: .newlines)), s(sc.scanInt()), s(sc.scanDecimal()), s(sc.scanFloat()), sc.isAtEnd,
  s(sc.scanUpToString("?")), sc.isAtEnd)
var hex: UInt64 = 0
print(Scanner(string: "ff8000").scanHexInt64(&hex), hex)
for id in ["en_001", "en_US", "en_US_POSIX"] {
  for style in [NumberFormatter.Style.none, .decimal, .currency, .percent, .scientific]
  where id != "en_US_POSIX" || style != .scientific {
    let f = NumberFormatter()
    f.locale = Locale(identifier: id)
    f.numberStyle = style
    print(
      id, style.rawValue,
      [0, 2.5, -1234567.891, 0.00125, 112, 23, Double.nan, -.infinity, -0.0001].map {
        s(f.string(from: NSNumber(value: $0)))
      }, f.minimumFractionDigits, f.maximumFractionDigits, f.minimumIntegerDigits, f.usesGroupingSeparator,
      f.groupingSize,
      ["12", "1,234.5", "$5.00", "50%", "1E3", "x", " -7 ", "twenty-one", "3rd"].map { s(f.number(from: $0)) })
  }
}
for style in [NumberFormatter.Style.ordinal, .spellOut] {
  print([0, 2.5, -1234567.891, 112, 23].map { NumberFormatter.localizedString(from: $0, number: style) })
}
let f = NumberFormatter()
f.numberStyle = .decimal
f.maximumFractionDigits = 2
for mode in [NumberFormatter.RoundingMode.ceiling, .floor, .down, .up, .halfEven, .halfDown, .halfUp] {
  f.roundingMode = mode
  print([2.675, -2.665, 0.001].map { f.string(for: $0)! }, terminator: "")
}
f.groupingSeparator = "."
f.decimalSeparator = ","
f.minimumIntegerDigits = 5
f.positivePrefix = "+"
print(s(f.string(for: 1234.5)), s(f.string(for: Int.max)), s(f.string(for: "x")))
let g = NumberFormatter()
g.usesSignificantDigits = true
g.maximumSignificantDigits = 3
print([12345, 0.012345, 1].map { g.string(for: $0)! }, NumberFormatter.localizedString(from: 1234.5, number: .decimal))
let h = NumberFormatter()
h.maximumFractionDigits = 2
print(s(h.string(for: 0.5)))
h.positiveFormat = "#,##0.0# kg"
print(s(h.string(for: 1234)), s(h.string(for: -1234)))
for code in ["USD", "EUR", "GBP", "JPY", "CHF"] {
  let c = NumberFormatter()
  c.locale = Locale(identifier: "en_US")
  c.numberStyle = .currency
  c.currencyCode = code
  print(c.string(for: -1234.567)!.debugDescription, terminator: " ")
}
print(1234567.formatted(), 1234.5678912345.formatted(), Decimal(1234.5).formatted())
print(
  [0, 1, 999, 1000, 1500, 1_500_000, 1_234_567_890, 5_000_000_000_000].map {
    ByteCountFormatter.string(fromByteCount: $0, countStyle: .file)
  }, ByteCountFormatter.string(fromByteCount: 1_048_576, countStyle: .memory))
let rect = CGRect(x: 1, y: 2, width: -3, height: 4.5)
print(
  rect, rect.origin, rect.size, [rect.origin], rect.width, rect.minX, rect.midY, rect.standardized, rect.integral,
  rect.insetBy(dx: 1, dy: 1), rect.insetBy(dx: 2, dy: 0).isNull, rect.offsetBy(dx: 1, dy: 1), rect.union(.zero),
  rect.intersection(CGRect(x: 0, y: 0, width: 9, height: 3)), CGRect.null, CGRect.infinite,
  rect.contains(CGPoint(x: 1, y: 3)), rect.contains(CGPoint(x: -2, y: 2)), rect.divided(atDistance: 1, from: .maxXEdge),
  rect == rect.standardized, rect.intersects(CGRect(x: 1, y: 2, width: 1, height: 1)),
  rect.intersection(CGRect(x: 1, y: 2, width: 1, height: 1)),
  String(decoding: try JSONEncoder().encode(rect), as: UTF8.self))
var set: IndexSet = [1, 2, 3, 7]
set.insert(integersIn: 10..<13)
set.remove(2)
print(
  set, Array(set), Array(set.rangeView), s(set.integerGreaterThan(3)), s(set.integerLessThanOrEqualTo(9)),
  set.count(in: 0..<11), set.contains(integersIn: 10...12), Array(set.symmetricDifference(IndexSet(0..<4))),
  Array(set.reversed()), s(set.last))
set.shift(startingAt: 7, by: -5)
print(Array(set))
set.shift(startingAt: 6, by: 2)
print(Array(set))
let path: IndexPath = [1, 2]
print(
  path, [path], path.appending(3), path + path, path < [1, 2, 0], path.dropLast(), path[1...], IndexPath(),
  String(decoding: try JSONEncoder().encode(path), as: UTF8.self))
var letters = Array("abcdefgh")
var rs = RangeSet([1..<3, 5..<6])
rs.insert(contentsOf: 3..<4)
print(
  rs, rs.ranges, letters[rs].count, Array(letters[rs]), letters.indices(where: { $0 > "e" }), letters.indices(of: "a"),
  Array(letters.removingSubranges(rs)), letters[rs], rs.isSubset(of: RangeSet(0..<9)), rs.subtracting(RangeSet(2..<3)),
  RangeSet([0, 1, 4], within: letters))
print(letters.moveSubranges(rs, to: 5), String(letters))
letters.removeSubranges(rs)
print(String(letters))

func all(_ pattern: String, _ text: String, _ options: NSRegularExpression.Options = []) {
  guard let regex = try? NSRegularExpression(pattern: pattern, options: options) else {
    return print(pattern, "is faulty")
  }
  let whole = NSRange(text.startIndex..., in: text)
  let found = regex.matches(in: text, range: whole).map { m in
    (0..<m.numberOfRanges).map { s(Range(m.range(at: $0), in: text).map { text[$0] }) }.joined(separator: "|")
  }
  print(
    pattern, found,
    regex.stringByReplacingMatches(
      in: text, range: whole, withTemplate: regex.numberOfCaptureGroups > 0 ? #"<$1\$>"# : "<$0>"
    ).debugDescription)
}
all(#"(\w+)@(\w+)\.com"#, "joé@ex.com, 😀b@c.com")
all("a*", "baac")
all("a*?b|c+?", "aabcc")
all("(a|ab)(c|bcd)(d*)", "abcd")
all("(a*)*b", "aab b")
all("(a)|(b)", "ab")
all(#"^\s*(\d{2,3})$"#, " 12\r\n1234\n123\n", .anchorsMatchLines)
all("$", "a\n")
all("^", "a\n\nb\n", .anchorsMatchLines)
all(#"\bcat\B"#, "cat cats concats")
all(#"(?<=\$|€ )\d+(?!\d*%)"#, "$10 $20% € 3 4")
all(#"(?<!a)b(?=(c))"#, "abc bc")
all(#"(["'])(.*?)\1"#, #""a'b" 'c'"#)
all("é[a-c]", "ÉB éa", .caseInsensitive)
all("(?i:a)b(?i)c", "AbC ABC")
all("a.b", "a\nb a-b")
all("a.b", "a\nb", .dotMatchesLineSeparators)
all("a + # note\n b", "aab", .allowCommentsAndWhitespace)
all("a.", "a. ab", .ignoreMetacharacters)
all(#"[^\W\d]+"#, "ab1_c")
all("[a-z&&[^aeiou]]+", "hello")
all("[[:upper:][:digit:]-]+", "aB-1c")
all(#"\p{Lu}\P{L}"#, "A1 Bb É.")
all(#"[\w-.]+"#, "a-b.c d")
all(#"[]a]+"#, "a]b")
all(#"\x41\u00e9\x{1F600}\Q.*\E"#, "Aé😀.*")
all("a++a|(?>b*)c", "aa bbc")
all(#"(?<n>.)\k<n>"#, "aabcc")
all(#"(?:(a)|b)+"#, "ab")
all(#"\R"#, "a\r\nb")
for faulty in ["(", "a)", "[a", "*a", "a{2,1}", #"\1"#, "(?<=a*)b", "[b-a]", "(?=a)+", "a{", #"\p{Nope}"#] {
  all(faulty, "")
}
let named = try NSRegularExpression(pattern: #"(?<year>\d{4})-(?<month>\d\d)"#)
let dated = named.firstMatch(in: "😀 2024-05 1999-12", range: NSRange(location: 0, length: 18))!
print(
  dated.range, dated.range(withName: "month"), named.rangeOfFirstMatch(in: "x", range: NSMakeRange(0, 1)).length,
  named.numberOfMatches(in: "2024-052024-06 2024-07", options: .anchored, range: NSMakeRange(0, 22)),
  NSRegularExpression.escapedPattern(for: "a.b*[c]-/"), NSRegularExpression.escapedTemplate(for: "$1"))
print(
  "John Smith".replacingOccurrences(of: #"(\w+) (\w+)"#, with: "$2, $1", options: .regularExpression),
  s("abC".range(of: "c$", options: [.regularExpression, .caseInsensitive]).map { NSRange($0, in: "abC") }),
  s("a".range(of: "(", options: .regularExpression)))
for style in [NumberFormatter.Style.none, .decimal, .currency, .percent] {
  for (least, most) in [(2, 2), (1, 4), (0, 1), (5, 5)] {
    let n = NumberFormatter()
    n.numberStyle = style
    n.minimumFractionDigits = least
    n.maximumFractionDigits = most
    print(n.string(for: 0.12345678)!, terminator: " ")
  }
}
