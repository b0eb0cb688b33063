// Stepping and measuring round an index down to its character. Subscripts round it only to its scalar.
// RUN: swc run --verify %s | diff - %S/Inputs/string_indices.out

func survey<Text: StringProtocol>(_ text: Text) {
  func offset(_ i: String.Index?) -> String { i.map { "\(text.utf8.distance(from: text.startIndex, to: $0))" } ?? "nil" }
  let (start, end) = (text.startIndex, text.endIndex)
  for i in Array(text.utf8.indices) + Array(text.utf16.indices) {
    let before = text.distance(from: start, to: i)
    print(
      offset(i), before, text.distance(from: end, to: i), offset(text.index(i, offsetBy: 0)), offset(text.index(after: i)),
      before > 0 ? offset(text.index(before: i)) : "first", offset(text.index(i, offsetBy: 2, limitedBy: end)),
      offset(text.index(i, offsetBy: -1, limitedBy: start)), offset(text.index(start, offsetBy: 2, limitedBy: i)),
      offset(text.index(end, offsetBy: -2, limitedBy: i)), text[i].utf8.count, text[i...].utf8.count)
  }
}

survey("a\r\nb")
survey("xe\u{301}\u{302}é")
survey("🇩🇪🇫🇷!")
survey("a👩‍👩‍👧b")
survey("-a\u{600}1🇩🇪z-".dropFirst().dropLast())
