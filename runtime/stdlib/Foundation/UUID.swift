public typealias uuid_t = (
  UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8
)

public struct UUID: Hashable, Comparable, CustomStringConvertible, CustomDebugStringConvertible, Sendable {
  let _high: UInt64
  let _low: UInt64

  /// A random one: version 4, in the standard variant.
  public init() {
    _high = UInt64.random(in: 0...UInt64.max) & ~0xF000 | 0x4000
    _low = UInt64.random(in: 0...UInt64.max) >> 2 | 1 << 63
  }

  public init?(uuidString string: String) {
    var rest = string.utf8[...]
    var (high, low): (UInt64, UInt64) = (0, 0)
    for place in 0..<32 {
      guard !UUID._followsDash(place) || rest._take("-"), let digit = rest._takeDigit(radix: 16) else { return nil }
      (high, low) = (high << 4 | low >> 60, low << 4 | UInt64(digit))
    }
    guard rest.isEmpty else { return nil }
    (_high, _low) = (high, low)
  }

  public init(uuid: uuid_t) {
    (_high, _low) = withUnsafeBytes(of: uuid) {
      ($0.loadUnaligned(as: UInt64.self).bigEndian, $0.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian)
    }
  }

  public var uuid: uuid_t { withUnsafeBytes(of: (_high.bigEndian, _low.bigEndian)) { $0.load(as: uuid_t.self) } }

  static func _followsDash(_ place: Int) -> Bool { place % 4 == 0 && (8...20).contains(place) }

  public var uuidString: String {
    var text = [UInt8]()
    text.reserveCapacity(36)
    for place in 0..<32 {
      if UUID._followsDash(place) { text.append(UInt8(ascii: "-")) }
      text.append(_hexDigit(UInt8((place < 16 ? _high : _low) >> (60 - place % 16 * 4) & 15)))
    }
    return String(decoding: text, as: UTF8.self)
  }

  public var description: String { uuidString }
  public var debugDescription: String { description }
  public static func < (lhs: UUID, rhs: UUID) -> Bool { (lhs._high, lhs._low) < (rhs._high, rhs._low) }
}
