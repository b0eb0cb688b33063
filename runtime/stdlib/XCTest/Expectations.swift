/// Something that a test waits for. Any thread may fulfill it.
open class XCTestExpectation {
  open var expectationDescription: String
  open var isInverted = false
  open var expectedFulfillmentCount = 1
  open var assertForOverFulfill = false

  let file: StaticString
  let line: Int
  var isAwaited = false

  private static let lock = NSLock()
  private static var fulfilledSoFar = 0
  private var fulfillments = 0
  private var rank: Int?

  public init(description: String = "no description provided", file: StaticString = #filePath, line: Int = #line) {
    (expectationDescription, self.file, self.line) = (description, file, line)
  }

  open func fulfill(_ file: StaticString = #filePath, line: Int = #line) {
    Self.lock.withLock {
      fulfillments += 1
      if fulfillments == expectedFulfillmentCount {
        Self.fulfilledSoFar += 1
        rank = Self.fulfilledSoFar
      } else if rank != nil, assertForOverFulfill {
        _misuse("multiple calls made to XCTestExpectation.fulfill() for \(expectationDescription).", file, line)
      }
    }
  }

  /// Its place in the order of fulfillment, once it has one.
  var place: Int? { Self.lock.withLock { rank } }
}

open class XCTWaiter {
  public enum Result: Int { case completed = 1, timedOut, incorrectOrder, invertedFulfillment, interrupted }

  public init() {}

  @discardableResult
  open func wait(for expectations: [XCTestExpectation], timeout: TimeInterval, enforceOrder: Bool = false) -> Result {
    XCTWaiter.wait(for: expectations, timeout: timeout, enforceOrder: enforceOrder)
  }

  @discardableResult
  open class func wait(for expectations: [XCTestExpectation], timeout: TimeInterval, enforceOrder: Bool = false) -> Result {
    fault(awaiting: expectations, timeout, enforceOrder)?.result ?? .completed
  }

  /// Serves the main queue meanwhile. An inverted expectation makes the wait last its whole time.
  static func fault(
    awaiting expectations: [XCTestExpectation], _ timeout: TimeInterval, _ enforcesOrder: Bool
  ) -> (result: Result, message: String)? {
    let (deadline, wanted) = (_uptime() + timeout, expectations.filter { !$0.isInverted })
    for expectation in expectations { expectation.isAwaited = true }
    while true {
      let isLate = _uptime() >= deadline
      if let name = expectations.first(where: { $0.isInverted && $0.place != nil })?.expectationDescription {
        return (.invertedFulfillment, "Asynchronous wait failed - Fulfilled inverted expectation '\(name)'")
      }
      let states = wanted.map { (name: $0.expectationDescription, place: $0.place ?? .max) }
      let inOrder = states.sorted { $0.place < $1.place }
      if enforcesOrder, let (due, early) = zip(states, inOrder).first(where: { $0.place != $1.place }) {
        let order = "requires '\(due.name)', actually fulfilled '\(early.name)'"
        return (.incorrectOrder, "Failed due to expectation fulfilled in incorrect order: " + order)
      }
      let pending = states.filter { $0.place == .max }.map { $0.name }
      if pending.isEmpty, isLate || wanted.count == expectations.count { return nil }
      if isLate {
        let seconds = String(format: "%g", timeout)
        let names = "with unfulfilled expectations: " + pending.joined(separator: ", ")
        return (.timedOut, "Asynchronous wait failed - Exceeded timeout of \(seconds) seconds, " + names)
      }
      if !RunLoop.main.run(mode: .default, before: Date() + 0.001) { usleep(1000) }
    }
  }
}

public typealias XCWaitCompletionHandler = ((any Error)?) -> Void

extension XCTestCase {
  @discardableResult
  public func expectation(description: String, file: StaticString = #filePath, line: Int = #line) -> XCTestExpectation {
    let expectation = XCTestExpectation(description: description, file: file, line: line)
    expectations.append(expectation)
    return expectation
  }

  public func wait(
    for expectations: [XCTestExpectation], timeout: TimeInterval, enforceOrder: Bool = false,
    file: StaticString = #filePath, line: Int = #line
  ) {
    _ = succeeds(awaiting: expectations, timeout, enforceOrder, file, line)
  }

  public func waitForExpectations(
    timeout: TimeInterval, file: StaticString = #filePath, line: Int = #line, handler: XCWaitCompletionHandler? = nil
  ) {
    let unawaited = expectations.filter { !$0.isAwaited }
    if unawaited.isEmpty { return _misuse("call made to wait without any expectations having been set.", file, line) }
    let succeeded = succeeds(awaiting: unawaited, timeout, false, file, line)
    handler?(succeeded ? nil : NSError(domain: "org.swift.XCTestErrorDomain", code: 0))
  }

  private func succeeds(
    awaiting expectations: [XCTestExpectation], _ timeout: TimeInterval, _ enforcesOrder: Bool, _ file: StaticString, _ line: Int
  ) -> Bool {
    guard let fault = XCTWaiter.fault(awaiting: expectations, timeout, enforcesOrder) else { return true }
    _fail(fault.message, file, UInt(line), expected: true)
    return false
  }

  func failUnawaitedExpectations() {
    let unawaited = expectations.filter { !$0.isAwaited }
    guard let last = unawaited.last else { return }
    let names = unawaited.map { "'\($0.expectationDescription)'" }.joined(separator: ", ")
    let noun = unawaited.count == 1 ? "expectation" : "expectations"
    _fail("Failed due to unwaited \(noun) \(names)", last.file, UInt(last.line), expected: false)
  }
}
