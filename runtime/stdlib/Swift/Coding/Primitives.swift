/// A type that has its own requirements in the containers.
public protocol _CodingPrimitive: Codable {
  static func _decode(from container: any SingleValueDecodingContainer) throws -> Self
  func _encode(to container: inout any SingleValueEncodingContainer) throws
}

extension _CodingPrimitive {
  public init(from decoder: any Decoder) throws { self = try Self._decode(from: decoder.singleValueContainer()) }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try _encode(to: &container)
  }
}

extension Bool: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension String: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Double: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Float: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Float16: Codable {
  public init(from decoder: any Decoder) throws {
    let wide = try Float(from: decoder)
    self.init(wide)
    if isInfinite && wide.isFinite {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "Parsed JSON number \(wide) does not fit in Float16."))
    }
  }

  public func encode(to encoder: any Encoder) throws { try Float(self).encode(to: encoder) }
}

extension Int: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Int8: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Int16: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Int32: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension Int64: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension UInt: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension UInt8: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension UInt16: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension UInt32: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}

extension UInt64: _CodingPrimitive {
  public static func _decode(from source: any SingleValueDecodingContainer) throws -> Self { try source.decode(self) }
  public func _encode(to target: inout any SingleValueEncodingContainer) throws { try target.encode(self) }
}
