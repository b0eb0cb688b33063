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

  static var _base64Digits: [UInt8] { Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8) }

  public func base64EncodedString(options: Base64EncodingOptions = []) -> String {
    String(decoding: base64EncodedData(options: options), as: UTF8.self)
  }

  public func base64EncodedData(options: Base64EncodingOptions = []) -> Data {
    let digits = Data._base64Digits
    var text = [UInt8]()
    var bits = 0
    var width = 0
    for byte in self {
      bits = bits << 8 | Int(byte)
      width += 8
      while width >= 6 {
        width -= 6
        text.append(digits[bits >> width & 63])
      }
    }
    if width > 0 { text.append(digits[bits << (6 - width) & 63]) }
    while text.count % 4 != 0 { text.append(UInt8(ascii: "=")) }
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
    var values = [Int](repeating: -1, count: 256)
    for (value, digit) in Data._base64Digits.enumerated() { values[Int(digit)] = value }
    var bytes = [UInt8]()
    var (bits, width, padding) = (0, 0, 0)
    for byte in text {
      if byte == UInt8(ascii: "=") {
        padding += 1
      } else if values[Int(byte)] >= 0 {
        guard padding == 0 else { return nil }
        (bits, width) = (bits << 6 | values[Int(byte)], width + 6)
        if width >= 8 {
          width -= 8
          bytes.append(UInt8(truncatingIfNeeded: bits >> width))
        }
      } else if !options.contains(.ignoreUnknownCharacters) {
        return nil
      }
    }
    guard width == padding * 2, padding < 3 else { return nil }
    self.init(bytes)
  }
}
