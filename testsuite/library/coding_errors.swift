// A conformance is synthesized only when every coded value has one and every other has an initial value.
// RUN: expect swc check %s

struct Opaque {}

struct Holder: Encodable { // expected-error {{does not conform}}
  var value: Opaque
}

struct Partial: Decodable { // expected-error {{does not conform}}
  var kept: Int
  var lost: Int
  enum CodingKeys: CodingKey { case kept }
}

struct Stray: Encodable { // expected-error {{does not conform}}
  enum CodingKeys: CodingKey { case absent }
}

struct Fine: Codable {
  var skipped = Opaque()
  enum CodingKeys: CodingKey {}
}
