@_extern(c, "swc_convert_text")
func _convertText(
  _ from: UnsafePointer<CChar>, _ to: UnsafePointer<CChar>, _ bytes: UnsafePointer<UInt8>, _ count: Int,
  _ out: UnsafeMutablePointer<UInt8>, _ room: Int
) -> Int

func _recode(_ bytes: [UInt8], from source: String, to target: String) -> [UInt8]? {
  var out = [UInt8](repeating: 0, count: bytes.count * 6 + 8)
  let count = _convertText(source, target, bytes, bytes.count, &out, bytes.count * 6 + 8)
  return count < 0 ? nil : Array(out[..<count])
}

extension String {
  public struct Encoding: RawRepresentable, Hashable, CustomStringConvertible, Sendable {
    public let rawValue: UInt

    /// Nil for UTF-8. Another encoding brings this code with it, so a program that names none has none of it.
    var _codec: (decode: (Self, [UInt8]) -> String?, encode: (Self, String, _ isLossy: Bool) -> [UInt8]?)?

    init() { rawValue = 4 }

    public init(rawValue: UInt) {
      self.rawValue = rawValue
      if rawValue != 4 { _codec = ({ $0._decode($1) }, { $0._encode($1, isLossy: $2) }) }
    }

    public static var ascii: Self { Self(rawValue: 1) }
    public static var utf8: Self { Self() }
    public static var isoLatin1: Self { Self(rawValue: 5) }
    public static var nextstep: Self { Self(rawValue: 2) }
    public static var japaneseEUC: Self { Self(rawValue: 3) }
    public static var symbol: Self { Self(rawValue: 6) }
    public static var nonLossyASCII: Self { Self(rawValue: 7) }
    public static var shiftJIS: Self { Self(rawValue: 8) }
    public static var isoLatin2: Self { Self(rawValue: 9) }
    public static var windowsCP1251: Self { Self(rawValue: 11) }
    public static var windowsCP1252: Self { Self(rawValue: 12) }
    public static var windowsCP1253: Self { Self(rawValue: 13) }
    public static var windowsCP1254: Self { Self(rawValue: 14) }
    public static var windowsCP1250: Self { Self(rawValue: 15) }
    public static var iso2022JP: Self { Self(rawValue: 21) }
    public static var macOSRoman: Self { Self(rawValue: 30) }
    public static var unicode: Self { utf16 }
    public static var utf16: Self { Self(rawValue: 10) }
    public static var utf16BigEndian: Self { Self(rawValue: 0x9000_0100) }
    public static var utf16LittleEndian: Self { Self(rawValue: 0x9400_0100) }
    public static var utf32: Self { Self(rawValue: 0x8C00_0100) }
    public static var utf32BigEndian: Self { Self(rawValue: 0x9800_0100) }
    public static var utf32LittleEndian: Self { Self(rawValue: 0x9C00_0100) }

    public var description: String {
      switch self {
      case .ascii: return "Western (ASCII)"
      case .isoLatin1: return "Western (ISO Latin 1)"
      case .windowsCP1252: return "Western (Windows Latin 1)"
      case _ where _width == 1 && self != .utf8: return _converterName ?? ""
      default: return "Unicode (UTF-\(_width * 8)\(_isBigEndian ? "BE" : (_width == 1 || _hasMark ? "" : "LE")))"
      }
    }

    /// The name of an encoding that is left to the C library.
    var _converterName: String? {
      switch self {
      case .japaneseEUC: return "EUC-JP"
      case .shiftJIS: return "CP932"
      case .isoLatin2: return "ISO-8859-2"
      case .windowsCP1251: return "CP1251"
      case .windowsCP1252: return "CP1252"
      case .windowsCP1253: return "CP1253"
      case .windowsCP1254: return "CP1254"
      case .windowsCP1250: return "CP1250"
      case .iso2022JP: return "ISO-2022-JP"
      case .macOSRoman: return "MACINTOSH"
      default: return nil
      }
    }

    /// The bytes in a code unit.
    var _width: Int {
      switch self {
      case .utf16, .utf16BigEndian, .utf16LittleEndian: return 2
      case .utf32, .utf32BigEndian, .utf32LittleEndian: return 4
      default: return 1
      }
    }

    var _hasMark: Bool { self == .utf16 || self == .utf32 }
    var _isBigEndian: Bool { self == .utf16BigEndian || self == .utf32BigEndian }

    /// The first scalar that an encoding of single bytes lacks.
    var _limit: UInt32? { self == .ascii ? 0x80 : (self == .isoLatin1 ? 0x100 : nil) }

