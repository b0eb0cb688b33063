// Points, sizes, rectangles and ranges are coded as arrays of their two parts.

func _encodePair<A: Encodable, B: Encodable>(_ a: A, _ b: B, to encoder: any Encoder) throws {
  var parts = encoder.unkeyedContainer()
  try parts.encode(a)
  try parts.encode(b)
}

func _decodePair<A: Decodable, B: Decodable>(from decoder: any Decoder) throws -> (A, B) {
  var parts = try decoder.unkeyedContainer()
  return (try parts.decode(A.self), try parts.decode(B.self))
}
