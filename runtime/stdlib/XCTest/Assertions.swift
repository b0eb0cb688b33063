// No assertion is inlined: a test suite has thousands, and its build takes longer than its run.

/// Records a failure if `fault` throws, or returns what is wrong.
@inline(never)
private func check(
  _ assertion: String, _ message: () -> String, _ file: StaticString, _ line: UInt, fault: () throws -> String?
) {
  do {
    guard let fault = try fault() else { return }
    _fail("\(assertion) failed\(fault.isEmpty ? "" : ": ")\(fault) - \(message())", file, line, expected: true)
  } catch {
    _fail("\(assertion) threw error \"\(error)\" - \(message())", file, line, expected: false)
  }
}

private func compare<T>(
  _ assertion: String, _ first: () throws -> T, _ second: () throws -> T, _ holds: (T, T) -> Bool,
  _ otherwise: String, _ message: () -> String, _ file: StaticString, _ line: UInt
) {
  check(assertion, message, file, line) {
    let (a, b) = (try first(), try second())
    return holds(a, b) ? nil : "\(quoted(a)) is \(otherwise) \(quoted(b))"
  }
}

private func quoted<T>(_ value: T) -> String { "(\"\(value)\")" }

private func areClose<T: Numeric>(_ a: T, _ b: T, _ accuracy: T) -> Bool {
  // The larger comes first, so that unsigned numbers do not overflow.
  a == b || (a.magnitude > b.magnitude ? a - b : b - a).magnitude <= accuracy.magnitude
}

private func describe(_ object: AnyObject?) -> String { object.map(quoted) ?? quoted("nil") }

public func XCTFail(_ message: String = "", file: StaticString = #filePath, line: UInt = #line) {
  _fail("failed - " + message, file, line, expected: true)
}

@inline(never)
public func XCTAssert(
  _ expression: @autoclosure () throws -> Bool,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  XCTAssertTrue(try expression(), message(), file: file, line: line)
}

@inline(never)
public func XCTAssertTrue(
  _ expression: @autoclosure () throws -> Bool,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertTrue", message, file, line) { try expression() ? nil : "" }
}

@inline(never)
public func XCTAssertFalse(
  _ expression: @autoclosure () throws -> Bool,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertFalse", message, file, line) { try expression() ? "" : nil }
}

@inline(never)
public func XCTAssertNil(
  _ expression: @autoclosure () throws -> Any?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNil", message, file, line) { try expression().map { "\"\($0)\"" } }
}

@inline(never)
public func XCTAssertNotNil(
  _ expression: @autoclosure () throws -> Any?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotNil", message, file, line) { try expression() == nil ? "" : nil }
}

@inline(never)
public func XCTAssertEqual<T: Equatable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertEqual", expression1, expression2, ==, "not equal to", message, file, line)
}

@inline(never)
public func XCTAssertNotEqual<T: Equatable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertNotEqual", expression1, expression2, !=, "equal to", message, file, line)
}

@inline(never)
public func XCTAssertGreaterThan<T: Comparable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertGreaterThan", expression1, expression2, >, "not greater than", message, file, line)
}

@inline(never)
public func XCTAssertGreaterThanOrEqual<T: Comparable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertGreaterThanOrEqual", expression1, expression2, >=, "less than", message, file, line)
}

@inline(never)
public func XCTAssertLessThan<T: Comparable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertLessThan", expression1, expression2, <, "not less than", message, file, line)
}

@inline(never)
public func XCTAssertLessThanOrEqual<T: Comparable>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  compare("XCTAssertLessThanOrEqual", expression1, expression2, <=, "greater than", message, file, line)
}

@inline(never)
public func XCTAssertEqual<T: Numeric>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertEqual", message, file, line) {
    let (a, b) = (try expression1(), try expression2())
    return areClose(a, b, accuracy) ? nil : "\(quoted(a)) is not equal to \(quoted(b)) +/- \(quoted(accuracy))"
  }
}

@inline(never)
public func XCTAssertNotEqual<T: Numeric>(
  _ expression1: @autoclosure () throws -> T, _ expression2: @autoclosure () throws -> T, accuracy: T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotEqual", message, file, line) {
    let (a, b) = (try expression1(), try expression2())
    return !areClose(a, b, accuracy) ? nil : "\(quoted(a)) is equal to \(quoted(b)) +/- \(quoted(accuracy))"
  }
}

@inline(never)
public func XCTAssertIdentical(
  _ expression1: @autoclosure () throws -> AnyObject?, _ expression2: @autoclosure () throws -> AnyObject?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertIdentical", message, file, line) {
    let (a, b) = (try expression1(), try expression2())
    return a === b ? nil : "\(describe(a)) is not identical to \(describe(b))"
  }
}

@inline(never)
public func XCTAssertNotIdentical(
  _ expression1: @autoclosure () throws -> AnyObject?, _ expression2: @autoclosure () throws -> AnyObject?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNotIdentical", message, file, line) {
    let (a, b) = (try expression1(), try expression2())
    return a !== b ? nil : "\(describe(a)) is identical to \(describe(b))"
  }
}

@inline(never)
public func XCTAssertNoThrow<T>(
  _ expression: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) {
  check("XCTAssertNoThrow", message, file, line) {
    do {
      _ = try expression()
      return nil
    } catch {
      return "threw error \"\(error)\""
    }
  }
}

@inline(never)
public func XCTAssertThrowsError<T>(
  _ expression: @autoclosure () throws -> T,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line,
  _ errorHandler: (_ error: any Error) -> Void = { _ in }
) {
  do {
    _ = try expression()
    check("XCTAssertThrowsError", message, file, line) { "did not throw error" }
  } catch {
    errorHandler(error)
  }
}

/// Ends a test whose failure has been recorded already.
struct XCTestErrorWhileUnwrappingOptional: Error {}

@inline(never)
public func XCTUnwrap<T>(
  _ expression: @autoclosure () throws -> T?,
  _ message: @autoclosure () -> String = "", file: StaticString = #filePath, line: UInt = #line
) throws -> T {
  let outcome = Result<T?, any Error> { try expression() }
  check("XCTUnwrap", message, file, line) {
    try outcome.get() == nil ? "expected non-nil value of type \"\(T.self)\"" : nil
  }
  guard let value = try outcome.get() else { throw XCTestErrorWhileUnwrappingOptional() }
  return value
}
