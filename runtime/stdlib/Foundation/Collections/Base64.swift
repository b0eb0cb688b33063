extension Data {
  public struct Base64EncodingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var lineLength64Characters: Self { Self(rawValue: 1) }
    public static var lineLength76Characters: Self { Self(rawValue: 2) }
    public static var endLineWithCarriageReturn: Self { Self(rawValue: 16) }
    public static var endLineWithLineFeed: Self { Self(rawValue: 32) }
  }

  public struct Base64DecodingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var ignoreUnknownCharacters: Self { Self(rawValue: 1) }
  }

  static let _base64Digits = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)

  /// The value of each byte as a digit, or -1.
  static let _base64Values: [Int8] = {
    var values = [Int8](repeating: -1, count: 256)
    for (value, digit) in _base64Digits.enumerated() { values[Int(digit)] = Int8(value) }
    return values
  }()

  public func base64EncodedString(options: Base64EncodingOptions = []) -> String {
    String(decoding: base64EncodedData(options: options), as: UTF8.self)
  }

  public func base64EncodedData(options: Base64EncodingOptions = []) -> Data {
    let digits = Data._base64Digits
    let groups = (count + 2) / 3
    var text = [UInt8](repeating: 0, count: groups * 4)
    withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
      func byte(_ i: Int) -> Int { i < bytes.count ? Int(bytes[i]) : 0 }
      for group in 0..<groups {
        let bits = byte(group &* 3) << 16 | byte(group &* 3 &+ 1) << 8 | byte(group &* 3 &+ 2)
        for i in 0..<4 { text[group &* 4 &+ i] = digits[bits >> (18 - 6 * i) & 63] }
      }
    }
    for i in text.indices.suffix(groups * 3 - count) { text[i] = UInt8(ascii: "=") }
    guard options.contains(.lineLength64Characters) || options.contains(.lineLength76Characters) else {
      return Data(text)
    }
    let length = options.contains(.lineLength64Characters) ? 64 : 76
    let (hasReturn, hasFeed) = (options.contains(.endLineWithCarriageReturn), options.contains(.endLineWithLineFeed))
    var lines = Data(text.prefix(length))
    for start in stride(from: length, to: text.count, by: length) {
      lines.append(contentsOf: hasReturn == hasFeed ? [13, 10] : [hasFeed ? 10 : 13])
      lines.append(contentsOf: text[start...].prefix(length))
    }
    return lines
  }

  public init?(base64Encoded text: String, options: Base64DecodingOptions = []) {
    self.init(base64Encoded: Data(text.utf8), options: options)
  }

  public init?(base64Encoded text: Data, options: Base64DecodingOptions = []) {
    let values = Data._base64Values
    var bytes = [UInt8](repeating: 0, count: text.count / 4 * 3 + 3)
    var (bits, digits, padding) = (0, 0, 0)
    func store(group: Int) {
      for i in 0..<3 { bytes[group &* 3 &+ i] = UInt8(truncatingIfNeeded: bits >> (16 - 8 * i)) }
    }
    for byte in text._bytes {
      let value = Int(values[Int(byte)])
      if value >= 0, padding == 0 {
        (bits, digits) = (bits << 6 | value, digits &+ 1)
        if digits & 3 == 0 { store(group: digits >> 2 &- 1) }
      } else if byte == UInt8(ascii: "=") {
        padding += 1
      } else if value >= 0 || !options.contains(.ignoreUnknownCharacters) {
        return nil
      }
    }
    guard (digits + padding) % 4 == 0, digits % 4 != 1 else { return nil }
    bits <<= 6 * (4 - digits % 4)
    store(group: digits / 4)
    self.init(_bytes: bytes[..<(digits * 3 / 4)])
  }
}
