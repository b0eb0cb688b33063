// Synthesized and written Codable conformances, through the JSON coders.
// RUN: swc run --verify %s | diff - %S/Inputs/coding.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/coding.out
import Foundation

enum Level: String, Codable { case low, high = "HIGH" }
enum Shape: Codable, Equatable {
  case dot
  case circle(radius: Double)
  case pair(Int, String?)
}
struct Box<Content: Codable>: Codable { var content: Content }
struct Item: Codable, Equatable {
  let id: Int
  var displayName: String
  var note: String?
  var level: Level
  var shapes: [Shape]
  var scores: [String: Double]
  var byNumber: [Int: Bool]
}
struct Renamed: Codable {
  var kept: [Int?]
  var skipped = 7
  enum CodingKeys: String, CodingKey { case kept = "k" }
}
class Animal: Codable {
  var name = "animal"
}
final class Dog: Animal {
  var tricks: Set<Int> = [1]
  private enum Keys: CodingKey { case tricks }
  required init(from decoder: any Decoder) throws {
    tricks = try decoder.container(keyedBy: Keys.self).decode(Set<Int>.self, forKey: .tricks)
    try super.init(from: decoder)
  }
  override func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: Keys.self)
    try container.encode(tricks, forKey: .tricks)
    try super.encode(to: encoder)
  }
}

let encoder = JSONEncoder()
let decoder = JSONDecoder()
encoder.outputFormatting = .sortedKeys
func show<T: Encodable>(_ value: T) throws { print(String(decoding: try encoder.encode(value), as: UTF8.self)) }
func read<T: Decodable>(_ type: T.Type, _ text: String) throws -> T { try decoder.decode(type, from: Data(text.utf8)) }

let item = Item(
  id: -1, displayName: "a/\"é\"\n\u{1}", level: .high, shapes: [.dot, .circle(radius: 2), .pair(1, nil)],
  scores: ["someKey": 1e-7, "b": 0.5], byNumber: [10: true])
try show(item)
print(try decoder.decode(Item.self, from: encoder.encode(item)) == item)
try show(Box(content: Renamed(kept: [1, nil])))
try show(read(Dog.self, #"{"name": "rex\ud83c\udf4b", "tricks": [2.0], "other": [null, {}]}"#))
try show(Animal())
try show([Level.low: 1...2])
print(try read(Renamed.self, #" {"k":[null,3]} "#))

func fail<T: Decodable>(_ type: T.Type, _ text: String) {
  func report(_ kind: String, _ context: DecodingError.Context) {
    print(kind, context.codingPath.map { $0.stringValue }, context.debugDescription)
  }
  do {
    print(try read(type, text))
  } catch DecodingError.typeMismatch(_, let context) {
    report("mismatch", context)
  } catch DecodingError.valueNotFound(_, let context) {
    report("no value", context)
  } catch DecodingError.keyNotFound(_, let context) {
    report("no key", context)
  } catch DecodingError.dataCorrupted(let context) {
    report("corrupted", context)
  } catch {}
}
for text in ["{}", "[]", "null", #"{"content": [1, "2"]}"#, #"{"content": [null]}"#, #"{"content": [1.5]}"#, "{", #"{"content": [01]}"#] {
  fail(Box<[Int]>.self, text)
}
fail(Level.self, #""high""#)
fail(Shape.self, "{}")
fail([Int].self, String(repeating: "[", count: 100_000))
print((try? encoder.encode([Double.nan])) == nil)

struct Event: Codable { var startedAt: Date, rawData: Data, myURLList: [Int], empty: [String: Int] }
encoder.outputFormatting = [.sortedKeys, .prettyPrinted]
encoder.keyEncodingStrategy = .convertToSnakeCase
encoder.dateEncodingStrategy = .iso8601
try show(Event(startedAt: Date(timeIntervalSince1970: 86400), rawData: Data([1, 2]), myURLList: [], empty: [:]))
try show(["keptAsIs": [1]])
struct Stamp: Decodable { let startedAt: Date, byName: [String: Int] }
decoder.keyDecodingStrategy = .convertFromSnakeCase
decoder.dateDecodingStrategy = .iso8601
print(try read(Stamp.self, #"{"started_at": "2001-01-01T02:00:00+01:00", "by_name": {"a_b": 1}}"#))
do { _ = try JSONDecoder().decode([Int: Int].self, from: Data(#"{"a": 1}"#.utf8)) } catch DecodingError.typeMismatch(let type, let context) {
  print(type, context.debugDescription)
}
