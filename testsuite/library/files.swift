// FileManager, FileHandle, streams and Process.
// RUN: swc run --sanitize=address -Onone %s | diff - %S/Inputs/files.out

import Foundation

func s(_ x: Any?) -> String { x.map { "\($0)" } ?? "~" }
let fm = FileManager.default
let root = fm.temporaryDirectory.appendingPathComponent("files-" + UUID().uuidString)
func attempt(_ what: String, _ body: () throws -> Any) {
  do { print(what, try body()) } catch { print(what, "fails", (error as NSError).code, error is CocoaError) }
}
try fm.createDirectory(
  at: root.appendingPathComponent("a/b"), withIntermediateDirectories: true, attributes: [.posixPermissions: 0o750])
fm.changeCurrentDirectoryPath(root.path)
try "hello\n".write(toFile: "a/x.txt", atomically: true, encoding: .utf8)
print(
  fm.createFile(atPath: "a/.hidden", contents: nil, attributes: [.posixPermissions: 0o700]),
  fm.isExecutableFile(atPath: "a/.hidden"))
try Data([1, 2]).write(to: URL(fileURLWithPath: "a/b/y"), options: .atomic)
try fm.createSymbolicLink(atPath: "a/link", withDestinationPath: "b")
var isFolder: ObjCBool = false
print(fm.fileExists(atPath: "a/link", isDirectory: &isFolder), isFolder.boolValue, isFolder)
for p in ["a/x.txt", "a/b", "a/link"] {
  let a = try fm.attributesOfItem(atPath: p)
  print(
    s(a[.type]), a[.type] as? FileAttributeType == .typeDirectory,
    p == "a/b" ? "" : s(a[.size] as? Int) + s(a[.size] as? UInt64) + s((a[.size] as? NSNumber)?.intValue),
    s(a[.posixPermissions] as? Int), a[.modificationDate] is Date, a[.creationDate] is Date,
    a.keys.map { $0.rawValue }.sorted(), type(of: a[.size]!), type(of: a[.posixPermissions]!))
}
try fm.setAttributes(
  [.modificationDate: Date(timeIntervalSince1970: 1000), .posixPermissions: NSNumber(value: 0o600)],
  ofItemAtPath: "a/x.txt")
try fm.copyItem(atPath: "a", toPath: "c")
print(
  try fm.subpathsOfDirectory(atPath: "c").sorted(), try fm.destinationOfSymbolicLink(atPath: "c/link"),
  s(try fm.attributesOfItem(atPath: "c/x.txt")[.posixPermissions]),
  s(try fm.attributesOfItem(atPath: "a/x.txt")[.modificationDate]),
  fm.contentsEqual(atPath: "a/x.txt", andPath: "c/x.txt"), fm.contentsEqual(atPath: "a", andPath: "c"))
print(
  fm.enumerator(atPath: "a")!.map { $0 as! String }.sorted(), fm.enumerator(atPath: "none") == nil,
  fm.enumerator(at: root.appendingPathComponent("none"), includingPropertiesForKeys: nil) == nil)
let walk = fm.enumerator(at: root, includingPropertiesForKeys: [.isDirectoryKey], options: [.skipsHiddenFiles])!
var seen = [String]()
for case let url as URL in walk {
  let v = try url.resourceValues(forKeys: [.isDirectoryKey, .isRegularFileKey, .isSymbolicLinkKey, .nameKey])
  if url.lastPathComponent == "c" { walk.skipDescendants() }
  seen.append(
    "\(url.absoluteString.dropFirst(root.absoluteString.count)) \(walk.level) \(s(v.isDirectory)) \(s(v.isRegularFile)) \(s(v.isSymbolicLink)) \(s(v.name)) \(s(v.fileSize))"
  )
}
print(
  seen.sorted(),
  try fm.contentsOfDirectory(
    at: root.appendingPathComponent("a"), includingPropertiesForKeys: nil, options: .skipsHiddenFiles
  ).map { $0.absoluteString.dropFirst(root.absoluteString.count) }.sorted())
