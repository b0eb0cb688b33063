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
    let groups = string.split(separator: "-", omittingEmptySubsequences: false)
    let digits: String = groups.joined()
    guard groups.map({ $0.count }) == [8, 4, 4, 4, 12], digits.allSatisfy({ $0.isHexDigit }),
      let high = UInt64(digits.prefix(16), radix: 16), let low = UInt64(digits.suffix(16), radix: 16)
    else { return nil }
    _high = high
    _low = low
  }

  public init(uuid: uuid_t) {
    (_high, _low) = withUnsafeBytes(of: uuid) {
      ($0.loadUnaligned(as: UInt64.self).bigEndian, $0.loadUnaligned(fromByteOffset: 8, as: UInt64.self).bigEndian)
    }
  }

  public var uuid: uuid_t { withUnsafeBytes(of: (_high.bigEndian, _low.bigEndian)) { $0.load(as: uuid_t.self) } }

  public var uuidString: String {
    let first = String(format: "%08lX-%04lX-%04lX", _high >> 32, _high >> 16 & 0xFFFF, _high & 0xFFFF)
    return first + String(format: "-%04lX-%012lX", _low >> 48, _low & 0xFFFF_FFFF_FFFF)
  }

  public var description: String { uuidString }
  public var debugDescription: String { description }
  public static func < (lhs: UUID, rhs: UUID) -> Bool { (lhs._high, lhs._low) < (rhs._high, rhs._low) }
}
