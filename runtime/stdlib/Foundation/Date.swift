public typealias TimeInterval = Double

func _seconds(on clock: Int32) -> timespec {
  var now = timespec()
  clock_gettime(clock, &now)
  return now
}

public struct Date: Hashable, Comparable, CustomStringConvertible, Sendable {
  public var timeIntervalSinceReferenceDate: TimeInterval

  public static var timeIntervalBetween1970AndReferenceDate: TimeInterval { 978_307_200 }
  public static var now: Date { Date() }
  public static var distantPast: Date { Date(timeIntervalSinceReferenceDate: -63_114_076_800) }
  public static var distantFuture: Date { Date(timeIntervalSinceReferenceDate: 63_113_904_000) }
  public static var timeIntervalSinceReferenceDate: TimeInterval { Date().timeIntervalSinceReferenceDate }

  public init(timeIntervalSinceReferenceDate seconds: TimeInterval) { timeIntervalSinceReferenceDate = seconds }
  public init(timeIntervalSinceNow seconds: TimeInterval) { self = Date() + seconds }
  public init(timeInterval seconds: TimeInterval, since date: Date) { self = date + seconds }

  public init(timeIntervalSince1970 seconds: TimeInterval) {
    timeIntervalSinceReferenceDate = seconds - Date.timeIntervalBetween1970AndReferenceDate
  }

  public init() {
    let now = _seconds(on: CLOCK_REALTIME)
    self = Date(timeIntervalSince1970: Double(now.tv_sec)) + Double(now.tv_nsec) / 1e9
  }

  public var timeIntervalSince1970: TimeInterval {
    timeIntervalSinceReferenceDate + Date.timeIntervalBetween1970AndReferenceDate
  }
  public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(Date()) }
  public func timeIntervalSince(_ date: Date) -> TimeInterval {
    timeIntervalSinceReferenceDate - date.timeIntervalSinceReferenceDate
  }
  public func distance(to other: Date) -> TimeInterval { other.timeIntervalSince(self) }
  public func advanced(by seconds: TimeInterval) -> Date { self + seconds }
  public func addingTimeInterval(_ seconds: TimeInterval) -> Date { self + seconds }
  public mutating func addTimeInterval(_ seconds: TimeInterval) { self += seconds }

  public func compare(_ other: Date) -> ComparisonResult {
    self == other ? .orderedSame : (self < other ? .orderedAscending : .orderedDescending)
  }

  public static func < (lhs: Date, rhs: Date) -> Bool { lhs.timeIntervalSince(rhs) < 0 }
  @_disfavoredOverload
  public static func + (lhs: Date, rhs: TimeInterval) -> Date {
    Date(timeIntervalSinceReferenceDate: lhs.timeIntervalSinceReferenceDate + rhs)
  }
  @_disfavoredOverload
  public static func - (lhs: Date, rhs: TimeInterval) -> Date { lhs + -rhs }
  public static func += (lhs: inout Date, rhs: TimeInterval) { lhs = lhs + rhs }
  public static func -= (lhs: inout Date, rhs: TimeInterval) { lhs = lhs - rhs }

  public var description: String {
    var buffer = [CChar](repeating: 0, count: 64)
    _formatTime(&buffer, 64, Int(timeIntervalSince1970.rounded(.down)))
    return String(cString: buffer)
  }
}

@_extern(c, "swc_format_time") func _formatTime(_ out: UnsafeMutablePointer<CChar>, _ size: Int, _ seconds: Int)

public struct DispatchTime: Comparable, Sendable {
  public let uptimeNanoseconds: UInt64

  public init(uptimeNanoseconds: UInt64) { self.uptimeNanoseconds = uptimeNanoseconds }
  public var rawValue: UInt64 { uptimeNanoseconds }
  public static func < (lhs: DispatchTime, rhs: DispatchTime) -> Bool { lhs.uptimeNanoseconds < rhs.uptimeNanoseconds }

  public static func now() -> DispatchTime {
    let now = _seconds(on: CLOCK_MONOTONIC)
    return DispatchTime(uptimeNanoseconds: UInt64(now.tv_sec * 1_000_000_000 + now.tv_nsec))
  }
}

@_extern(c, "swc_parse_time") func _parseTime(
  _ text: UnsafePointer<CChar>, _ seconds: UnsafeMutablePointer<Int>
) -> Bool

/// Writes and reads the default form, `2001-01-01T00:00:00Z`, also with an offset from UTC.
public final class ISO8601DateFormatter {
  public init() {}

  public func string(from date: Date) -> String {
    let parts = date.description.split(separator: " ")
    return "\(parts[0])T\(parts[1])Z"
  }

  public func date(from string: String) -> Date? {
    var seconds = 0
    return _parseTime(string, &seconds) ? Date(timeIntervalSince1970: Double(seconds)) : nil
  }
}
