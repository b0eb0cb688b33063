/// What has become of a test, or of all the tests in a suite.
struct Tally {
  var tests = 0
  var skips = 0
  var failures = 0
  var unexpected = 0  // those failures that no assertion found
  var seconds = 0.0

  static func + (a: Tally, b: Tally) -> Tally {
    Tally(
      tests: a.tests + b.tests, skips: a.skips + b.skips, failures: a.failures + b.failures,
      unexpected: a.unexpected + b.unexpected, seconds: a.seconds + b.seconds)
  }

  var summary: String {
    "Executed \(counted(tests, "test")), with \(skips > 0 ? counted(skips, "test") + " skipped and " : "")"
      + "\(counted(failures, "failure")) (\(unexpected) unexpected)"
  }

  private func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
}

/// The record of one test, which prints what it is told.
public final class XCTestRun {
  private let name: String
  private let tally: UnsafeMutablePointer<Tally>

  init(name: String, tally: UnsafeMutablePointer<Tally>) {
    self.name = name
    self.tally = tally
  }

  public var failureCount: Int { totalFailureCount - unexpectedExceptionCount }
  public var unexpectedExceptionCount: Int { tally.pointee.unexpected }
  public var totalFailureCount: Int { tally.pointee.failures }
  public var skipCount: Int { tally.pointee.skips }
  public var hasBeenSkipped: Bool { skipCount > 0 }
  /// False until the test has ended.
  public var hasSucceeded: Bool { tally.pointee.tests > 0 && totalFailureCount == 0 }

  func recordFailure(withDescription description: String, inFile file: String, atLine line: Int, expected: Bool) {
    tally.pointee.failures += 1
    if !expected { tally.pointee.unexpected += 1 }
    print("\(file):\(line): error: \(name) : \(description)")
  }

  func record(_ skip: XCTSkip) {
    tally.pointee.skips = 1
    print("\(skip.file):\(skip.line): \(name) : \(skip.summary)")
  }
}

func _uptime() -> Double { ProcessInfo.processInfo.systemUptime }
