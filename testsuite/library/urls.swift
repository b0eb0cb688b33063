// URL, URLComponents and paths.
// RUN: swc run -Onone %s | diff - %S/Inputs/urls.out

import Foundation

FileManager.default.changeCurrentDirectoryPath("/usr")
func s(_ x: Any?) -> String { x.map { "\($0)" } ?? "~" }
func show(_ u: URL?) {
  guard let u else { return print("nil") }
  print(
    u, u.absoluteString, u.relativeString, s(u.scheme), s(u.user), s(u.password), s(u.host), s(u.port),
    "[\(u.path)|\(u.relativePath)|\(u.path())]", s(u.query), s(u.fragment), u.pathComponents,
    "[\(u.lastPathComponent)|\(u.pathExtension)]", u.isFileURL, u.hasDirectoryPath)
}
for t in [
  "https://me:p%40w@example.com:8080/a/b%20c.tar.gz?x=1&y=%26#top", "https://example.com", "https://example.com/",
  "https://example.com/dir/", "mailto:a@b.c", "a/b", "", "a b/é?q=ü#ß", "http://[::1]:80/x", "http://a b/",
  "http://x:y/", "//host/p", "?q", "file:///tmp/x", "1a:b", "a[b:c", "http://x/a%2Fb/%zz", "http://x/a[1]?b[]=2#c#d",
  "http://x//a//b",
] { show(URL(string: t)) }
for p in [
  "/tmp/a b.txt", "/tmp", "/nowhere/", "rel/x.y", ".", "..", "", "/", "/a/../b/./c", "/a//b", "/x/.hidden", "/x/a.",
  "/x/é?#%;", "lib",
] { show(URL(fileURLWithPath: p)) }
show(URL(filePath: "/tmp"))
show(URL(filePath: "x", directoryHint: .isDirectory, relativeTo: URL(filePath: "/a/b/")))
show(URL(fileURLWithPath: "x", relativeTo: URL(fileURLWithPath: "/a/b")))
show(URL(fileURLWithPath: "/q", isDirectory: true))
let base = URL(string: "http://a/b/c/d;p?q")!
print(
  ["g", "./g", "g/", "/g", "//g", "?y", "g?y#s", "#s", ".", "..", "../g", "../../g", "../../../g", "g/../h", "x:y"].map
  { URL(string: $0, relativeTo: base)!.absoluteString })
for u in [
  URL(string: "https://h/a/b.txt?q=1")!, URL(string: "https://h")!, URL(string: "https://h/a/")!,
  URL(fileURLWithPath: "/"), URL(fileURLWithPath: "/no/d.e", isDirectory: true), URL(fileURLWithPath: "rel/x.y"),
  URL(fileURLWithPath: "x"), URL(fileURLWithPath: "/a/../b/./c"), URL(string: "a")!,
] {
  print(
    [
      u.appendingPathComponent("n m"), u.appendingPathComponent("/p/q", isDirectory: true),
      u.appendingPathComponent("usr"), u.appending(component: "r/s"), u.appending(components: "t", "u"),
      u.path == "/" ? u : u.appendingPathExtension("z"), u.deletingLastPathComponent(), u.deletingPathExtension(),
      u.standardized, u.standardizedFileURL, u.absoluteURL,
      u.appending(queryItems: [URLQueryItem(name: "k", value: "v w")]),
    ].map { $0.relativeString }.joined(separator: " "))
}
print(
  URL(fileURLWithPath: "/a") == URL(string: "file:///a"), URL(fileURLWithPath: "x") == URL(fileURLWithPath: "/usr/x"),
  [base], URL(fileURLWithPath: "/usr/../usr/./lib/").resolvingSymlinksInPath())
print(
  String(decoding: try JSONEncoder().encode([base]), as: UTF8.self),
  try JSONDecoder().decode([URL].self, from: Data(#"["https://x/y"]"#.utf8)))
var c = URLComponents(string: "https://me@example.com:8080/a%20b?x=1&y=%26+&z&w=#f%20g")!
print(
  c, s(c.scheme), s(c.user), s(c.host), s(c.port), c.path, c.percentEncodedPath, s(c.query), s(c.queryItems),
  s(c.percentEncodedQueryItems), s(c.fragment))
c.queryItems = [URLQueryItem(name: "a b", value: "c&d=e+f/g?é#"), URLQueryItem(name: "n=", value: nil)]
c.path = "/p q/é:;@?"
c.fragment = nil
c.password = "p@:/"
c.port = nil
print(s(c.url), s(c.string))
c.queryItems = []
print(s(c.string))
c.queryItems = nil
c.path = "rel"
print(s(c.string), s(URLComponents().string), s(URLComponents().url))
for set in [
  CharacterSet.urlUserAllowed, .urlPasswordAllowed, .urlHostAllowed, .urlPathAllowed, .urlQueryAllowed,
  .urlFragmentAllowed,
] {
  print(
    String(
      String.UnicodeScalarView(
        (32..<127).map { Unicode.Scalar($0) }.filter { set.contains($0) && !CharacterSet.alphanumerics.contains($0) })))
}
for p in ["/a/b.tar.gz", "a/b/", "/", "/a", "/x/.y", "/a/./b/../c", "a.b/c"] {
  let n = NSString(string: p)
  print(
    [
      n.lastPathComponent, n.pathExtension, n.deletingLastPathComponent, n.deletingPathExtension,
      n.appendingPathComponent("x"), p.count < 2 ? "" : s(n.appendingPathExtension("e")), n.standardizingPath,
    ], n.pathComponents, n.isAbsolutePath)
}
