extension StringProtocol {
  public var localizedLowercase: String { lowercased() }
  public var localizedUppercase: String { uppercased() }
  public var localizedCapitalized: String { capitalized }
  public var precomposedStringWithCanonicalMapping: String { String(self)._composed() }

  public func enumerateLines(invoking body: (String, inout Bool) -> Void) {
    var lines = split(omittingEmptySubsequences: false, whereSeparator: { $0.isNewline })
    if lines.last!.isEmpty { lines.removeLast() }
    var stops = false
    for line in lines where !stops { body(String(line), &stops) }
  }

  public func cString(using encoding: String.Encoding) -> [CChar]? {
    guard let bytes = data(using: encoding) else { return nil }
    return bytes.map { CChar(bitPattern: $0) } + [0]
  }

  public func addingPercentEncoding(withAllowedCharacters allowed: CharacterSet) -> String? {
    let pieces = utf8.map { (byte: UInt8) -> String in
      byte < 0x80 && allowed.contains(Unicode.Scalar(byte))
        ? String(Unicode.Scalar(byte)) : String(format: "%%%02X", byte)
    }
    return pieces.joined()
  }

  public var removingPercentEncoding: String? {
    let pieces = Array(utf8).split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    var bytes = Array(pieces[0])
    for piece in pieces.dropFirst() {
      let digits = piece.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      guard digits.count == 2 else { return nil }
      bytes.append(UInt8(digits[0] * 16 + digits[1]))
      bytes.append(contentsOf: piece.dropFirst(2))
    }
    return String(validating: bytes, as: UTF8.self)
  }
}

extension String {
  public init?(utf8String bytes: UnsafePointer<CChar>) { self.init(validatingCString: bytes) }
}
