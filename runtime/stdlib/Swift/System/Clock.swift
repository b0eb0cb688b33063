public protocol InstantProtocol<Duration>: Comparable, Hashable, Sendable {
  associatedtype Duration: DurationProtocol
  func advanced(by duration: Duration) -> Self
  func duration(to other: Self) -> Duration
}

public protocol Clock<Duration>: Sendable {
  associatedtype Duration
  associatedtype Instant: InstantProtocol where Instant.Duration == Duration
  var now: Instant { get }
  var minimumResolution: Duration { get }
}

extension Clock {
  public func measure(_ work: () throws -> Void) rethrows -> Duration {
    let start = now
    try work()
    return start.duration(to: now)
  }
}

@_extern(c, "swc_clock_nanoseconds") func _clockNanoseconds(_ clock: Int32) -> Int

/// A clock that the kernel keeps.
public protocol _SystemClock: Clock {
  static var _identifier: Int32 { get }
}

public struct _SystemInstant<Source: _SystemClock>: InstantProtocol, Codable {
  public typealias Duration = Swift.Duration

  let _value: Duration

  public static var now: Self { Self(_value: Duration.nanoseconds(_clockNanoseconds(Source._identifier))) }
  public func advanced(by duration: Duration) -> Self { Self(_value: _value + duration) }
  public func duration(to other: Self) -> Duration { other._value - _value }
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs._value < rhs._value }
  public static func + (lhs: Self, rhs: Duration) -> Self { lhs.advanced(by: rhs) }
  public static func - (lhs: Self, rhs: Duration) -> Self { Self(_value: lhs._value - rhs) }
  public static func - (lhs: Self, rhs: Self) -> Duration { rhs.duration(to: lhs) }
  public static func += (lhs: inout Self, rhs: Duration) { lhs = lhs + rhs }
  public static func -= (lhs: inout Self, rhs: Duration) { lhs = lhs - rhs }
}

extension _SystemClock {
  public static var now: _SystemInstant<Self> { _SystemInstant<Self>.now }
  public var now: _SystemInstant<Self> { _SystemInstant<Self>.now }
  public var minimumResolution: Swift.Duration { .nanoseconds(1) }
}

public struct ContinuousClock: _SystemClock {
  public typealias Duration = Swift.Duration
  public typealias Instant = _SystemInstant<ContinuousClock>

  public init() {}
  public static var _identifier: Int32 { 7 }  // CLOCK_BOOTTIME
}

public struct SuspendingClock: _SystemClock {
  public typealias Duration = Swift.Duration
  public typealias Instant = _SystemInstant<SuspendingClock>

  public init() {}
  public static var _identifier: Int32 { 1 }  // CLOCK_MONOTONIC
}

extension Clock where Self == ContinuousClock {
  public static var continuous: ContinuousClock { ContinuousClock() }
}

extension Clock where Self == SuspendingClock {
  public static var suspending: SuspendingClock { SuspendingClock() }
}
