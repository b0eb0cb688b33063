// Coding with a value that the caller supplies.

public protocol EncodableWithConfiguration {
  associatedtype EncodingConfiguration
  func encode(to encoder: any Encoder, configuration: EncodingConfiguration) throws
}

public protocol DecodableWithConfiguration {
  associatedtype DecodingConfiguration
  init(from decoder: any Decoder, configuration: DecodingConfiguration) throws
}

public typealias CodableWithConfiguration = EncodableWithConfiguration & DecodableWithConfiguration

public protocol EncodingConfigurationProviding {
  associatedtype EncodingConfiguration
  static var encodingConfiguration: EncodingConfiguration { get }
}

public protocol DecodingConfigurationProviding {
  associatedtype DecodingConfiguration
  static var decodingConfiguration: DecodingConfiguration { get }
}

extension KeyedEncodingContainer {
  public mutating func encode<T: EncodableWithConfiguration>(
    _ value: T, forKey key: Key, configuration: T.EncodingConfiguration
  ) throws {
    try value.encode(to: superEncoder(forKey: key), configuration: configuration)
  }
}

extension KeyedDecodingContainer {
  public func decode<T: DecodableWithConfiguration>(
    _ type: T.Type, forKey key: Key, configuration: T.DecodingConfiguration
  ) throws -> T {
    try T(from: superDecoder(forKey: key), configuration: configuration)
  }
}

extension JSONEncoder {
  struct _Configured<T: EncodableWithConfiguration>: Encodable {
    let value: T
    let configuration: T.EncodingConfiguration

    func encode(to encoder: any Encoder) throws { try value.encode(to: encoder, configuration: configuration) }
  }

  public func encode<T: EncodableWithConfiguration>(_ value: T, configuration: T.EncodingConfiguration) throws -> Data {
    try encode(_Configured(value: value, configuration: configuration))
  }
}

extension JSONDecoder {
  public func decode<T: DecodableWithConfiguration>(
    _ type: T.Type, from data: Data, configuration: T.DecodingConfiguration
  ) throws -> T {
    try T(from: _JSONDecoder(node: _parse(data), path: nil, options: self), configuration: configuration)
  }
}
