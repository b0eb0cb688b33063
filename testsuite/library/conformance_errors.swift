// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// The errors of the library's own Decodable conformances, and the keys in their paths.
import Foundation
struct S: Decodable { init(from d: Decoder) throws { let c = try d.unkeyedContainer(); throw DecodingError.dataCorruptedError(in: c, debugDescription: "x") } }
do { _ = try JSONDecoder().decode(S.self, from: Data("[1]".utf8)) } catch { print(error) }
do { _ = try JSONDecoder().decode([String: Int].self, from: Data(#"{"a":"b"}"#.utf8)) } catch { print(error) }
do { _ = try JSONDecoder().decode([Bool: Int].self, from: Data("[true]".utf8)) } catch { print(error) }
do { _ = try JSONDecoder().decode(Never.self, from: Data("[true]".utf8)) } catch { print(error) }
do { _ = try JSONDecoder().decode(SIMD2<Int>.self, from: Data("[1]".utf8)) } catch { print(error) }
do { print(try JSONDecoder().decode(PartialRangeFrom<Int>.self, from: Data("[1,2]".utf8))) } catch { print(error) }
print("a".codingKey, 1.codingKey)

// CHECK: dataCorrupted(Swift.DecodingError.Context(codingPath: [_GenericIndexKey(stringValue: "Index 0", intValue: 0)], debugDescription: "x", underlyingError: nil))
// CHECK-NEXT: typeMismatch(Swift.Int, Swift.DecodingError.Context(codingPath: [_CodingKey(stringValue: "a", intValue: nil)], debugDescription: "Expected to decode Int but found a string instead.", underlyingError: nil))
// CHECK-NEXT: dataCorrupted(Swift.DecodingError.Context(codingPath: [], debugDescription: "Expected collection of key-value pairs; encountered odd-length array instead.", underlyingError: nil))
// CHECK-NEXT: typeMismatch(Swift.Never, Swift.DecodingError.Context(codingPath: [], debugDescription: "Unable to decode an instance of Never.", underlyingError: nil))
// CHECK-NEXT: dataCorrupted(Swift.DecodingError.Context(codingPath: [], debugDescription: "Expected vector with exactly 2 elements.", underlyingError: nil))
// CHECK-NEXT: PartialRangeFrom<Int>(lowerBound: 1)
// CHECK-NEXT: _DictionaryCodingKey(stringValue: "a", intValue: nil) _DictionaryCodingKey(stringValue: "1", intValue: 1)