    func _decode(_ bytes: [UInt8]) -> String? {
      if let name = _converterName {
        return _recode(bytes, from: name, to: "UTF-8").map { String(decoding: $0, as: UTF8.self) }
      }
      if _width > 1 { return _width == 2 ? _decode(bytes, as: UTF16.self) : _decode(bytes, as: UTF32.self) }
      if _limit != nil, bytes.reduce(0, |) < 0x80 { return String(decoding: bytes, as: UTF8.self) }
      return self == .isoLatin1 ? String(decoding: bytes.map { UInt32($0) }, as: UTF32.self) : nil
    }

    func _decode<Codec: UnicodeCodec>(_ bytes: [UInt8], as codec: Codec.Type) -> String? {
      let width = MemoryLayout<Codec.CodeUnit>.size
      guard bytes.count % width == 0 else { return nil }
      let isBigEndian = _hasMark ? !bytes.starts(with: [0xFF, 0xFE]) : _isBigEndian
      let units = bytes.withUnsafeBytes { raw in
        raw.bindMemory(to: Codec.CodeUnit.self).map { isBigEndian ? $0.bigEndian : $0 }
      }
      return String(validating: units.dropFirst(_hasMark && units.first == 0xFEFF ? 1 : 0), as: codec)
    }

    func _encode(_ text: String, isLossy: Bool) -> [UInt8]? {
      if let name = _converterName {
        return _recode(Array(text.utf8), from: "UTF-8", to: name + (isLossy ? "//TRANSLIT" : ""))
      }
      if _width > 1 { return _width == 2 ? _bytes(of: text.utf16) : _bytes(of: text.unicodeScalars.lazy.map { $0.value }) }
      guard let limit = _limit else { return nil }
      if text.unicodeScalars.count == text.utf8.count { return Array(text.utf8) }
      guard isLossy || text.unicodeScalars.allSatisfy({ $0.value < limit }) else { return nil }
      return text.unicodeScalars.map { $0.value < limit ? UInt8($0.value) : UInt8(ascii: "?") }
    }

    func _bytes<Units: Collection>(of units: Units) -> [UInt8] where Units.Element: FixedWidthInteger {
      let marked: [Units.Element] = (_hasMark ? [0xFEFF] : []) + units
      return (_isBigEndian ? marked.map { $0.bigEndian } : marked).withUnsafeBytes { Array($0) }
    }
  }

  public init?(data: Data, encoding: Encoding) { self.init(bytes: data, encoding: encoding) }

  public init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 {
    if let codec = encoding._codec {
      guard let text = codec.decode(encoding, Array(bytes)) else { return nil }
      self = text
    } else {
      self.init(validating: bytes, as: UTF8.self)
    }
  }

  public init?(utf8String bytes: UnsafePointer<CChar>) { self.init(validatingCString: bytes) }

  public init?(cString bytes: UnsafePointer<CChar>, encoding: Encoding) {
    self.init(bytes: UnsafeRawBufferPointer(start: bytes, count: Int(strlen(bytes))), encoding: encoding)
  }

  public init(utf16CodeUnits units: UnsafePointer<unichar>, count: Int) {
    self.init(decoding: UnsafeBufferPointer(start: units, count: count), as: UTF16.self)
  }
}

extension StringProtocol {
  public func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data? {
    guard let codec = encoding._codec else { return Data(utf8) }
    return codec.encode(encoding, String(self), allowLossyConversion).map { Data($0) }
  }

  public func canBeConverted(to encoding: String.Encoding) -> Bool { data(using: encoding) != nil }

  public func maximumLengthOfBytes(using encoding: String.Encoding) -> Int {
    utf16.count * (encoding == .utf8 ? 3 : encoding._width)
  }

  public func lengthOfBytes(using encoding: String.Encoding) -> Int {
    data(using: encoding).map { $0.count - (encoding._hasMark ? encoding._width : 0) } ?? 0
  }

  /// False if the text, with its terminator, does not fit or cannot be converted.
  public func getCString(_ buffer: inout [CChar], maxLength: Int, encoding: String.Encoding) -> Bool {
    guard let bytes = cString(using: encoding), bytes.count <= Swift.min(maxLength, buffer.count) else { return false }
    buffer.replaceSubrange(..<bytes.count, with: bytes)
    return true
  }

  public func cString(using encoding: String.Encoding) -> [CChar]? {
    guard let bytes = data(using: encoding) else { return nil }
    return bytes.map { CChar(bitPattern: $0) } + [0]
  }
}
