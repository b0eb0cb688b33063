// Expectations, with the messages of `swift test`.
// RUN: swc build -Onone %s -o %t && not %t | FileCheck %s --implicit-check-not=error:
import XCTest

final class Waits: XCTestCase {
  func testQueues() {
    let twice = expectation(description: "twice"), never = expectation(description: "never")
    (twice.expectedFulfillmentCount, never.isInverted) = (2, true)
    DispatchQueue.global().sync { twice.fulfill() }
    DispatchQueue.main.async { twice.fulfill() }
    wait(for: [twice], timeout: 60)
    waitForExpectations(timeout: 0.01) { XCTAssertNil($0) }
    XCTAssertEqual(XCTWaiter.wait(for: [XCTestExpectation()], timeout: 0), .timedOut)
  }

  func testFaults() {
    let a = expectation(description: "a"), b = expectation(description: "b"), c = expectation(description: "c")
    b.fulfill()
    // CHECK: [[@LINE+1]]: error: Waits.testFaults : Asynchronous wait failed - Exceeded timeout of 0.01 seconds, with unfulfilled expectations: a, c
    waitForExpectations(timeout: 0.01) { XCTAssertNotNil($0) }
    a.fulfill()
    // CHECK: error: {{.*}} incorrect order: requires 'a', actually fulfilled 'b'
    wait(for: [a, b], timeout: 60, enforceOrder: true)
    (c.isInverted, c.assertForOverFulfill) = (true, true)
    c.fulfill()
    // CHECK: error: {{.*}} API violation - multiple calls made to XCTestExpectation.fulfill() for c.
    c.fulfill()
    // CHECK: error: {{.*}} Fulfilled inverted expectation 'c'
    wait(for: [c], timeout: 60)
    // CHECK: error: {{.*}} API violation - call made to wait without any expectations having been set.
    waitForExpectations(timeout: 60)
    // CHECK: [[@LINE+1]]: error: Waits.testFaults : Failed due to unwaited expectation 'd'
    expectation(description: "d")
  }
}

// CHECK: Executed 2 tests, with 6 failures (3 unexpected)
XCTMain([testCase([("testQueues", Waits.testQueues), ("testFaults", Waits.testFaults)])])
