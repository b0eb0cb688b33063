// Reading JSON: empty and nested containers, repeated keys, and more keys than are searched one by one.
// RUN: swc run --verify --sanitize=address %s | FileCheck --match-full-lines %s

import Foundation

struct Key: CodingKey {
  var stringValue: String
  var intValue: Int? { nil }
  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}

struct Outline: Decodable {
  let text: String

  init(from decoder: any Decoder) throws {
    if let object = try? decoder.container(keyedBy: Key.self) {
      let keys = object.allKeys.sorted { $0.stringValue < $1.stringValue }
      let members = try keys.map { "\($0.stringValue)=\(try object.decode(Outline.self, forKey: $0).text)" }
      text = "{\(members.joined(separator: " "))}"
    } else if var list = try? decoder.unkeyedContainer() {
      var parts = ["\(list.count!):"]
      while !list.isAtEnd { parts.append(try list.decodeNil() ? "nil" : list.decode(Outline.self).text) }
      text = "(\(parts.joined(separator: " ")))"
    } else {
      let value = try decoder.singleValueContainer()
      text = value.decodeNil() ? "nil" : try (try? value.decode(String.self)) ?? "\(value.decode(Int.self))"
    }
  }
}

let wide = (0..<20).map { #""k\#($0 % 18)":[\#($0)]"# }.joined(separator: ",")
let documents = [
  "[]", "{}", "7", #"[[],{},[[{}]],null,"a"]"#, #"{"a":{"a":[1,{"b":2}],"b":3},"b":null,"c":[[4],5]}"#,
  #"{"a":[1,2],"b":0,"a":{"c":3}}"#, #"{"a":"b","b":"a","\u0063":1}"#, "{\(wide)}",
]
for document in documents {
  let data = Data(document.utf8)
  print(try JSONDecoder().decode(Outline.self, from: data).text)
  let value = try JSONSerialization.jsonObject(with: data, options: .fragmentsAllowed)
  let written = try JSONSerialization.data(withJSONObject: value, options: [.sortedKeys, .fragmentsAllowed])
  print(String(decoding: written, as: UTF8.self))
}

// CHECK{LITERAL}: (0:)
// CHECK-NEXT{LITERAL}: []
// CHECK-NEXT{LITERAL}: {}
// CHECK-NEXT{LITERAL}: {}
// CHECK-NEXT{LITERAL}: 7
// CHECK-NEXT{LITERAL}: 7
// CHECK-NEXT{LITERAL}: (5: (0:) {} (1: (1: {})) nil a)
// CHECK-NEXT{LITERAL}: [[],{},[[{}]],null,"a"]
// CHECK-NEXT{LITERAL}: {a={a=(2: 1 {b=2}) b=3} b=nil c=(2: (1: 4) 5)}
// CHECK-NEXT{LITERAL}: {"a":{"a":[1,{"b":2}],"b":3},"b":null,"c":[[4],5]}
// CHECK-NEXT{LITERAL}: {a=(2: 1 2) b=0}
// CHECK-NEXT{LITERAL}: {"a":{"c":3},"b":0}
// CHECK-NEXT{LITERAL}: {a=b b=a c=1}
// CHECK-NEXT{LITERAL}: {"a":"b","b":"a","c":1}
// CHECK-NEXT{LITERAL}: {k0=(1: 0) k1=(1: 1) k10=(1: 10) k11=(1: 11) k12=(1: 12) k13=(1: 13) k14=(1: 14) k15=(1: 15) k16=(1: 16) k17=(1: 17) k2=(1: 2) k3=(1: 3) k4=(1: 4) k5=(1: 5) k6=(1: 6) k7=(1: 7) k8=(1: 8) k9=(1: 9)}
// CHECK-NEXT{LITERAL}: {"k0":[18],"k1":[19],"k2":[2],"k3":[3],"k4":[4],"k5":[5],"k6":[6],"k7":[7],"k8":[8],"k9":[9],"k10":[10],"k11":[11],"k12":[12],"k13":[13],"k14":[14],"k15":[15],"k16":[16],"k17":[17]}
