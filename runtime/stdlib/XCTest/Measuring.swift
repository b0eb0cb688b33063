public struct XCTPerformanceMetric: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public init(_ rawValue: String) { self.rawValue = rawValue }

  public static let wallClockTime = XCTPerformanceMetric("org.swift.XCTPerformanceMetric_WallClockTime")
}

/// The one series of timings that a test may take.
struct Measurement {
  enum Stage { case outside, waiting, timing(since: Double), timed, abandoned }

  var stage = Stage.outside
  var seconds: [Double] = []

  var summary: String {
    let mean = seconds.reduce(0, +) / Double(seconds.count)
    let variance = seconds.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / Double(seconds.count - 1)
    let deviation = mean > 0 ? 100 * variance.squareRoot() / mean : 0
    return String(format: "[Time, seconds] average: %.3f, relative standard deviation: %.3f%%, ", mean, deviation)
      + "values: [" + seconds.map { String(format: "%.6f", $0) }.joined(separator: ", ") + "], "
      + "performanceMetricID:" + XCTPerformanceMetric.wallClockTime.rawValue
      + ", maxPercentRelativeStandardDeviation: 10.000%, maxStandardDeviation: 0.100"
  }
}

extension XCTestCase {
  public func measure(file: StaticString = #filePath, line: Int = #line, block: () -> Void) {
    measureMetrics(Self.defaultPerformanceMetrics, automaticallyStartMeasuring: true, file: file, line: line, for: block)
  }

  public func measureMetrics(
    _ metrics: [XCTPerformanceMetric], automaticallyStartMeasuring: Bool,
    file: StaticString = #filePath, line: Int = #line, for block: () -> Void
  ) {
    guard measurement == nil else { return misuse("Can only record one set of metrics per test method.", file, line) }
    guard metrics == [.wallClockTime] else { return misuse("The only metric is wallClockTime.", file, line) }
    measurement = Measurement()
    for _ in 0..<10 {
      measurement!.stage = .waiting
      if automaticallyStartMeasuring { startMeasuring() }
      block()
      switch measurement!.stage {
      case .waiting: return misuse("startMeasuring() must be called during the block.", file, line)
      case .abandoned: return
      case .timing: stopMeasuring()
      case .timed, .outside: break
      }
    }
    measurement!.stage = .outside
    print("\(file):\(line): Test Case '\(name)' measured \(measurement!.summary)")
  }

  public func startMeasuring(file: StaticString = #filePath, line: Int = #line) {
    switch measurement?.stage ?? .outside {
    case .waiting: measurement!.stage = .timing(since: _uptime())
    case .timing, .timed: misuse("Already called startMeasuring() once this iteration.", file, line)
    case .outside, .abandoned: misuse(outsideBlock("start"), file, line)
    }
  }

  public func stopMeasuring(file: StaticString = #filePath, line: Int = #line) {
    switch measurement?.stage ?? .outside {
    case .timing(let start):
      measurement!.seconds.append(_uptime() - start)
      measurement!.stage = .timed
    case .waiting: misuse("Cannot stop measuring before starting measuring.", file, line)
    case .timed: misuse("Already called stopMeasuring() once this iteration.", file, line)
    case .outside, .abandoned: misuse(outsideBlock("stop"), file, line)
    }
  }

  private func outsideBlock(_ verb: String) -> String {
    "Cannot \(verb) measuring. \(verb)Measuring() is only supported from a block passed to measureMetrics(...)."
  }

  private func misuse(_ description: String, _ file: StaticString, _ line: Int) {
    measurement?.stage = .abandoned
    _misuse(description, file, line)
  }
}
