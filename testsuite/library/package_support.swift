// What published packages call: buffer slices, codecs, underscored hooks and coding.
// RUN: swc run --sanitize=address -Onone %s | diff - %S/Inputs/package_support.out

import Foundation
final class Storage: ManagedBuffer<Int, String> {
  deinit { withUnsafeMutablePointers { _ = $1.deinitialize(count: $0.pointee) } }
}
var owner = ManagedBufferPointer<Int, String>(unsafeBufferObject: Storage.create(minimumCapacity: 4) { _ in 0 })
owner.withUnsafeMutablePointerToElements {
  let all = UnsafeMutableBufferPointer(start: $0, count: 4)
  print(all[2...].initialize(fromContentsOf: ["c", "d"]), all[..<2].moveInitialize(fromContentsOf: all[2...]))
  all[2...].initialize(repeating: "z")
  all[1..<3].update(repeating: "y")
  print(Array(all), Array(all.extracting(1..<3).indices))
}
owner.header = 4
do {
  let other = owner
  print(owner.isUniqueReference(), other == owner)
}
let raw = UnsafeMutableRawBufferPointer.allocate(byteCount: 16, alignment: 8)
print(raw.initializeMemory(as: UInt16.self, fromContentsOf: 1...8).count)
raw[8...].storeBytes(of: 9, toByteOffset: 2, as: UInt16.self)
print(raw[2...].loadUnaligned(as: UInt32.self), Array(raw[8...].bindMemory(to: UInt16.self)))
raw.deallocate()
print(
  1._binaryLogarithm(), 1000._binaryLogarithm(), "a"._rawHashValue(seed: 1) == "a"._rawHashValue(seed: 1),
  Array([1, 2]._copyToContiguousArray()))
var recognizer = Unicode._CharacterRecognizer()
print("e\u{301}\r\n🇫🇷🇩🇪".unicodeScalars.map { recognizer.hasBreak(before: $0) })
let encoding = UTF8.self
var bytes = ([0x41, 0xE2, 0x82, 0xC3, 0xA9, 0xFF] as [UInt8]).makeIterator(), parser = encoding.ForwardParser()
parsing: while true {
  switch parser.parseScalar(from: &bytes) {
  case .valid(let units): print(UTF8.decode(units), units.count)
  case .error(let length): print("fault", length)
  case .emptyInput: break parsing
  }
}
var wide = [UInt16]()
print(
  transcode("a😀".utf8.makeIterator(), from: UTF8.self, to: UTF16.self, stoppingOnError: true) { wide.append($0) }, wide,
  String(decodingCString: wide + [0], as: UTF16.self), Substring(decoding: wide, as: UTF16.self),
  "é".withCString(encodedAs: UTF32.self) { $0[0] })
struct Record: Codable {
  var time = Duration.seconds(-1.5), point = SIMD2(1, 2), from = 1..., upTo = ..<2, amount = Decimal(string: "0.1")!
}
let encoder = JSONEncoder()
encoder.outputFormatting = .sortedKeys
struct Key: CodingKey {
  var stringValue: String
  var intValue: Int? { nil }
  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}
encoder.keyEncodingStrategy = .custom { Key(stringValue: "_" + $0.last!.stringValue) }
let decoder = JSONDecoder()
decoder.keyDecodingStrategy = .custom { Key(stringValue: String($0.last!.stringValue.dropFirst())) }
let coded = try encoder.encode(Record()), back = try decoder.decode(Record.self, from: coded)
print(String(decoding: coded, as: UTF8.self), back.time, back.point, back.from.lowerBound, back.amount)
struct Scaled: CodableWithConfiguration {
  var value = 2
  init(from decoder: Decoder, configuration: Int) throws { value = try Int(from: decoder) * configuration }
  func encode(to encoder: Encoder, configuration: Int) throws { try (value / configuration).encode(to: encoder) }
}
let scaled = try JSONDecoder().decode(Scaled.self, from: Data("4".utf8), configuration: 10)
var whole = 0.0
print(
  scaled.value, Array(try JSONEncoder().encode(scaled, configuration: 8)), modf(2.5, &whole), whole,
  (Set([1, 2]) as NSSet).contains(2), NSSet(array: ["a"]) as? Set<String> as Any)
func show(_ text: UnsafePointer<CChar>?, _ numbers: UnsafePointer<Int>?) {
  print(text.map { String(cString: $0) } as Any, numbers?[1] as Any)
}
for (text, numbers): (String?, [Int]?) in [(String(repeating: "long ", count: 5), Array(1...2)), (nil, nil)] {
  show(text, numbers)
}
