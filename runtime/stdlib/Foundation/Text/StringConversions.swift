@_extern(c, "swc_decompose")
func _decompose(_ bytes: UnsafePointer<UInt8>, _ count: Int, _ scalars: UnsafeMutablePointer<UInt32>) -> Int

public enum StringTransform: Hashable, Sendable { case stripDiacritics, stripCombiningMarks }

extension StringProtocol {
  public var localizedLowercase: String { lowercased() }
  public var localizedUppercase: String { uppercased() }
  public var localizedCapitalized: String { capitalized }
  public var precomposedStringWithCanonicalMapping: String { String(self)._composed() }

  public var decomposedStringWithCanonicalMapping: String {
    let bytes = Array(utf8)
    var scalars = [UInt32](repeating: 0, count: bytes.count * 2)
    let count = _decompose(bytes, bytes.count, &scalars)
    let parts = scalars[..<count].flatMap { (scalar: UInt32) -> [UInt32] in
      let syllable = scalar &- 0xAC00
      guard syllable < 11172 else { return [scalar] }
      return [0x1100 + syllable / 588, 0x1161 + syllable % 588 / 28]
        + (syllable % 28 == 0 ? [] : [0x11A7 + syllable % 28])
    }
    return String(decoding: parts, as: UTF32.self)
  }

  public func lowercased(with locale: Locale?) -> String {
    locale?._requireCommonCases()
    return lowercased()
  }

  public func uppercased(with locale: Locale?) -> String {
    locale?._requireCommonCases()
    return uppercased()
  }

  public func capitalized(with locale: Locale?) -> String {
    locale?._requireCommonCases()
    return capitalized
  }

  public func applyingTransform(_ transform: StringTransform, reverse: Bool) -> String? {
    if reverse { return nil }
    let scalars = decomposedStringWithCanonicalMapping.unicodeScalars
    return String(scalars.filter { $0.properties.generalCategory != .nonspacingMark })._composed()
  }

  public func addingPercentEncoding(withAllowedCharacters allowed: CharacterSet) -> String? {
    String(self)._percentEncoded { allowed.contains(Unicode.Scalar($0)) }
  }

  public var removingPercentEncoding: String? {
    guard utf8.contains(37) else { return String(self) }
    var bytes = [UInt8]()
    var rest = String(self).utf8[...]
    while let byte = rest.popFirst() {
      guard byte == 37 else {
        bytes.append(byte)
        continue
      }
      guard let high = rest._takeDigit(radix: 16), let low = rest._takeDigit(radix: 16) else { return nil }
      bytes.append(UInt8(high * 16 + low))
    }
    return String(validating: bytes, as: UTF8.self)
  }
}

extension String {
  /// Only ASCII can be kept.
  func _percentEncoded(keeping isKept: (UInt8) -> Bool) -> String {
    var bytes = [UInt8]()
    for byte in utf8 {
      if byte < 0x80, isKept(byte) { bytes.append(byte) } else { bytes += [37, _hexDigit(byte >> 4), _hexDigit(byte & 15)] }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

/// There are no bundles, so no text has a translation.
public func NSLocalizedString(_ key: String, tableName: String? = nil, value: String = "", comment: String) -> String {
  value.isEmpty ? key : value
}
