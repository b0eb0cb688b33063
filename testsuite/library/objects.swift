// NSObject, NSError, NSNumber, NSString, the casts to and from them, and JSONSerialization.
// RUN: swc run -Onone %s | diff - %S/Inputs/objects.out

import Foundation

enum Plain: Error { case a, b }
enum Raw: Int, Error { case x = 7 }
struct Told: LocalizedError {
  var errorDescription: String? { "told" }
  var failureReason: String? { "why" }
}
struct Reason: LocalizedError { var failureReason: String? { "Because." } }
struct Custom: CustomNSError {
  static var errorDomain: String { "my.domain" }
  var errorCode: Int { 42 }
  var errorUserInfo: [String: Any] { [NSLocalizedDescriptionKey: "custom"] }
}
enum Defaulted: Int, CustomNSError { case p = 3 }
struct Bare: CustomNSError {}
let made = NSError(domain: "d", code: 5, userInfo: [NSLocalizedDescriptionKey: "made"])
let errors: [Error] = [
  Plain.b, Raw.x, Told(), Reason(), Custom(), Defaulted.p, Bare(), made, NSError(domain: "d", code: 6),
  NSError(domain: "d", code: 7, userInfo: [NSLocalizedFailureReasonErrorKey: "Oh."]), CocoaError(.fileNoSuchFile),
  POSIXError(.ENOENT), NSError(domain: NSPOSIXErrorDomain, code: 2),
]
for error in errors {
  let e = error as NSError
  print(
    error.localizedDescription, "|", e.domain, e.code, e.userInfo.keys.sorted(), e.localizedDescription,
    e.localizedFailureReason as Any, "|", error)
}
for code in [
  CocoaError.Code.fileLocking, .fileReadUnknown, .fileReadNoPermission, .fileReadInvalidFileName, .fileReadCorruptFile,
  .fileReadNoSuchFile, .fileReadInapplicableStringEncoding, .fileReadUnsupportedScheme, .fileReadTooLarge,
  .fileReadUnknownStringEncoding, .fileWriteUnknown, .fileWriteNoPermission, .fileWriteInvalidFileName,
  .fileWriteFileExists, .fileWriteInapplicableStringEncoding, .fileWriteUnsupportedScheme, .fileWriteOutOfSpace,
  .fileWriteVolumeReadOnly, .formatting, .userCancelled, .featureUnsupported, .executableNotLoadable,
  .propertyListReadCorrupt, .coderInvalidValue, .coderReadCorrupt, .coderValueNotFound,
] { print(code.rawValue, CocoaError(code).localizedDescription) }
for error in errors.dropLast(2) {
  do { throw error } catch let e as NSError { print(e.code, terminator: " ") } catch { print("-", terminator: " ") }
}
do { _ = try String(contentsOfFile: "/nonexistent/x.txt", encoding: .utf8) } catch CocoaError.fileReadNoSuchFile {
  print("no such file")
} catch { print("other") }
do { _ = try Data(contentsOf: URL(fileURLWithPath: "/nonexistent/x.txt")) } catch {
  print(error.localizedDescription, (error as NSError).code, (error as? CocoaError)?.filePath as Any, type(of: error))
  print(error)
}
do { _ = try JSONDecoder().decode([Int].self, from: Data("{}".utf8)) } catch {
  print(error.localizedDescription, (error as NSError).code)
}
print(
  made == NSError(domain: "d", code: 5, userInfo: [NSLocalizedDescriptionKey: "made"]),
  (Plain.b as NSError) as? Plain as Any, NSError(domain: NSCocoaErrorDomain, code: 4) as Error is CocoaError)
class Thing: NSObject {
  var n = 1
  override var description: String { "thing \(n)" }
  override func isEqual(_ object: Any?) -> Bool { (object as? Thing)?.n == n }
  override var hash: Int { n }
}
print(
  Thing(), Thing() == Thing(), Set([Thing(), Thing()]).count, NSObject() == NSObject(), [Thing()], NSNull(),
  NSNull() == NSNull())
let numbers = [
  NSNumber(value: 3), NSNumber(value: 2.5), NSNumber(value: true), NSNumber(value: 1.0), NSNumber(value: UInt64.max),
  NSNumber(value: Float(0.1)), NSNumber(value: -1), NSNumber(value: 1e100), NSNumber(value: 0.1 + 0.2),
  NSNumber(value: Int8(0)),
]
for n in numbers {
  let a: Any = n
  print(
    n, n.stringValue, n.doubleValue, n.boolValue, String(cString: n.objCType), a as? Int as Any, a as? Double as Any,
    a as? Bool as Any, a as? UInt8 as Any, a as? Float as Any, a as? String as Any)
}
let seven = 7, word = "wörd"
print(
  seven as NSNumber, (seven as Any) as? NSNumber as Any, (2.5 as Any) is NSNumber, ("x" as Any) is NSNumber,
  Int(truncating: 2.9), Double(truncating: 4), Int(exactly: NSNumber(value: 2.5)) as Any,
  numbers[3] == NSNumber(value: 1), numbers[0].compare(numbers[1]).rawValue, NSNumber(value: 300).uint8Value,
  numbers[1].decimalValue)
