// Expectations wait for concurrent work, and swc has no concurrency. These declarations make the error say so.

public final class XCTestExpectation {
  public var isInverted = false
  public var expectedFulfillmentCount = 1
  public var assertForOverFulfill = false

  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public init(description: String = "") {}

  public func fulfill() {}
}

public final class XCTWaiter {
  public enum Result { case completed, timedOut, incorrectOrder, invertedFulfillment, interrupted }

  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public init() {}

  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public static func wait(for expectations: [XCTestExpectation], timeout: TimeInterval, enforceOrder: Bool = false) -> Result {
    fatalError()
  }
}

extension XCTestCase {
  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public func expectation(description: String) -> XCTestExpectation { fatalError() }

  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public func wait(for expectations: [XCTestExpectation], timeout: TimeInterval, enforceOrder: Bool = false) {}

  @available(*, unavailable, message: "XCTest's expectations are not supported yet")
  public func waitForExpectations(timeout: TimeInterval, handler: (((any Error)?) -> Void)? = nil) {}
}
