@_exported import Foundation

public typealias XCTestCaseClosure = (XCTestCase) throws -> Void
public typealias XCTestCaseEntry = (testCaseClass: XCTestCase.Type, allTests: [(String, XCTestCaseClosure)])

public func testCase<T: XCTestCase>(_ allTests: [(String, (T) -> () throws -> Void)]) -> XCTestCaseEntry {
  let tests = allTests.map { name, method -> (String, XCTestCaseClosure) in (name, { try method($0 as! T)() }) }
  return (T.self, tests)
}

public func testCase<T: XCTestCase>(_ allTests: [(String, (T) -> () -> Void)]) -> XCTestCaseEntry {
  let tests = allTests.map { name, method -> (String, XCTestCaseClosure) in (name, { method($0 as! T)() }) }
  return (T.self, tests)
}

open class XCTest {
  public internal(set) var testRun: XCTestRun?

  public init() {}

  open var name: String { "" }
  open var testCaseCount: Int { 1 }
  open func setUpWithError() throws {}
  open func setUp() {}
  open func tearDown() {}
  open func tearDownWithError() throws {}
}

open class XCTestCase: XCTest {
  private let method: String
  private let body: XCTestCaseClosure
  private var teardownBlocks: [() throws -> Void] = []
  var measurement: Measurement?
  var expectations: [XCTestExpectation] = []

  public required init(name: String, testClosure: @escaping XCTestCaseClosure) {
    method = name
    body = testClosure
  }

  open class func setUp() {}
  open class func tearDown() {}

  open override var name: String { "\(type(of: self)).\(method)" }

  /// As under `swift test` on Linux, a test always goes on.
  open var continueAfterFailure: Bool {
    get { true }
    set {}
  }

  open class var defaultPerformanceMetrics: [XCTPerformanceMetric] { [.wallClockTime] }

  open func addTeardownBlock(_ block: @escaping () throws -> Void) { teardownBlocks.append(block) }

  open func invokeTest() {
    var skip: XCTSkip?
    if let error = attempt(setUpWithError) {
      skip = error as? XCTSkip ?? XCTSkip(reason: "threw error \"\(error)\"", nil, "<unknown>", 0)
    }
    setUp()
    if skip == nil { skip = attempt { try body(self) } as? XCTSkip }
    if let skip { testRun?.record(skip) }
    if skip == nil { failUnawaitedExpectations() }
    while let block = teardownBlocks.popLast() { attempt(block) }
    tearDown()
    attempt(tearDownWithError)
  }

  open func recordFailure(withDescription description: String, inFile file: String, atLine line: Int, expected: Bool) {
    testRun?.recordFailure(withDescription: description, inFile: file, atLine: line, expected: expected)
  }

  /// Returns what a step throws, which is a failure unless it is a skip or has been recorded already.
  @discardableResult
  private func attempt(_ step: () throws -> Void) -> (any Error)? {
    do {
      try step()
      return nil
    } catch {
      if !(error is XCTSkip || error is XCTestErrorWhileUnwrappingOptional) {
        recordFailure(withDescription: "threw error \"\(error)\"", inFile: "<EXPR>", atLine: 0, expected: false)
      }
      return error
    }
  }
}

/// The test that is running, to which assertions report.
var _runningTest: XCTestCase?

func _fail(_ description: String, _ file: StaticString, _ line: UInt, expected: Bool) {
  _runningTest?.recordFailure(withDescription: description, inFile: "\(file)", atLine: Int(line), expected: expected)
}

func _misuse(_ description: String, _ file: StaticString, _ line: Int) {
  _fail("API violation - " + description, file, UInt(line), expected: false)
}

/// Gathers the tests that `swc test` has discovered. Those of a class come together.
public final class _TestList {
  public private(set) var entries: [XCTestCaseEntry] = []

  public init() {}

  @inline(never)
  public func add(_ testClass: XCTestCase.Type, _ name: String, body: @escaping XCTestCaseClosure) {
    if entries.isEmpty || entries[entries.count - 1].testCaseClass != testClass { entries.append((testClass, [])) }
    entries[entries.count - 1].allTests.append((name, body))
  }
}
