// Tests run in a worker process, one after another, so they share global state as under `swift test`. If the worker
// dies, its parent fails the step that it was on and starts another worker at the next.

@_extern(c, "swc_fork_worker") private func forkWorker() -> Int32
@_extern(c, "swc_shared_memory") private func sharedMemory(_ size: Int) -> UnsafeMutableRawPointer
@_extern(c, "swc_await_worker") private func awaitWorker(_ worker: Int32, _ signal: UnsafeMutablePointer<Int32>) -> Int32
@_extern(c, "swc_local_time") private func localTime() -> UnsafePointer<CChar>
@_extern(c, "strsignal") private func describeSignal(_ signal: Int32) -> UnsafePointer<CChar>

/// Runs all the tests, or lists them after `--list-tests`, or runs those named after `--only`.
public func XCTMain(_ testCases: [XCTestCaseEntry]) -> Never {
  func identify(_ test: String, in entry: XCTestCaseEntry) -> String { String(reflecting: entry.testCaseClass) + "/" + test }
  let arguments = CommandLine.arguments.dropFirst()
  switch arguments.first ?? "" {
  case "":
    Runner(suites: ["All tests", "debug.xctest"], testCases).supervise()
  case "--list-tests":
    for entry in testCases {
      for test in entry.allTests { print(identify(test.0, in: entry)) }
    }
    exit(0)
  case "--only":
    let wanted = Set(arguments)
    let selected = testCases.map { entry -> XCTestCaseEntry in
      (entry.testCaseClass, entry.allTests.filter { wanted.contains(identify($0.0, in: entry)) })
    }
    Runner(suites: ["Selected tests"], selected.filter { !$0.allTests.isEmpty }).supervise()
  default:
    fputs("usage: \(CommandLine.arguments[0]) [--list-tests | --only MODULE.CLASS/TEST...]\n", stderr)
    exit(2)
  }
}

private final class Runner {
  enum Action {
    case begin
    case test(XCTestCase.Type, method: String, XCTestCaseClosure)
    case end(since: Int)
  }

  private var steps: [(name: String, action: Action)] = []
  private var prepared: XCTestCase.Type?  // the class that this process has set up

  // All processes share these. Each step has a tally and, once it has started, a time.
  private let current: UnsafeMutablePointer<Int> = Runner.shared(1)
  private let tallies: UnsafeMutablePointer<Tally>
  private let starts: UnsafeMutablePointer<Double>

  private static func shared<T>(_ count: Int) -> UnsafeMutablePointer<T> {
    sharedMemory(count * MemoryLayout<T>.stride).assumingMemoryBound(to: T.self)
  }

  /// The suites are those around all the classes, from the outermost.
  init(suites: [String], _ testCases: [XCTestCaseEntry]) {
    for suite in suites { steps.append((suite, .begin)) }
    for (testClass, tests) in testCases {
      let (suite, begin) = ("\(testClass)", steps.count)
      steps.append((suite, .begin))
      for (method, body) in tests { steps.append((suite + "." + method, .test(testClass, method: method, body))) }
      steps.append((suite, .end(since: begin)))
    }
    for begin in suites.indices.reversed() { steps.append((suites[begin], .end(since: begin))) }
    tallies = Runner.shared(steps.count)
    starts = Runner.shared(steps.count)
  }

  func supervise() -> Never {
    setlinebuf(stdout)
    var (status, signal): (Int32, Int32) = (0, 0)
    while current.pointee < steps.count {
      let worker = forkWorker()
      if worker == 0 { work() }
      status = awaitWorker(worker, &signal)
      if current.pointee < steps.count {
        abandon(signal == 0 ? "exited with status \(status)" : "crashed: " + String(cString: describeSignal(signal)))
      }
    }
    _exit(total(steps.indices).failures > 0 || status != 0 || signal != 0 ? 1 : 0)
  }

  private func work() -> Never {
    while current.pointee < steps.count {
      switch steps[current.pointee].action {
      case .begin:
        start()
      case .test(let testClass, let method, let body):
        if prepared == nil { testClass.setUp() }
        prepared = testClass
        start()
        let test = testClass.init(name: method, testClosure: body)
        test.testRun = record
        _runningTest = test
        test.invokeTest()
        _runningTest = nil
      case .end:
        prepared?.tearDown()
        prepared = nil
      }
      finish()
    }
    exit(0)
  }

  private var record: XCTestRun { XCTestRun(name: steps[current.pointee].name, tally: tallies + current.pointee) }

  private func abandon(_ reason: String) {
    if starts[current.pointee] == 0 { start() }
    record.recordFailure(withDescription: reason, inFile: "<unknown>", atLine: 0, expected: false)
    finish()
  }

  private func start() {
    let (name, action) = steps[current.pointee]
    switch action {
    case .begin: print("Test Suite '\(name)' started at \(now)")
    case .test: print("Test Case '\(name)' started at \(now)")
    case .end: break
    }
    starts[current.pointee] = _uptime()
  }

  private func finish() {
    let step = current.pointee
    let (name, action) = steps[step]
    switch action {
    case .begin:
      break
    case .test:
      tallies[step].tests = 1
      tallies[step].seconds = _uptime() - starts[step]
      let tally = tallies[step]
      let verdict = tally.failures > 0 ? "failed" : tally.skips > 0 ? "skipped" : "passed"
      print("Test Case '\(name)' \(verdict) (\(rounded(tally.seconds)) seconds)")
    case .end(let begin):
      let tally = total(begin..<step + 1)
      print("Test Suite '\(name)' \(tally.failures > 0 ? "failed" : "passed") at \(now)")
      print("\t \(tally.summary) in \(rounded(tally.seconds)) (\(rounded(_uptime() - starts[begin]))) seconds")
    }
    current.pointee += 1
  }

  private func total(_ range: Range<Int>) -> Tally { range.reduce(Tally()) { $0 + tallies[$1] } }
  private func rounded(_ seconds: Double) -> Double { (seconds * 1000).rounded() / 1000 }
  private var now: String { String(cString: localTime()) }
}