let ns = word as NSString
print(
  ns, ns.length, ns as String, (ns as Any) as? String as Any, (word as Any) is NSString, ns.substring(from: 1),
  ns.substring(with: NSRange(location: 1, length: 2)), ns.character(at: 1), ns.range(of: "rd"),
  ns.range(of: "z").location == NSNotFound, [ns], NSString(string: " 12.5x").doubleValue,
  NSString(string: " -12.5x").integerValue, NSString(string: "yes").boolValue, NSString(string: "007").boolValue,
  NSString(string: "no").boolValue)
print(
  NSDecimalNumber(decimal: 1.5).doubleValue, NSDecimalNumber(string: "2.75").intValue, Decimal(3) as NSDecimalNumber,
  (Decimal(3) as NSNumber).intValue, NSDecimalNumber(string: "1.5").adding(2), NSDecimalNumber(string: "x"))
let text =
  #"{"a": [1, 2.5, true, null, "s/\n", 1e3, 1.0, -0, 12345678901234567890, 0.1, 1.23456789012345678901234], "b": {}, "c": []}"#
let json = try JSONSerialization.jsonObject(with: Data(text.utf8)) as! [String: Any]
for v in json["a"] as! [Any] {
  print(
    v, v as? Int as Any, (v as? Double).map { Float($0) } as Any, v as? Bool as Any, v is NSNull, v is NSNumber,
    v is String)
}
for options: JSONSerialization.WritingOptions in [
  [.sortedKeys], [.sortedKeys, .prettyPrinted, .withoutEscapingSlashes],
] { print(String(decoding: try JSONSerialization.data(withJSONObject: json, options: options), as: UTF8.self)) }
let optional: Int? = nil
print(
  String(
    decoding: try JSONSerialization.data(
      withJSONObject: [
        1.0, 0.1, 1e20, Float(0.1), UInt8(3), true, optional as Any, Optional(2) as Any,
        ["B": 1, "a": 2, "a10": 3, "a9": 4], Decimal(1.5), [1, 2],
      ], options: .sortedKeys), as: UTF8.self))
print(
  JSONSerialization.isValidJSONObject([1]), JSONSerialization.isValidJSONObject(1),
  JSONSerialization.isValidJSONObject([Date()]), JSONSerialization.isValidJSONObject([Double.nan]),
  JSONSerialization.isValidJSONObject([1: 2]))
for bad in ["3", "[1,", ""] {
  do { _ = try JSONSerialization.jsonObject(with: Data(bad.utf8)) } catch {
    print((error as NSError).code, error.localizedDescription)
  }
}
print(
  try JSONSerialization.jsonObject(with: Data("3".utf8), options: .fragmentsAllowed),
  try JSONSerialization.jsonObject(with: Data("[[1,2],[3]]".utf8)) as? [[Int]] as Any,
  try JSONSerialization.jsonObject(with: Data("[1,2]".utf8)) as? [Double] as Any)
let list = [1, "a", [2.5]] as [Any], table = ["k": [1, 2]]
print(
  list as NSArray == NSArray(array: [1.0, "a" as NSString, [2.5]]), (table as NSDictionary)["k"] as Any,
  table as NSDictionary == ["k": [1, 3]] as NSDictionary, ([3, 4] as NSArray as? [Int]) as Any,
  (list as Any) is NSArray, (Data([1]) as NSData).length, NSDate(timeIntervalSince1970: 5) as Date)
for encoding in [String.Encoding.windowsCP1252, .isoLatin2, .shiftJIS] {
  print("éあ".map { String($0).canBeConverted(to: encoding) })
}
let absent: Error? = nil, present: Error? = Plain.b, name: String? = "n", object: NSString? = "o"
print(
  (absent as NSError?)?.code as Any, (present as NSError?)?.code as Any, (name as NSString?)?.length as Any,
  object as String? as Any, ([] as NSArray).count, ([1, "a"] as NSArray).count, nil as NSNumber? as Any,
  NSString(string: "x") as String, NSMutableString(string: "m") as String, NSString(format: "%d", 5) as String)
func bridge<E: Error>(_ error: E) -> NSError { error as NSError }
print(bridge(Raw.x).code, (Told() as LocalizedError as NSError).localizedDescription)
func describe<E: Error>(_ errors: [E]) -> [String] { errors.map { $0.localizedDescription } }
print(describe([Plain.a, Told()] as [Error]))