attempt("copy onto") { try fm.copyItem(atPath: "a/x.txt", toPath: "c/x.txt") }
attempt("copy none") { try fm.copyItem(atPath: "none", toPath: "d") }
attempt("move onto") { try fm.moveItem(atPath: "a", toPath: "c") }
attempt("move none") { try fm.moveItem(atPath: "none", toPath: "d") }
attempt("remove none") { try fm.removeItem(atPath: "none") }
attempt("list none") { try fm.contentsOfDirectory(atPath: "none") }
attempt("list file") { try fm.contentsOfDirectory(atPath: "a/x.txt") }
attempt("mkdir twice") { try fm.createDirectory(atPath: "a", withIntermediateDirectories: false) }
attempt("mkdir file") { try fm.createDirectory(atPath: "a/x.txt", withIntermediateDirectories: true) }
attempt("attributes none") { try fm.attributesOfItem(atPath: "none") }
attempt("read folder") { try Data(contentsOf: URL(fileURLWithPath: "a")) }
attempt("write nowhere") { try Data().write(to: URL(fileURLWithPath: "none/x")) }
attempt("overwrite") { try Data().write(to: URL(fileURLWithPath: "a/x.txt"), options: .withoutOverwriting) }
attempt("not text") {
  try Data([255]).write(to: URL(fileURLWithPath: "bin"))
  return try String(contentsOfFile: "bin", encoding: .utf8)
}
attempt("handle none") { try FileHandle(forReadingFrom: URL(fileURLWithPath: "none")) }
attempt("reachable") { try URL(fileURLWithPath: "none").checkResourceIsReachable() }
try "new\n".write(toFile: "a/x.txt", atomically: true, encoding: .utf8)
let h = try FileHandle(forUpdating: URL(fileURLWithPath: "c/x.txt"))
print(try h.seekToEnd())
try h.write(contentsOf: [65, 66])
try h.seek(toOffset: 4)
print(s(try h.read(upToCount: 3).map { Array($0) }), try h.offset())
try h.truncate(atOffset: 2)
try h.synchronize()
print(h.offsetInFile, s(try h.readToEnd()))
try h.close()
attempt("closed") { try h.write(contentsOf: [1]) }
let p = Process(), out = Pipe(), input = Pipe()
p.executableURL = URL(fileURLWithPath: "/bin/sh")
p.arguments = ["-c", "tr a-z A-Z; echo $GREETING; ls; echo lost >&2; exit 3"]
p.environment = ["GREETING": "hi", "PATH": "/usr/bin:/bin"]
p.currentDirectoryURL = root.appendingPathComponent("a/b")
p.standardInput = input
p.standardOutput = out
p.standardError = FileHandle.nullDevice
try p.run()
input.fileHandleForWriting.write(Data("abc\n".utf8))
try input.fileHandleForWriting.close()
print(String(decoding: out.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self).debugDescription)
p.waitUntilExit()
print(p.terminationStatus, p.terminationReason == .exit, p.isRunning)
let q = try Process.run(URL(fileURLWithPath: "/bin/sleep"), arguments: ["20"])
print(q.isRunning)
q.terminate()
q.waitUntilExit()
print(q.terminationStatus, q.terminationReason == .uncaughtSignal)
attempt("run none") { try Process.run(URL(fileURLWithPath: "none"), arguments: []) }
attempt("run text") { try Process.run(URL(fileURLWithPath: "a/x.txt"), arguments: []) }
let stream = OutputStream(toFileAtPath: "stream", append: false)!
stream.open()
print(stream.write([1, 2, 3], maxLength: 3))
stream.close()
for source in [
  InputStream(fileAtPath: "stream")!, InputStream(data: Data([4, 5, 6])), InputStream(fileAtPath: "none")!,
] {
  var room = [UInt8](repeating: 0, count: 2)
  source.open()
  print(
    (0..<3).map { _ in source.read(&room, maxLength: 2) }, room, source.hasBytesAvailable, source.streamStatus.rawValue)
}
let bundle = Bundle(path: root.path)!
print(
  s(bundle.url(forResource: "x", withExtension: "txt", subdirectory: "a")?.lastPathComponent),
  s(bundle.path(forResource: "x", ofType: "txt")), fm.fileExists(atPath: Bundle.main.executablePath!))
try fm.removeItem(at: root)
print(fm.fileExists(atPath: root.path))
