/// A type that the JSON coders read and write themselves.
protocol _JSONScalar {
  static func _read(from decoder: _JSONDecoder) throws -> Self
  func _write(to encoder: _JSONEncoder) throws
}

extension Bool: _JSONScalar {
  static func _read(from decoder: _JSONDecoder) throws -> Bool { try decoder.text(of: .bool, as: Bool.self) == "true" }
  func _write(to encoder: _JSONEncoder) { encoder.set(.bool, description) }
}

extension String: _JSONScalar {
  static func _read(from decoder: _JSONDecoder) throws -> String { try decoder.text(of: .string, as: String.self) }
  func _write(to encoder: _JSONEncoder) { encoder.set(.string, self) }
}

extension _PrimitiveInteger {
  static func _read(from decoder: _JSONDecoder) throws -> Self {
    let text = try decoder.text(of: .number, as: Self.self)
    if let value = Self(text) { return value }
    guard let real = Double(text), real.magnitude < 0x1p53, let value = Self(exactly: real) else { throw _invalidJSON }
    return value
  }

  func _write(to encoder: _JSONEncoder) { encoder.set(.number, description) }
}

extension _PrimitiveFloat {
  static func _read(from decoder: _JSONDecoder) throws -> Self {
    if decoder.node.kind == .string,
      case .convertFromString(let positive, let negative, let nan) = decoder.options.nonConformingFloatDecodingStrategy,
      let position = [positive, negative, nan].firstIndex(of: decoder.node.text)
    {
      return [Self.infinity, -Self.infinity, Self.nan][position]
    }
    let text = try decoder.text(of: .number, as: Self.self)
    guard let value = Self(text), value.isFinite else { throw _invalidJSON }
    return value
  }

  func _write(to encoder: _JSONEncoder) throws {
    let text = description
    if isFinite { return encoder.set(.number, text.hasSuffix(".0") ? String(text.dropLast(2)) : text) }
    guard
      case .convertToString(let positive, let negative, let nan) = encoder.options.nonConformingFloatEncodingStrategy
    else {
      throw encoder.invalid(self, "Unable to encode \(Self.self).\(text) directly in JSON.")
    }
    encoder.set(.string, isNaN ? nan : (self > 0 ? positive : negative))
  }
}

extension Int: _JSONScalar {}
extension Int8: _JSONScalar {}
extension Int16: _JSONScalar {}
extension Int32: _JSONScalar {}
extension Int64: _JSONScalar {}
extension UInt: _JSONScalar {}
extension UInt8: _JSONScalar {}
extension UInt16: _JSONScalar {}
extension UInt32: _JSONScalar {}
extension UInt64: _JSONScalar {}
extension Float: _JSONScalar {}
extension Double: _JSONScalar {}

extension Date: Codable, _JSONScalar {
  public init(from decoder: any Decoder) throws { self.init(timeIntervalSinceReferenceDate: try Double(from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try timeIntervalSinceReferenceDate.encode(to: encoder) }

  static func _read(from decoder: _JSONDecoder) throws -> Date {
    switch decoder.options.dateDecodingStrategy {
    case .deferredToDate: return try Date(from: decoder)
    case .secondsSince1970: return Date(timeIntervalSince1970: try Double._read(from: decoder))
    case .millisecondsSince1970: return Date(timeIntervalSince1970: try Double._read(from: decoder) / 1000)
    case .custom(let read): return try read(decoder)
    case .formatted(let formatter):
      if let date = formatter.date(from: try String._read(from: decoder)) { return date }
      throw DecodingError.dataCorrupted(decoder.context("Date string does not match format expected by formatter."))
    case .iso8601:
      if let date = Date(_internetTime: try String._read(from: decoder)) { return date }
      throw DecodingError.dataCorrupted(decoder.context("Expected date string to be ISO8601-formatted."))
    }
  }

  func _write(to encoder: _JSONEncoder) throws {
    switch encoder.options.dateEncodingStrategy {
    case .deferredToDate: try encode(to: encoder)
    case .secondsSince1970: try timeIntervalSince1970._write(to: encoder)
    case .millisecondsSince1970: try (timeIntervalSince1970 * 1000)._write(to: encoder)
    case .iso8601: encoder.set(.string, ISO8601Format())
    case .formatted(let formatter): encoder.set(.string, formatter.string(from: self))
    case .custom(let write): try write(self, encoder)
    }
  }
}

extension Data: Codable, _JSONScalar {
  public init(from decoder: any Decoder) throws { self.init(try [UInt8](from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try [UInt8](self).encode(to: encoder) }

  static func _read(from decoder: _JSONDecoder) throws -> Data {
    switch decoder.options.dataDecodingStrategy {
    case .deferredToData: return try Data(from: decoder)
    case .custom(let read): return try read(decoder)
    case .base64:
      if let data = Data(base64Encoded: try String._read(from: decoder)) { return data }
      throw DecodingError.dataCorrupted(decoder.context("Encountered Data is not valid Base64."))
    }
  }

  func _write(to encoder: _JSONEncoder) throws {
    switch encoder.options.dataEncodingStrategy {
    case .deferredToData: try encode(to: encoder)
    case .base64: encoder.set(.string, base64EncodedString())
    case .custom(let write): try write(self, encoder)
    }
  }
}

extension UUID: Codable {
  public func encode(to encoder: any Encoder) throws { try uuidString.encode(to: encoder) }

  public init(from decoder: any Decoder) throws {
    guard let value = UUID(uuidString: try String(from: decoder)) else {
      let reason = "Attempted to decode UUID from invalid UUID string."
      throw DecodingError.dataCorrupted(DecodingError.Context(codingPath: decoder.codingPath, debugDescription: reason))
    }
    self = value
  }
}

extension URL: Codable, _JSONScalar {
  enum _Field: CodingKey { case base, relative }

  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: _Field.self)
    let base = try fields.decodeIfPresent(URL.self, forKey: .base)
    self = try URL._decode(fields.decode(String.self, forKey: .relative), base: base, at: decoder.codingPath)
  }

  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: _Field.self)
    try fields.encode(relativeString, forKey: .relative)
    try fields.encodeIfPresent(baseURL, forKey: .base)
  }

  static func _decode(_ text: String, base: URL?, at path: [any CodingKey]) throws -> URL {
    if let url = URL(string: text, relativeTo: base) { return url }
    throw DecodingError.dataCorrupted(DecodingError.Context(codingPath: path, debugDescription: "Invalid URL string."))
  }

  static func _read(from decoder: _JSONDecoder) throws -> URL {
    try _decode(String._read(from: decoder), base: nil, at: decoder.codingPath)
  }

  func _write(to encoder: _JSONEncoder) { encoder.set(.string, absoluteString) }
}
