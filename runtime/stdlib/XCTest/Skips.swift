/// Thrown to end a test without passing or failing it.
public struct XCTSkip: Error {
  public let message: String?
  let reason: String?
  let file: StaticString
  let line: UInt

  public init(_ message: @autoclosure () -> String? = nil, file: StaticString = #filePath, line: UInt = #line) {
    self.init(reason: nil, message(), file, line)
  }

  init(reason: String?, _ message: String?, _ file: StaticString, _ line: UInt) {
    self.reason = reason
    self.message = message
    self.file = file
    self.line = line
  }

  var summary: String { "Test skipped" + (reason.map { ": " + $0 } ?? "") + (message.map { " - " + $0 } ?? "") }
}

public func XCTSkipIf(
  _ expression: @autoclosure () throws -> Bool,
  _ message: @autoclosure () -> String? = nil, file: StaticString = #filePath, line: UInt = #line
) throws {
  try skip(unless: expression, is: false, message, file, line)
}

public func XCTSkipUnless(
  _ expression: @autoclosure () throws -> Bool,
  _ message: @autoclosure () -> String? = nil, file: StaticString = #filePath, line: UInt = #line
) throws {
  try skip(unless: expression, is: true, message, file, line)
}

private func skip(
  unless expression: () throws -> Bool, is proceeding: Bool, _ message: () -> String?, _ file: StaticString, _ line: UInt
) throws {
  let reason: String
  do {
    if try expression() == proceeding { return }
    reason = "required \(!proceeding) value but got \(proceeding)"
  } catch {
    reason = "threw error \"\(error)\""
  }
  throw XCTSkip(reason: reason, message(), file, line)
}
