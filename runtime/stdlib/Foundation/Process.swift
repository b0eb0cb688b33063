@_extern(c, "swc_environment") func _environment() -> UnsafePointer<UnsafePointer<CChar>?>

@_extern(c, "get_nprocs") func _processorCount() -> Int32

/// Only the current thread, which can sleep.
public enum Thread {
  public static func sleep(forTimeInterval seconds: TimeInterval) {
    guard seconds > 0 else { return }
    var duration = timespec(tv_sec: Int(seconds), tv_nsec: Int(modf(seconds).1 * 1e9))
    nanosleep(&duration, nil)
  }
}

public final class ProcessInfo {
  public static let processInfo = ProcessInfo()

  public var arguments: [String] { CommandLine.arguments }
  public var processName: String { URL(filePath: arguments[0]).lastPathComponent }
  public var processorCount: Int { Int(_processorCount()) }
  public var activeProcessorCount: Int { processorCount }
  public var processIdentifier: Int32 { getpid() }
  public var systemUptime: TimeInterval { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

  public var environment: [String: String] {
    var variables = [String: String]()
    var cursor = _environment()
    while let entry = cursor.pointee {
      let parts = String(cString: entry).utf8.split(separator: 61, maxSplits: 1, omittingEmptySubsequences: false)
      if parts.count == 2 { variables[parts[0].description] = parts[1].description }
      cursor += 1
    }
    return variables
  }
}

public struct UUID: Hashable, Comparable, CustomStringConvertible, Sendable {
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

  public var uuidString: String {
    let first = String(format: "%08lX-%04lX-%04lX", _high >> 32, _high >> 16 & 0xFFFF, _high & 0xFFFF)
    return first + String(format: "-%04lX-%012lX", _low >> 48, _low & 0xFFFF_FFFF_FFFF)
  }

  public var description: String { uuidString }
  public static func < (lhs: UUID, rhs: UUID) -> Bool { (lhs._high, lhs._low) < (rhs._high, rhs._low) }
}
