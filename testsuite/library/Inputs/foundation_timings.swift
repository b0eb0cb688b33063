// Prints the nanoseconds that each part of Foundation takes for one element, at two sizes.

import Foundation
func time(_ name: String, _ body: (Int) -> Int) {
  var line = name
  for n in [2000, 20000] {
    let t = clock()
    let r = body(n)
    line += " | \((clock() - t) * 1000 / n)" + (r == -1 ? "!" : "")
  }
  print(line)
}
time("Decimal multiply, divide, add") { n in
  var s = Decimal()
  let r = Decimal(string: "1.0375")!
  for i in 1...n { s += Decimal(i) * r / 7 }
  return s.exponent
}
time("Decimal sums of money") { n in
  var s = Decimal()
  let r = Decimal(string: "19.99")!
  for i in 1...n { s += Decimal(i) * r }
  return s.description.count
}
time("URL parse, append") { n in
  (0..<n).reduce(0) {
    $0 + URL(string: "https://example.com/a/b\($1).txt?x=1")!.appendingPathComponent("c").lastPathComponent.count
  }
}
time("File URL, path") { n in
  (0..<n).reduce(0) {
    $0 + URL(fileURLWithPath: "/no/such/file\($1).txt", isDirectory: false).deletingPathExtension().path.count
  }
}
var cal = Calendar(identifier: .gregorian)
cal.timeZone = TimeZone(identifier: "Europe/Paris")!
time("Calendar add, components") { n in
  (0..<n).reduce(0) {
    $0 + cal.dateComponents(
      [.year, .month, .day], from: cal.date(byAdding: .day, value: $1, to: Date(timeIntervalSince1970: 1e9))!
    ).day!
  }
}
let f = DateFormatter()
f.dateFormat = "yyyy-MM-dd HH:mm:ss EEE MMM"
time("DateFormatter write") { n in
  (0..<n).reduce(0) { $0 + f.string(from: Date(timeIntervalSince1970: Double($1) * 1e4)).count }
}
time("DateFormatter read") { n in
  (0..<n).reduce(0) { s, _ in s + Int(f.date(from: "2024-02-29 12:00:00 Thu Feb")!.timeIntervalSince1970) }
}
let nf = NumberFormatter()
nf.numberStyle = .decimal
time("NumberFormatter write") { n in
  (0..<n).reduce(0) { $0 + nf.string(from: NSNumber(value: Double($1) * 1234.5678))!.count }
}
time("Pattern with classes, a line") { n in
  let t = String(repeating: "lorem ipsum 12-345 dolor é bob@example.com\n", count: n)
  return try! NSRegularExpression(pattern: #"(\w+)@(\w+)\.com"#).matches(in: t, range: NSRange(t.startIndex..., in: t))
    .count
}
time("Pattern with a literal, a line") { n in
  let t = String(repeating: "lorem ipsum 12-345 dolor sit bob@example.com\n", count: n)
  return try! NSRegularExpression(pattern: #"example\.(com|org)"#).matches(
    in: t, range: NSRange(t.startIndex..., in: t)
  ).count
}
time("Replacing by pattern") { n in
  (0..<n).reduce(0) {
    $0
      + "item \($1)  of   many".replacingOccurrences(of: #"\s+|item \d+"#, with: " ", options: .regularExpression).count
  }
}
time("Search ignoring case") { n in
  (0..<n).reduce(0) {
    $0 + ("The quick brown fox \($1) jumps".range(of: "JUMPS", options: .caseInsensitive) == nil ? 0 : 1)
  }
}
time("Scanner, a line") { n in
  let s = Scanner(string: String(repeating: "123 abc, 4.5\n", count: n))
  var c = 0
  while let i = s.scanInt() {
    c += i + s.scanUpToString(",")!.count
    _ = s.scanString(",")
    _ = s.scanDouble()
  }
  return c
}
time("JSONSerialization, an object") { n in
  let d = Data(("[" + (0..<n).map { #"{"id":\#($0),"name":"x","v":[1.5,true]}"# }.joined(separator: ",") + "]").utf8)
  let o = try! JSONSerialization.jsonObject(with: d) as! [[String: Any]]
  return o.reduce(0) { $0 + ($1["id"] as! Int) } + (try! JSONSerialization.data(withJSONObject: o)).count
}
time("Data append, Base64") { n in
  var d = Data()
  for i in 0..<n {
    for _ in 0..<10 { d.append(UInt8(i & 255)) }
    d.append(contentsOf: [1, 2])
  }
  return d.base64EncodedString().count
}
time("IndexSet insert, iterate") { n in
  var s = IndexSet()
  for i in 0..<n { s.insert(i * 2) }
  return s.reduce(0, +)
}
let q = DispatchQueue(label: "q"), lock = NSLock()
time("DispatchQueue.sync") { n in
  var c = 0
  for _ in 0..<n { q.sync { c += 1 } }
  return c
}
time("NSLock") { n in
  var c = 0
  for _ in 0..<n {
    lock.lock()
    c += 1
    lock.unlock()
  }
  return c
}
