// Data, files and the String methods that the conformance cases leave out.
// RUN: swc run --verify %s | diff - %S/Inputs/foundation.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/foundation.out

import Foundation

for text in ["", "a", "ab", "abc", "né水"] {
  let encoded = Data(text.utf8).base64EncodedString()
  print(encoded, String(data: Data(base64Encoded: encoded)!, encoding: .utf8)! == text)
}
print(Data([1, 2, 3])[1...].startIndex, Data(count: 4), "é".data(using: .ascii) as Any)
print("one\r\ntwo\n".components(separatedBy: "\n"), "it's o'clock x-ray 3rd".capitalized, "flow".commonPrefix(with: "flat"))
print(String(format: "%*d|%-6.2f|%40d|", 4, 7, 1.005, 1))
print(["\r", "\n", "\r\n", "e"].map { "a\r\nbe\u{301}".replacingOccurrences(of: $0, with: "-") }, "a\r\nb".range(of: "\n") != nil, "a\r\nb".contains("\r" as String))

let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
let file = folder.appendingPathComponent("inner/note.txt")
try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
try "saved".write(to: file, atomically: true, encoding: .utf8)
print(try String(contentsOf: file, encoding: .utf8), file.pathExtension, file.deletingPathExtension().lastPathComponent)
print(try FileManager.default.contentsOfDirectory(atPath: folder.path))
try FileManager.default.removeItem(at: folder)
print(FileManager.default.fileExists(atPath: folder.path), (try? String(contentsOfFile: file.path, encoding: .utf8)) as Any)

enum Fault: Error { case first, second }
struct Explained: LocalizedError { var errorDescription: String? { "explained" } }
print(Fault.second.localizedDescription, Explained().localizedDescription)
print(Date(timeIntervalSince1970: 86400 * 365), UUID(uuidString: "e621e1f8-c36c-495a-93fc-0c247a3e6e5f") as Any)
print(pow(2, 0.5), "a10".compare("a9", options: .numeric).rawValue, "a b/é".addingPercentEncoding(withAllowedCharacters: .letters)!)
print("a%20%C3%A9".removingPercentEncoding as Any, "100%".removingPercentEncoding as Any, "é".cString(using: .utf8)!)
"one\r\ntwo\n\n".enumerateLines { line, _ in print([line]) }

var packet = Data([1])
var lastByte: UInt8 = 7
packet.append(&lastByte, count: 1)
[UInt16(0x0302)].withUnsafeBufferPointer { packet.append($0) }
print(Array(packet))

// Integer and floating arguments are read from separate queues.
print(String(format: "%.1f %d %.1f %@", 4, 1.5, "x", 2.5), String(format: "%2$.1f %1$d %3$@", 4, 1.5, "x"))
