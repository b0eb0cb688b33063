extension String {
  public struct Encoding: RawRepresentable, Hashable, CustomStringConvertible, Sendable {
    public var rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var ascii: Self { Self(rawValue: 1) }
    public static var utf8: Self { Self(rawValue: 4) }
    public static var isoLatin1: Self { Self(rawValue: 5) }
    public static var windowsCP1252: Self { Self(rawValue: 12) }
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
      default: return "Unicode (UTF-\(_width * 8)\(_isBigEndian ? "BE" : (_width == 1 || _hasMark ? "" : "LE")))"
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

    /// The scalars of the bytes from 0x80, in an encoding that has one byte for each.
    var _upperHalf: [UInt32] {
      guard self == .windowsCP1252 else { return self == .isoLatin1 ? Array(0x80..<0x100) : [] }
      return "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars.map { $0.value }
        + Array(0xA0..<0x100)
    }

    @inline(never)
    func _decode(_ bytes: [UInt8]) -> String? {
      let width = _width
      if width == 1 {
        let upper = _upperHalf
        return String(
          validating: bytes.map { $0 < 0x80 ? UInt32($0) : (upper.isEmpty ? .max : upper[Int($0 - 0x80)]) },
          as: UTF32.self)
      }
      guard bytes.count % width == 0 else { return nil }
      let isBigEndian = _hasMark ? !bytes.starts(with: [0xFF, 0xFE]) : _isBigEndian
      var units = [UInt32](repeating: 0, count: bytes.count / width)
      for (i, byte) in bytes.enumerated() {
        units[i / width] |= UInt32(byte) << (8 * (isBigEndian ? width - 1 - i % width : i % width))
      }
      if _hasMark, units.first == 0xFEFF { units.removeFirst() }
      return width == 2
        ? String(validating: units.map { UInt16($0) }, as: UTF16.self) : String(validating: units, as: UTF32.self)
    }

    @inline(never)
    func _encode(_ text: String, isLossy: Bool) -> [UInt8]? {
      let (width, upper) = (_width, _upperHalf)
      let units = width == 2 ? text.utf16.map { UInt32($0) } : text.unicodeScalars.map { $0.value }
      var bytes = [UInt8]()
      for unit in _hasMark ? [0xFEFF] + units : units {
        if width > 1 || unit < 0x80 {
          for i in 0..<width {
            bytes.append(UInt8(truncatingIfNeeded: unit >> (8 * (_isBigEndian ? width - 1 - i : i))))
          }
        } else if let position = upper.firstIndex(of: unit) {
          bytes.append(UInt8(0x80 + position))
        } else {
          guard isLossy else { return nil }
          bytes.append(UInt8(ascii: "?"))
        }
      }
      return bytes
    }
  }

  @inline(__always)
  public init?(data: Data, encoding: Encoding) { self.init(bytes: data, encoding: encoding) }

  @inline(__always)
  public init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 {
    guard let text = encoding == .utf8 ? String(validating: bytes, as: UTF8.self) : encoding._decode(Array(bytes))
    else {
      return nil
    }
    self = text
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
  @inline(__always)
  public func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data? {
    encoding == .utf8 ? Data(utf8) : encoding._encode(String(self), isLossy: allowLossyConversion).map { Data($0) }
  }

  public func canBeConverted(to encoding: String.Encoding) -> Bool { data(using: encoding) != nil }

  public func lengthOfBytes(using encoding: String.Encoding) -> Int {
    data(using: encoding).map { $0.count - (encoding._hasMark ? encoding._width : 0) } ?? 0
  }

  public func cString(using encoding: String.Encoding) -> [CChar]? {
    guard let bytes = data(using: encoding) else { return nil }
    return bytes.map { CChar(bitPattern: $0) } + [0]
  }
}
