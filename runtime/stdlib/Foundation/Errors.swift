public protocol LocalizedError: Error {
  var errorDescription: String? { get }
  var failureReason: String? { get }
  var recoverySuggestion: String? { get }
  var helpAnchor: String? { get }
}

extension LocalizedError {
  public var errorDescription: String? { nil }
  public var failureReason: String? { nil }
  public var recoverySuggestion: String? { nil }
  public var helpAnchor: String? { nil }
}

extension Error {
  public var localizedDescription: String {
    let localized = self as? any LocalizedError
    if let text = localized?.errorDescription { return text }
    let detail = localized?.failureReason ?? "(\(String(reflecting: Self.self)) error \(_code).)"
    return "The operation could not be completed. " + detail
  }
}

/// A file operation that failed.
public struct CocoaError: LocalizedError, CustomStringConvertible {
  public let filePath: String?
  public let description: String

  init(path: String?, reason: String = String(cString: strerror(errno))) {
    filePath = path
    description = path.map { $0 + ": " + reason } ?? reason
  }

  public var errorDescription: String? { description }
}
