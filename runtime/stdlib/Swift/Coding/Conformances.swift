extension RawRepresentable where RawValue: _CodingPrimitive, Self: Encodable {
  public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}

extension RawRepresentable where RawValue: _CodingPrimitive, Self: Decodable {
  public init(from decoder: any Decoder) throws {
    let raw = try RawValue(from: decoder)
    guard let value = Self(rawValue: raw) else {
      throw DecodingError._corrupted(
        decoder.codingPath, "Cannot initialize \(Self.self) from invalid \(RawValue.self) value \(raw)")
    }
    self = value
  }
}

extension Optional: Encodable where Wrapped: Encodable {
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    if let value = self { try container.encode(value) } else { try container.encodeNil() }
  }
}

extension Optional: Decodable where Wrapped: Decodable {
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    self = container.decodeNil() ? .none : .some(try container.decode(Wrapped.self))
  }
}

extension Encoder {
  func _encodeList<S: Sequence>(_ elements: S) throws where S.Element: Encodable {
    var container = unkeyedContainer()
    for element in elements { try container.encode(element) }
  }
}

extension Decoder {
  func _decodeList<Element: Decodable>(of type: Element.Type) throws -> [Element] {
    var container = try unkeyedContainer()
    var elements = [Element]()
    while !container.isAtEnd { elements.append(try container.decode(Element.self)) }
    return elements
  }

  func _decodeBound<Bound: Decodable>() throws -> Bound {
    var container = try unkeyedContainer()
    return try container.decode(Bound.self)
  }

  func _decodeBounds<Bound: Decodable & Comparable>(of range: Any.Type) throws -> (lower: Bound, upper: Bound) {
    var container = try unkeyedContainer()
    let (lower, upper) = (try container.decode(Bound.self), try container.decode(Bound.self))
    if lower <= upper { return (lower: lower, upper: upper) }
    throw DecodingError._corrupted(
      codingPath, "Cannot initialize \(range) with a lowerBound (\(lower)) greater than upperBound (\(upper))")
  }
}

extension Array: Encodable where Element: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList(self) }
}

extension Array: Decodable where Element: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeList(of: Element.self)) }
}

extension ContiguousArray: Encodable where Element: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList(self) }
}

extension ContiguousArray: Decodable where Element: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeList(of: Element.self)) }
}

extension Set: Encodable where Element: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList(self) }
}

extension Set: Decodable where Element: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeList(of: Element.self)) }
}

extension Range: Encodable where Bound: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList([lowerBound, upperBound]) }
}

extension Range: Decodable where Bound: Decodable {
  public init(from decoder: any Decoder) throws { self.init(uncheckedBounds: try decoder._decodeBounds(of: Self.self)) }
}

extension ClosedRange: Encodable where Bound: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList([lowerBound, upperBound]) }
}

extension ClosedRange: Decodable where Bound: Decodable {
  public init(from decoder: any Decoder) throws { self.init(uncheckedBounds: try decoder._decodeBounds(of: Self.self)) }
}

extension PartialRangeFrom: Encodable where Bound: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList([lowerBound]) }
}

extension PartialRangeFrom: Decodable where Bound: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeBound()) }
}

extension PartialRangeUpTo: Encodable where Bound: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList([upperBound]) }
}

extension PartialRangeUpTo: Decodable where Bound: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeBound()) }
}

extension PartialRangeThrough: Encodable where Bound: Encodable {
  public func encode(to encoder: any Encoder) throws { try encoder._encodeList([upperBound]) }
}

extension PartialRangeThrough: Decodable where Bound: Decodable {
  public init(from decoder: any Decoder) throws { self.init(try decoder._decodeBound()) }
}

extension SIMD {
  public init(from decoder: any Decoder) throws {
    let scalars = try decoder._decodeList(of: Scalar.self)
    guard scalars.count == Self.scalarCount else {
      throw DecodingError._corrupted(decoder.codingPath, "Expected vector with exactly \(Self.scalarCount) elements.")
    }
    self.init(scalars)
  }

  public func encode(to encoder: any Encoder) throws { try encoder._encodeList(indices.map { self[$0] }) }
}

extension Never: Codable {
  public init(from decoder: any Decoder) throws {
    let reason = "Unable to decode an instance of Never."
    throw DecodingError.typeMismatch(Never.self, .init(codingPath: decoder.codingPath, debugDescription: reason))
  }

  public func encode(to encoder: any Encoder) throws {}
}

extension Duration: Codable {
  public init(from decoder: any Decoder) throws {
    var container = try decoder.unkeyedContainer()
    _high = try container.decode(Int64.self)
    _low = try container.decode(UInt64.self)
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.unkeyedContainer()
    try container.encode(_high)
    try container.encode(_low)
  }
}

// A dictionary whose keys are not coding keys is a list of alternating keys and values.

extension Dictionary: Encodable where Key: Encodable, Value: Encodable {
  public func encode(to encoder: any Encoder) throws {
    if Key.self is any CodingKeyRepresentable.Type {
      var container = encoder.container(keyedBy: _DictionaryCodingKey.self)
      for (key, value) in self {
        try container.encode(
          value, forKey: _DictionaryCodingKey(stringValue: (key as! any CodingKeyRepresentable).codingKey.stringValue))
      }
      return
    }
    var container = encoder.unkeyedContainer()
    for (key, value) in self {
      try container.encode(key)
      try container.encode(value)
    }
  }
}

extension Dictionary: Decodable where Key: Decodable, Value: Decodable {
  public init(from decoder: any Decoder) throws {
    self.init()
    if let keyType = Key.self as? any CodingKeyRepresentable.Type {
      let container = try decoder.container(keyedBy: _DictionaryCodingKey.self)
      for name in container.allKeys {
        guard let key = keyType.init(codingKey: name) else {
          if _isSameType(Key.self, Int.self) {
            let problem = "Expected Int key but found String key instead."
            throw DecodingError.typeMismatch(Int.self, .init(codingPath: decoder.codingPath + [name], debugDescription: problem))
          }
          throw DecodingError._corrupted(decoder.codingPath + [name], "Could not convert key to type \(Key.self)")
        }
        updateValue(try container.decode(Value.self, forKey: name), forKey: key as! Key)
      }
      return
    }
    var container = try decoder.unkeyedContainer()
    if let count = container.count, count % 2 != 0 {
      throw DecodingError._corrupted(
        decoder.codingPath, "Expected collection of key-value pairs; encountered odd-length array instead.")
    }
    while !container.isAtEnd {
      let key = try container.decode(Key.self)
      updateValue(try container.decode(Value.self), forKey: key)
    }
  }
}
