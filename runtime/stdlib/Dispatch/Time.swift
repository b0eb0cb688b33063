@_exported import Glibc

@_extern(c, "swc_clock_nanoseconds") func _nanoseconds(on clock: Int32) -> Int

public var NSEC_PER_SEC: UInt64 { 1_000_000_000 }
public var NSEC_PER_MSEC: UInt64 { 1_000_000 }
public var NSEC_PER_USEC: UInt64 { 1000 }
public var USEC_PER_SEC: UInt64 { 1_000_000 }

public enum DispatchTimeInterval: Equatable, Sendable {
  case seconds(Int), milliseconds(Int), microseconds(Int), nanoseconds(Int), never

  var _nanoseconds: Int {
    func scaled(_ count: Int, by unit: Int) -> Int {
      count.multipliedReportingOverflow(by: unit).overflow ? (count < 0 ? -Int.max : .max) : max(count * unit, -Int.max)
    }
    switch self {
    case .seconds(let count): return scaled(count, by: 1_000_000_000)
    case .milliseconds(let count): return scaled(count, by: 1_000_000)
    case .microseconds(let count): return scaled(count, by: 1000)
    case .nanoseconds(let count): return scaled(count, by: 1)
    case .never: return .max
    }
  }

  public static func == (lhs: Self, rhs: Self) -> Bool { lhs._nanoseconds == rhs._nanoseconds }
}

/// A time on the clock that does not jump. Arithmetic stops at `distantFuture`.
public struct DispatchTime: Comparable, Hashable, Sendable {
  public let uptimeNanoseconds: UInt64

  public init(uptimeNanoseconds: UInt64) { self.uptimeNanoseconds = uptimeNanoseconds }
  public static func now() -> DispatchTime {
    DispatchTime(uptimeNanoseconds: UInt64(_nanoseconds(on: CLOCK_MONOTONIC)))
  }
  public static var distantFuture: DispatchTime { DispatchTime(uptimeNanoseconds: .max) }
  public var rawValue: UInt64 { uptimeNanoseconds }

  public func distance(to other: DispatchTime) -> DispatchTimeInterval {
    .nanoseconds(Int(clamping: other.uptimeNanoseconds) - Int(clamping: uptimeNanoseconds))
  }

  public func advanced(by interval: DispatchTimeInterval) -> DispatchTime {
    let (time, overflow) = Int(clamping: uptimeNanoseconds).addingReportingOverflow(interval._nanoseconds)
    return overflow || self == .distantFuture ? .distantFuture : DispatchTime(uptimeNanoseconds: UInt64(max(time, 0)))
  }

  public static func < (lhs: DispatchTime, rhs: DispatchTime) -> Bool { lhs.uptimeNanoseconds < rhs.uptimeNanoseconds }
}

@_disfavoredOverload
public func + (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime { time.advanced(by: interval) }
@_disfavoredOverload
public func - (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime {
  time + .nanoseconds(-interval._nanoseconds)
}
@_disfavoredOverload
public func - (time: DispatchTime, seconds: Double) -> DispatchTime { time + -seconds }

@_disfavoredOverload
public func + (time: DispatchTime, seconds: Double) -> DispatchTime {
  time.advanced(by: .nanoseconds(Int(exactly: (seconds * 1e9).rounded(.towardZero)) ?? (seconds < 0 ? .min : .max)))
}
